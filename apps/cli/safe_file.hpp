// Writing files all or nothing: each into a temporary beside it, and then all take their names.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace coinwise::cli {

class Destination {
public:
    /// Throws Error if `path` plainly cannot be written. Touches nothing. Messages call it `what`.
    Destination(std::string path, std::string what);

    /// Throws Error if a file has the name now, and makes saving fail if one has it by then.
    void refuse_replacing();

    /// Throws Error if one of the two would replace the other.
    void refuse_sharing(const Destination& other) const;

    /// Throws HostError if writing would replace the file that is open as `descriptor`.
    void refuse_as_input(int descriptor) const;

    /// An open stream such as /dev/stdout, a device or a pipe, which is added to and not replaced.
    bool is_stream() const;
    void write_stream(const std::function<void(std::ostream&)>& write) const;

private:
    friend class PendingFiles;

    [[noreturn]] void fail(int cause) const;

    std::string path_;
    std::string what_;
    std::filesystem::path target_;  // through any symbolic link, so that the link survives
    std::optional<int> stream_;     // the descriptor that it stands for
    bool may_replace_ = true;
};

/// Until `commit` returns, every existing file stays as it was, whatever throws or ends the
/// program.
class PendingFiles {
public:
    PendingFiles();
    ~PendingFiles();
    PendingFiles(const PendingFiles&) = delete;
    PendingFiles& operator=(const PendingFiles&) = delete;

    /// Nobody but its owner can ever read a file that `is_private`, whatever it replaces.
    void add(const Destination& file, bool is_private,
             const std::function<void(std::ostream&)>& write);

    /// Gives every file its name, or throws Error and gives none.
    void commit();

    void discard();

private:
    std::vector<Destination> files_;
    std::vector<std::string> temporaries_;  // in step with them
};

}  // namespace coinwise::cli
