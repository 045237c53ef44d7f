#include "text/text_reader.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/errors.hpp"
#include "base/limits/common.hpp"
#include "base/limits/workbook.hpp"
#include "base/option.hpp"
#include "base/text.hpp"
#include "text/escape.hpp"

namespace coinwise {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::string_view zip_mark = "PK\x03\x04";

void refuse_documents(std::string_view name, std::string_view start) {
    if (start.starts_with(zip_mark) || start.starts_with("\xD0\xCF\x11\xE0")) {
        fail_at(name, 0,
                "this is a workbook or another office file, not text; open it and use "
                "File > Save As (or Download) to export it as CSV or plain text");
    }
    for (const std::string_view mark : {"%PDF-", "{\\rtf", "\x1F\x8B", "\x89PNG", "\xFF\xD8\xFF"}) {
        if (!start.starts_with(mark)) continue;
        fail_at(name, 0, "this is not a text file; save it as plain text or CSV");
    }
}

struct Survey {
    std::size_t newlines = 0;
    bool plain = true;  // ASCII with no NUL and no \r, so there is nothing to decode
};

/// One pass in blocks with byte-wide counters, a shape that compilers vectorise.
Survey survey(std::string_view bytes) {
    constexpr std::size_t block = 240;
    Survey found;
    for (std::size_t start = 0; start < bytes.size(); start += block) {
        std::uint8_t newlines = 0;
        std::uint8_t unusual = 0;
        for (const char c : bytes.substr(start, block)) {
            newlines = static_cast<std::uint8_t>(newlines + (c == '\n' ? 1 : 0));
            unusual |= static_cast<std::uint8_t>(static_cast<signed char>(c) <= 0);
            unusual |= static_cast<std::uint8_t>(c == '\r');
        }
        found.newlines += newlines;
        found.plain = found.plain && unusual == 0;
    }
    return found;
}

/// Turns \r\n and \r into \n.
void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    char previous = 0;
    for (const char c : std::string_view(text)) {
        text[kept] = c == '\r' ? '\n' : c;
        kept += static_cast<std::size_t>(c != '\n' || previous != '\r');
        previous = c;
    }
    text.resize(kept);
}

/// How much of `bytes` is safe to decode before more arrive: not half a \r\n or half a character.
std::size_t settled_length(std::string_view bytes) {
    if (bytes.back() == '\r') return bytes.size() - 1;
    for (std::size_t back = 1; back <= 3; ++back) {
        if ((bytes[bytes.size() - back] & 0xC0) == 0xC0) return bytes.size() - back;
    }
    return bytes.size();
}

/// Where the first control character from U+0080 to U+009F is. No text has one, but a wrong
/// encoding makes them.
std::size_t find_high_control(std::string_view text) {
    std::size_t at = text.find('\xC2');
    while (at != std::string_view::npos && (text[at + 1] & 0xE0) != 0x80) {
        at = text.find('\xC2', at + 1);
    }
    return at;
}

/// A short text that was copied from a chat or a forum keeps Markdown's fence round it. Its line
/// ends stay, so that lines keep their numbers.
std::string_view without_fence(std::string_view text) {
    const std::string_view whole = text.substr(0, text.find_last_not_of(" \n") + 1);
    const std::size_t start = whole.find('\n');
    if (!whole.starts_with("```") || !whole.ends_with("\n```")) return text;
    return whole.substr(start, whole.size() - 3 - start);
}

}  // namespace

Input keeping_warnings(Input input, std::vector<std::string>& warnings) {
    input.on_warning = [listener = std::move(input.on_warning), &warnings](const Error& warning) {
        warnings.emplace_back(warning.what());
        if (listener) listener(warning);
    };
    return input;
}

Input typed_input(std::string text) {
    if (utf8::is_valid(text)) return text;
    throw Error(in_quotes(valid_utf8(text)) + " is not UTF-8 text; retype it");
}

TextReader::TextReader(Input input) : input_(std::move(input)) {
    if (input_.encoding.empty() || is_among(lower_case(input_.encoding), "utf-8 utf8")) return;
    decoder_ = decoder_for(input_.encoding);
    if (decoder_) return;
    throw Error(fmt::format("{} is {}, which is not known; give a name such as windows-1251",
                            mention(option::encoding), in_quotes(input_.encoding)));
}

void TextReader::warn(std::uint64_t line, std::string_view message) const {
    if (input_.on_warning) input_.on_warning(Error(located(name(), line, message)));
}

std::string_view TextReader::next_piece() {
    peek();
    peeked_ = false;
    return piece_;
}

std::string_view TextReader::peek() {
    if (!peeked_) piece_ = decode_piece();
    peeked_ = true;
    return piece_;
}

std::string TextReader::read_all() {
    std::string text;
    for (auto piece = next_piece(); !piece.empty(); piece = next_piece()) {
        if (text.size() + piece.size() > limits::text_bytes) {
            throw LimitError(fmt::format("{}: the file is past the limit of {} bytes", name(),
                                         with_commas(limits::text_bytes)));
        }
        text += piece;
    }
    return text;
}

std::optional<std::string> TextReader::read_archive() {
    fill();
    if (!unread_.starts_with(zip_mark)) return std::nullopt;
    std::string bytes;
    for (; !unread_.empty(); fill()) {
        locating(name(), 0, [&] {
            require_within(bytes.size() + unread_.size(), limits::workbook_bytes,
                           "bytes of a workbook", "export the sheet as CSV");
        });
        bytes += std::exchange(unread_, {});
    }
    return bytes;
}

