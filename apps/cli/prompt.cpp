#include "cli/prompt.hpp"

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "base/text.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "text/text_reader.hpp"

namespace coinwise::cli {
namespace {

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

std::optional<std::string> piped_line() {
    static TextReader text("", std::string());
    static LineReader lines(text);
    auto line = lines.next();
    if (!line) {
        text = TextReader(Input("standard input", up_to_line_end()));
        line = lines.next();
    }
    return line ? std::optional(std::string(*line)) : std::nullopt;
}

}  // namespace

std::optional<std::string> prompt(std::string_view question) {
    remark(question);
    const bool is_typed = isatty(STDIN_FILENO) != 0;
    const auto line = is_typed ? typed_line() : piped_line();
    const std::string answer(trim(plain_punctuation(line.value_or(""))));
    if (!is_typed || !line) remark(answer + "\n");  // as a terminal would have echoed it
    return line ? std::optional(answer) : std::nullopt;
}

}  // namespace coinwise::cli
