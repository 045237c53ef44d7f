// What a command needs of the world, and how it answers. Each front end is one host.
#pragma once

#include <atomic>
#include <functional>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/option.hpp"
#include "base/system.hpp"
#include "text/document.hpp"
#include "text/json.hpp"
#include "text/text_reader.hpp"

namespace coinwise {

enum class Exit : std::uint8_t {
    yes = 0,
    no = 1,
    bad_input = 2,
    undecided = 3,
    bug = 70,  // one of coinwise's own checks failed
};

/// An answer in each of its forms. A host asks only for those that it shows.
struct Reply {
    using Sink = std::function<void(std::string_view)>;

    Exit exit = Exit::yes;
    std::function<Json()> json;
    std::function<Document()> document;
    std::function<void(const Sink&)> lines;  // the bare result, if `document` only comments on it
    std::function<Json()> figures;           // an object of whatever the page draws besides
    std::string objection;                   // in place of a document: why nothing was done
};

class Host {
public:
    using Writer = std::function<void(std::ostream&)>;
    using FormatWriter = std::function<void(std::string_view format, std::ostream&)>;

    virtual ~Host() = default;

    /// A file, in the encoding that was asked for. Its warnings come here. Safe from any thread.
    Input open(const std::string& path);
    TextReader open_text(const std::string& path) { return TextReader(open(path)); }
    void read_text_as(std::string encoding) { encoding_ = std::move(encoding); }

    /// Calls `write` for each format that was asked for. The files that a command saves appear
    /// when it answers, all of them whole or none at all.
    virtual void save(const FormatWriter& write) = 0;

    /// The same for the file that another option names.
    virtual void save_as(const Option& output, const Writer& write) = 0;

    /// What is saved from now on is a secret, for its owner alone to read.
    virtual void keep_private() {}

    // For hosts that have folders.
    virtual bool is_file(const std::string& /*path*/) { return false; }
    virtual std::optional<std::vector<std::string>> files_in(const std::string& /*folder*/) {
        return std::nullopt;
    }
    /// Makes the file's folder if need be.
    virtual void write_file(const std::string& path, std::string_view content);

    virtual std::size_t random(char* buffer, std::size_t size) {
        return system_random(buffer, size);
    }

    /// Safe from any thread.
    virtual void progress(std::string_view news) = 0;

    /// Raised if the user asks to stop, from now until something is shown or saved. May be null.
    virtual const std::atomic<bool>* interruption() { return nullptr; }

    /// Throws Error if questions could not be answered.
    virtual void expect_answers() {}
    /// A trimmed line, or nothing once the user has left.
    virtual std::optional<std::string> ask(std::string_view /*question*/) { return std::nullopt; }
    /// The program's side of a dialogue.
    virtual void say(const std::string& /*text*/) {}

    /// A remark beside the answer.
    virtual void note(const std::string& text) = 0;

    /// Something odd that cannot change the result. It is shown at once, and is in the JSON too.
    void warn(const std::string& message);

    /// Shows the reply, and returns its exit.
    Exit answer(Reply reply);

protected:
    static std::string text_by(const Writer& write);

    /// The file's name and bytes, and its encoding if that is not for the user to say.
    virtual Input open_bytes(const std::string& path) = 0;
    virtual void show_warning(const std::string& message) = 0;
    virtual void show(const Reply& reply) = 0;

private:
    std::string encoding_;
    std::mutex mutex_;
    std::vector<std::string> warnings_;
};

}  // namespace coinwise