// Always a full buffer, so that a pipe is cut into the same pieces as a file.
void TextReader::fill() {
    std::size_t filled = unread_.size();
    if (filled > 0) std::memmove(buffer_.data(), unread_.data(), filled);
    while (filled < piece_bytes && !source_ended_) {
        if (filled == buffer_.size()) buffer_.resize(filled == 0 ? piece_bytes / 64 : piece_bytes);
        const std::size_t got = input_.bytes(buffer_.data() + filled, buffer_.size() - filled);
        source_ended_ = got == 0;
        filled += got;
    }
    unread_ = std::string_view(buffer_).substr(0, filled);
}

/// A text that opens with a byte order mark has said what it is in.
void TextReader::heed_mark() {
    if (unread_.starts_with(byte_order_mark)) {
        decoder_ = nullptr;
        input_.encoding.clear();
    }
    const bool is_little_endian = unread_.starts_with("\xFF\xFE");
    if (!is_little_endian && !unread_.starts_with("\xFE\xFF")) return;
    if (lower_case(input_.encoding).starts_with("utf-32")) return;  // its mark opens alike
    input_.encoding = is_little_endian ? "utf-16le" : "utf-16be";
    decoder_ = decoder_for(input_.encoding);
}

std::string_view TextReader::decode_piece() {
    if (started_ && source_ended_) return {};
    fill();
    const bool is_first = !std::exchange(started_, true);
    if (is_first) {
        refuse_documents(name(), unread_);
        heed_mark();
    }
    piece_line_ = next_line_;
    std::string_view piece = decoder_ ? decode_named() : check_utf8();
    while (is_first && piece.starts_with(byte_order_mark)) {
        piece.remove_prefix(byte_order_mark.size());
    }
    if (source_ended_ && piece.ends_with('\x1A')) piece.remove_suffix(1);  // DOS's end mark
    return is_first && source_ended_ ? without_fence(piece) : piece;
}

std::string_view TextReader::decode_named() {
    decoded_.clear();
    const bool is_sound = decoder_(std::exchange(unread_, {}), source_ended_, decoded_);
    if (after_return_ && decoded_.starts_with('\n')) decoded_.erase(0, 1);
    after_return_ = decoded_.ends_with('\r');
    unify_line_ends(decoded_);
    const std::size_t fault = std::min(decoded_.find('\0'), find_high_control(decoded_));
    if (!is_sound || fault < decoded_.size()) refuse_bytes(decoded_.substr(0, fault));
    next_line_ += survey(decoded_).newlines;
    return decoded_;
}

std::string_view TextReader::check_utf8() {
    const auto bytes = unread_.substr(0, source_ended_ ? unread_.size() : settled_length(unread_));
    unread_.remove_prefix(bytes.size());
    if (const Survey found = survey(bytes); found.plain) {
        next_line_ += found.newlines;
        return bytes;
    }
    decoded_ = bytes;
    unify_line_ends(decoded_);
    const Survey found = survey(decoded_);
    if (!found.plain) {
        const std::size_t fault = std::min(decoded_.find('\0'), utf8::find_invalid(decoded_));
        if (fault < decoded_.size()) refuse_bytes(decoded_.substr(0, fault));
    }
    next_line_ += found.newlines;
    return decoded_;
}

/// `before` is the text of this piece up to the fault.
void TextReader::refuse_bytes(std::string_view before) const {
    const bool is_named = !input_.encoding.empty();
    // Without its mark, UTF-16 shows as a zero beside each letter.
    const bool has_zeros = decoded_.find('\0') != std::string::npos;
    throw EncodingError(located(
        name(), piece_line_ + survey(before).newlines,
        fmt::format("this line is {}not {} text; save the file as UTF-8, or say what it is in, "
                    "as in {}",
                    is_named ? "cut off, damaged or " : "", is_named ? input_.encoding : "UTF-8",
                    mention(option::encoding, has_zeros ? "utf-16le" : "windows-1252"))));
}

std::optional<std::string_view> LineReader::next() {
    joined_.clear();
    std::size_t end = rest_.find('\n');
    while (end == std::string_view::npos) {
        if (joined_.size() + rest_.size() > limits::text_bytes) {
            throw LimitError(fmt::format("{}:{}: the line is past the limit of {} bytes", name(),
                                         number_ + 1, with_commas(limits::text_bytes)));
        }
        joined_ += rest_;
        rest_ = text_.next_piece();
        if (rest_.empty()) {
            if (joined_.empty()) return std::nullopt;
            ++number_;
            return joined_;
        }
        end = rest_.find('\n');
    }
    ++number_;
    const std::string_view last_part = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return joined_.empty() ? last_part : std::string_view(joined_ += last_part);
}

bool is_spreadsheet_error(std::string_view cell) {
    const auto is_foreign = [](char c) { return (c >= 'a' && c <= 'z') || c == '#' || c == ' '; };
    if (!cell.starts_with('#') || std::any_of(cell.begin() + 1, cell.end(), is_foreign)) {
        return false;
    }
    return cell == "#NV" || cell.starts_with("#N/") ||
           (cell.size() > 3 && (cell.ends_with('!') || cell.ends_with('?')));
}

std::string_view without_comment(std::string_view line) {
    return line.substr(0, line.find('#'));
}

}  // namespace coinwise
