// The one place where a file's bytes become text. Any encoding, with any line ending,
// comes out as UTF-8 with \n, a piece at a time, so a file of any size can stream.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "coinwise/input.hpp"

namespace coinwise {

/// The same input, whose warnings are also added to `warnings` as a C++ caller reads them.
Input keeping_warnings(Input input, std::vector<std::string>& warnings);

/// For text that was typed, and so has no encoding to name. Throws Error unless it is UTF-8.
Input typed_input(std::string text);

/// Bytes that a text's encoding lacks. The message advises naming another.
class EncodingError : public Error {
public:
    using Error::Error;
};

class TextReader {
public:
    static constexpr std::size_t piece_bytes = 1U << 17U;

    /// Throws Error if the input names an encoding that is not known.
    explicit TextReader(Input input);
    TextReader(std::string name, std::string bytes)
        : TextReader(Input(std::move(name), std::move(bytes))) {}

    /// The next piece of text, valid until the next call, or an empty one at the end. A piece
    /// holds whole characters but may end in the middle of a word. Throws Error on a workbook or
    /// other binary file, and EncodingError.
    std::string_view next_piece();

    /// The piece that next_piece will return, for telling one format from another.
    std::string_view peek();

    /// All the remaining text, up to limits::text_bytes.
    std::string read_all();

    /// All the bytes as they are, if they are a zip archive. Ask before reading any text.
    std::optional<std::string> read_archive();

    /// The line on which the latest piece starts, from 1.
    std::uint64_t piece_line() const { return piece_line_; }

    const std::string& name() const { return input_.name; }

    /// Tells whoever opened the text of something odd in that line, or with 0 in all of it.
    void warn(std::uint64_t line, std::string_view message) const;

private:
    void fill();
    void heed_mark();
    std::string_view decode_piece();
    std::string_view decode_named();
    std::string_view check_utf8();
    [[noreturn]] void refuse_bytes(std::string_view before) const;

    Input input_;
    bool source_ended_ = false;
    bool started_ = false;
    Decoder decoder_;            // null for UTF-8
    bool after_return_ = false;  // the latest piece from `decoder_` ended in \r

    std::string buffer_;
    std::string_view unread_;  // within buffer_
    std::string decoded_;
    std::string_view piece_;  // within buffer_ or decoded_
    bool peeked_ = false;

    std::uint64_t piece_line_ = 1;
    std::uint64_t next_line_ = 1;
};

/// Text line by line.
class LineReader {
public:
    explicit LineReader(TextReader& text) : text_(text) {}

    /// The next line without its \n, valid until the next call. Blank lines are included.
    std::optional<std::string_view> next();

    /// The number of the latest line, from 1.
    std::uint64_t number() const { return number_; }

    const std::string& name() const { return text_.name(); }

    /// Throws Error at the latest line.
    [[noreturn]] void fail(std::string_view message) const { fail_at(name(), number_, message); }

private:
    TextReader& text_;
    std::string_view rest_;
    std::string joined_;
    std::uint64_t number_ = 0;
};

/// Calls `visit` with each line of `text` that is not blank, trimmed, and with its number.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    for (std::uint64_t line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view content = trim(text.substr(0, end));
        text.remove_prefix(end);
        if (!content.empty()) visit(content, line);
    }
}

/// "#N/A", "#DIV/0!", "#WERT!" and the like, in any language.
bool is_spreadsheet_error(std::string_view cell);

/// What stands before the first #.
std::string_view without_comment(std::string_view line);

}  // namespace coinwise
