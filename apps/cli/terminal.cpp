#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "cli/file_host.hpp"
#include "text/escape.hpp"

namespace coinwise::cli {
namespace {

// The two streams

void print_raw(std::string_view bytes) try {
    os::write(os::output, bytes);
} catch (const os::Fault& fault) {
    throw Error(fmt::format("cannot write to standard output: {}", fault.what()));
}

void remark_raw(std::string_view bytes) try {
    os::write(os::errors, bytes);
} catch (const os::Fault&) {  // NOLINT(bugprone-empty-catch): there is nowhere left to say so
}

void remark(std::string_view text) {
    remark_raw(printable(text));
}

/// One self-erasing line on standard error, if that is a terminal, once work passes a second.
class ProgressLine {
public:
    ~ProgressLine() { erase(); }

    /// Safe from any thread.
    void show(std::string_view progress) {
        const std::scoped_lock lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (now < due_) return;
        due_ = now + std::chrono::milliseconds(200);
        if (!os::is_terminal(os::errors)) return;
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - start_).count();
        remark_raw(erase_line);
        remark(fmt::format("{} s: {}", seconds, progress).substr(0, 79));
        shown_ = true;
    }

    void erase() {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(shown_, false)) remark_raw(erase_line);
    }

private:
    static constexpr std::string_view erase_line = "\r\x1B[K";

    std::mutex mutex_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point due_ = start_ + std::chrono::seconds(1);
    bool shown_ = false;
};

// The keyboard

/// While one lives, the first Ctrl-C only raises the flag. A second ends the program.
struct Listening {
    explicit Listening(std::atomic<bool>& flag) { os::raise_on_interrupt(&flag); }
    ~Listening() { os::raise_on_interrupt(nullptr); }
};

/// False at the end of standard input, and if it cannot be read.
bool next_byte(char& byte) try {
    return os::read(os::input, &byte, 1) == 1;
} catch (const os::Fault&) {
    return false;
}

/// Empty at the end of input, and after Ctrl-C.
std::optional<std::string> typed_line() {
    std::atomic<bool> stopped = false;
    const Listening listening(stopped);
    os::await_typing();
    std::string line;
    for (char byte = 0; !stopped && next_byte(byte); line += byte) {
        if (byte == '\n') return line;
    }
    return stopped || line.empty() ? std::nullopt : std::optional(line);
}

/// Standard input up to its next \n, since a program may wait for each reply. In UTF-16 that byte
/// ends nothing, so there it is all the rest.
ByteSource up_to_line_end() {
    return [ended = false, is_utf16 = false](char* byte, std::size_t /*size*/) mutable {
        if (ended || !next_byte(*byte)) return std::size_t{0};
        is_utf16 = is_utf16 || *byte == '\0' || *byte == '\xFF';
        ended = *byte == '\n' && !is_utf16;
        return std::size_t{1};
    };
}

std::optional<std::string> piped_line() try {
    static TextReader text("", std::string());
    static LineReader lines(text);
    auto line = lines.next();
    if (!line) {
        text = TextReader(Input("standard input", up_to_line_end()));
        line = lines.next();
    }
    return line ? std::optional(std::string(*line)) : std::nullopt;
} catch (const EncodingError&) {  // no option names the encoding of answers
    throw Error("standard input: this answer is not UTF-8 text; send the answers as UTF-8");
}

class TerminalHost final : public FileHost {
public:
    TerminalHost(const Options& options, const Request& request)
        : FileHost(options, request), json_(request.has(option::json)) {
        for (const Option& output : options) {
            if (!output.is_output || request[output] != "-") continue;
            if (json_ || std::exchange(saves_to_stdout_, true)) {
                throw Error(fmt::format(
                    "{} and {} both want standard output; save to a file instead",
                    json_ ? mention(option::json) : "another option", mention(output, "-")));
            }
        }
    }

    void save_as(const Option& output, const Writer& write) override {
        end_work();
        FileHost::save_as(output, write);
    }

    void progress(std::string_view news) override { progress_.show(news); }

    const std::atomic<bool>* interruption() override {
        listening_.emplace(stop_);
        return &stop_;
    }

    void expect_answers() override { standard_input(); }

    std::optional<std::string> ask(std::string_view question) override {
        end_work();
        remark(question);
        const bool is_typed = os::is_terminal(os::input);
        const auto line = is_typed ? typed_line() : piped_line();
        const std::string answer(trim(plain_punctuation(line.value_or(""))));
        if (!is_typed || !line) remark(answer + "\n");  // as a terminal would have echoed it
        return line ? std::optional(answer) : std::nullopt;
    }

    void say(const std::string& text) override {
        end_work();
        (json_ || saves_to_stdout_ ? remark : print)(text);
    }

    void note(const std::string& text) override {
        progress_.erase();
        remark(text);
    }

private:
    Input open_bytes(const std::string& path) override {
        return path == "-" ? standard_input() : FileHost::open_bytes(path);
    }

    void write_unnamed(std::string_view /*output*/, const Writer& write) override {
        if (!os::is_terminal(os::output)) return write_through(print_raw, write);
        print(text_by(write));  // a saved strategy keeps its labels' control characters
    }

    void show_warning(const std::string& message) override {
        progress_.erase();
        complain("warning: " + message);
    }

    void show(const Reply& reply) override {
        end_work();
        commit_files();
        if (!reply.objection.empty()) complain(reply.objection);
        if (json_) return reply.json().dump(print_raw);
        if (reply.lines) {
            const auto to_stdout = os::is_terminal(os::output) ? print : print_raw;
            reply.lines(saves_to_stdout_ ? remark : to_stdout);
        }
        if (reply.document) {
            (reply.lines || saves_to_stdout_ ? remark : print)(to_text(reply.document()));
        }
    }

    Input standard_input() {
        if (input_is_taken_.exchange(true)) {
            throw HostError("standard input cannot serve twice; give a file's name in place of -");
        }
        return input_from("standard input", os::input);
    }

    void end_work() {
        progress_.erase();
        listening_.reset();
    }

    bool json_;
    bool saves_to_stdout_ = false;
    std::atomic<bool> input_is_taken_ = false;
    ProgressLine progress_;
    std::atomic<bool> stop_ = false;
    std::optional<Listening> listening_;
};

}  // namespace

void print(std::string_view text) {
    print_raw(printable(text));
}

void complain(std::string_view message) {
    remark(replace_all(std::string(message), "\n", " ") + "\n");
}

Exit run_in_terminal(const Command& command, const Request& request) {
    TerminalHost host(command.options, request);
    return execute(command, request, host);
}

}  // namespace coinwise::cli
