#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <utility>

#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "text/escape.hpp"
#include "text/text_reader.hpp"

namespace coinwise::cli {
namespace {

constexpr const char* erase_line = "\r\x1B[K";

[[noreturn]] void output_failed() {
    throw Error(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
}

std::optional<std::string> typed_line() {
    // A signal ends a poll, where it would only restart a read.
    StopRequest stop;
    const std::atomic<bool>* stopped = stop.listen();
    pollfd keyboard{.fd = STDIN_FILENO, .events = POLLIN};
    poll(&keyboard, 1, -1);
    std::string line;
    if (*stopped || !std::getline(std::cin, line)) return std::nullopt;
    return line;
}

/// Standard input up to its next \n, since a program may wait for each reply. In UTF-16 that byte
/// ends nothing, so there it is all the rest.
ByteSource up_to_line_end() {
    return [ended = false, is_utf16 = false](char* buffer, std::size_t /*size*/) mutable {
        const int byte = ended ? EOF : std::getchar();
        if (byte == EOF) return std::size_t{0};
        is_utf16 = is_utf16 || byte == 0 || byte == 0xFF;
        ended = byte == '\n' && !is_utf16;
        *buffer = static_cast<char>(byte);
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

std::atomic<const std::vector<std::string>*> unfinished_files = nullptr;
std::atomic<std::atomic<bool>*> stop_flag = nullptr;

void on_signal(int number) {
    std::atomic<bool>* flag = stop_flag;
    if (number == SIGINT && flag != nullptr && !flag->exchange(true)) return;
    if (const std::vector<std::string>* paths = unfinished_files) {
        for (const std::string& path : *paths) unlink(path.c_str());
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void print(std::string_view text) {
    print_raw(printable(text));
}

void print_raw(std::string_view bytes) {
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) output_failed();
}

void flush_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) output_failed();
}

void remark(std::string_view text) {
    std::fflush(stdout);  // so that the two streams keep their order on one screen
    std::fputs(printable(text).c_str(), stderr);
}

void complain(std::string_view message) {
    std::string line(message);
    std::replace(line.begin(), line.end(), '\n', ' ');
    remark(line + "\n");
}

bool output_is_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

void ProgressLine::erase() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(shown_, false)) std::fputs(erase_line, stderr);
}

void ProgressLine::show(std::string_view progress) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now < due_) return;
    due_ = now + std::chrono::milliseconds(200);
    if (isatty(STDERR_FILENO) == 0) return;
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - start_).count();
    std::fputs(erase_line, stderr);
    remark(fmt::format("{} s: {}", seconds, progress).substr(0, 79));
    shown_ = true;
}

std::optional<std::string> prompt(std::string_view question) {
    remark(question);
    const bool is_typed = isatty(STDIN_FILENO) != 0;
    const auto line = is_typed ? typed_line() : piped_line();
    const std::string answer(trim(plain_punctuation(line.value_or(""))));
    if (!is_typed || !line) remark(answer + "\n");  // as a terminal would have echoed it
    return line ? std::optional(answer) : std::nullopt;
}

void install_signal_handlers() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // One that the parent ignores stays ignored, as nohup expects.
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // so that the write fails, and is reported
}

void delete_on_signal(const std::vector<std::string>* paths) {
    unfinished_files = paths;
}

SignalsHeld::SignalsHeld() {
    sigset_t all{};
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before_);
}

SignalsHeld::~SignalsHeld() {
    sigprocmask(SIG_SETMASK, &before_, nullptr);
}

const std::atomic<bool>* StopRequest::listen() {
    stop_flag = &raised_;
    return &raised_;
}

void StopRequest::ignore() {
    if (stop_flag == &raised_) stop_flag = nullptr;
}

}  // namespace coinwise::cli
