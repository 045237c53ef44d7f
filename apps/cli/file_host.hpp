// What the hosts that have files share: reading them, and saving all that a command saves or none.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "cli/os.hpp"
#include "commands/command.hpp"

namespace coinwise::cli {

/// Gives `sink` what `write` writes, in large pieces.
void write_through(const Reply::Sink& sink, const Host::Writer& write);

struct Destination;
class PendingFiles;

class FileHost : public Host {
public:
    /// Refuses at once a file that could not be saved.
    FileHost(const Options& options, const Request& request);
    ~FileHost() override;

    void save(const FormatWriter& write) override;
    void save_as(const Option& output, const Writer& write) override;
    void keep_private() override { is_private_ = true; }
    bool is_file(const std::string& path) override;
    std::optional<std::vector<std::string>> files_in(const std::string& folder) override;
    void write_file(const std::string& path, std::string_view content) override;

protected:
    Input open_bytes(const std::string& path) override;
    /// Reads the file, unless saving would replace it. `keeper` keeps it open.
    Input input_from(const std::string& name, os::Handle file,
                     const std::shared_ptr<void>& keeper = nullptr) const;
    void commit_files();

    /// Takes what is saved under the name "-".
    virtual void write_unnamed(std::string_view output, const Writer& write) = 0;

private:
    const Destination* destination_of(std::string_view output) const;
    void write_stream(std::string_view output, const Writer& write);

    std::string format_;
    bool is_private_ = false;
    std::size_t outputs_ = 0;
    std::vector<Destination> destinations_;  // "-" has none
    std::unique_ptr<PendingFiles> files_;
    std::map<std::string_view, std::string> streams_;  // by option: text that waits for the files
};

}  // namespace coinwise::cli
