// A text or a file for the library to read.
#pragma once

#include <coinwise/error.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace coinwise {

/// Bytes that are read once, a piece at a time, so a file need not fit in memory. A text or a
/// stream will do wherever an Input is asked for.
struct Input {
    /// Fills the start of a buffer and returns how many bytes it wrote; 0 at the end.
    using Source = std::function<std::size_t(char* buffer, std::size_t size)>;

    /// Hears of something odd that cannot change the result. The warning is never thrown.
    using Listener = std::function<void(const Error& warning)>;

    Input(std::string text = {});
    Input(std::string_view text);
    Input(const char* text);

    /// The stream must be in binary mode, and stay open while it is read.
    Input(std::istream& stream);

    Input(std::string called, std::string text);
    Input(std::string called, Source source);

    std::string name{};  ///< What messages call it.
    Source bytes{};
    std::uint64_t size = 0;  ///< In bytes, if known. It only saves time.

    /// As iconv names it. If empty, the text is UTF-8, or UTF-16 if it opens with that mark.
    std::string encoding{};
    Listener on_warning{};  ///< May be null.
};

}  // namespace coinwise
