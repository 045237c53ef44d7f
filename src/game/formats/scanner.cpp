#include "game/formats/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/limits/common.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "game/options.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {
namespace {

/// The bytes of the space that `text` opens with, of the no-break kinds too; otherwise 0.
std::size_t space_at(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0xC0) return lead == ' ' || (lead >= '\t' && lead <= '\r') ? 1 : 0;
    const std::size_t length = lead < 0xE0 ? 2 : 3;
    return trim(text.substr(0, length)).empty() ? length : 0;
}

bool is_opening(char c) {
    return c == '[' || c == '{';
}

bool is_closing(char c) {
    return c == ']' || c == '}';
}

bool is_punctuation(char c) {
    return c == ';' || c == '#' || c == '/' || c == '"' || is_opening(c) || is_closing(c);
}

/// The length of the spreadsheet error that `text` opens with, or 0. That is no comment: it stands
/// where a coin should be.
std::size_t error_cell_at(std::string_view text, char previous) {
    if (!text.starts_with('#')) return 0;
    const std::string_view start = text.substr(0, 256);
    const std::string_view cell = start.substr(0, start.find_first_of(" \t\n,;\""));
    const bool overflows = cell.size() > 2 &&
                           cell.find_first_not_of('#') == std::string_view::npos &&
                           (previous == ',' || previous == ';' ||
                            text.substr(cell.size(), 1).find_first_of(",;") == 0);
    return overflows || is_spreadsheet_error(cell) ? cell.size() : 0;
}

Token::Role role_of(char punctuation, bool between_digits) {
    if (punctuation == '/') return between_digits ? Token::Role::fraction_bar : Token::Role::slash;
    return is_opening(punctuation) ? Token::Role::open_bracket : Token::Role::close_bracket;
}

// The fast path: a run of plain whole numbers, eight digits at a time

constexpr std::uint64_t in_each_byte(std::uint64_t byte) {
    return byte * 0x0101010101010101U;
}

/// Up to eight leading digits, as one word with the first of them in the lowest byte.
class Digits {
public:
    explicit Digits(const char* text) {
        std::memcpy(&bytes_, text, sizeof bytes_);
        bytes_ ^= in_each_byte('0');
        // Adding 0x76 sets the top bit of any byte above 9.
        const std::uint64_t others = ((bytes_ + in_each_byte(0x76)) | bytes_) & in_each_byte(0x80);
        count_ = static_cast<unsigned>(std::countr_zero(others)) / 8;
    }

    unsigned count() const { return count_; }

    /// Joins neighbours into pairs, pairs into fours, and those into one. Needs a digit.
    std::int64_t value() const {
        std::uint64_t parts = bytes_ << (64 - 8 * count_);
        parts = (parts * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FFU;
        parts = (parts * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFFU;
        return static_cast<std::int64_t>(parts * (1 + (std::uint64_t{10'000} << 32U)) >> 32U);
    }

private:
    std::uint64_t bytes_ = 0;
    unsigned count_ = 0;
};

/// A separator that is switched off is a NUL, which no text holds, so asking costs the same.
class Gaps {
public:
    /// `commas` is whether one parts coins even with no blank after it.
    Gaps(Separators separators, bool commas)
        : line_end_(separators.line_ends ? '\n' : '\0'),
          blank_(separators.spaces ? ' ' : line_end_),
          cells_(separators.cells),
          commas_(commas) {}

    bool is_blank(char c) const { return c == blank_ || c == line_end_; }

    /// What may follow a separator.
    bool is_padding(char c) const { return c == ' ' || c == line_end_; }

    bool separates(const char* at) const {
        if (is_blank(*at) || (*at == ' ' && at[1] == '\n')) return true;
        if (*at == '\t' || *at == ';') return cells_ || at[1] == '\n';
        return *at == ',' && ((cells_ && (commas_ || at[1] == ' ')) || at[1] == '\n');
    }

private:
    char line_end_;
    char blank_;  // the likelier one, which is tried first
    bool cells_;
    bool commas_;
};

struct NumberRun {
    std::size_t count = 0;   // numbers read
    std::size_t length = 0;  // bytes, up to the last digit of the last of them
};

/// `text` begins just after a coin. Reading stops before anything that needs thought, before the
/// last few bytes, and when `numbers` is full.
NumberRun read_whole_numbers(std::string_view text, Gaps gaps, std::span<std::int64_t> numbers) {
    static constexpr std::array<std::int64_t, 9> tens = {
        1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
    constexpr std::size_t reach = 24;  // more than one round can look ahead
    if (std::endian::native != std::endian::little || text.size() <= reach) return {};

    const char* const last_start = text.data() + text.size() - reach;
    const char* done = text.data();
    if (!gaps.separates(done)) return {};
    std::size_t count = 0;
    while (count < numbers.size() && done < last_start) {
        // Only what follows a miss looks for a second blank or a sign: where the next number
        // starts is the one thing that the processor cannot work out ahead.
        const char* at = done + 1;
        Digits digits(at);
        bool negative = false;
        if (digits.count() == 0) {
            at += gaps.is_padding(*at) ? 1 : 0;
            negative = *at == '-';
            at += negative ? 1 : 0;
            digits = Digits(at);
            if (digits.count() == 0) break;
        }
        std::int64_t number = digits.value();
        at += digits.count();
        if (!gaps.is_blank(*at)) {
            if (is_digit(*at)) {
                const Digits more(at);
                number = number * tens[more.count()] + more.value();
                at += more.count();
            }
            if (!gaps.separates(at)) break;
        }
        if (digits.count() == 3 && number == 0) break;  // perhaps the end of 1,000
        numbers[count++] = negative ? -number : number;
        done = at;
    }
    return {count, static_cast<std::size_t>(done - text.data())};
}

}  // namespace

bool opens_with_three_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size()) == 3;
}

Scanner::Scanner(TextReader& text) : text_(text) {
    if (ahead().starts_with("sep=")) skip_line();  // a spreadsheet's note of its separator
    token_place_ = place_;
}

Token Scanner::next() {
    const Token::Gap gap = skip_gap();
    const std::string_view rest = ahead();
    token_place_ = place_;
    if (rest.empty()) return {};
    const char first = rest.front();
    if (!is_punctuation(first) || first == '#') return word(gap);
    const bool between_digits = is_digit(place_.previous) && rest.size() > 1 && is_digit(rest[1]);
    place_ = {place_.at + 1, place_.quoted, false, first, false};
    return {.role = role_of(first, between_digits), .opens_line = token_place_.opens_line};
}

std::span<const std::int64_t> Scanner::whole_numbers(std::uint64_t most, Separators separators) {
    if (place_.quoted) return {};
    separators.spaces = separators.spaces && !joins_;
    const auto room = static_cast<std::size_t>(std::min<std::uint64_t>(most, numbers_.size()));
    const NumberRun run =
        read_whole_numbers(ahead(), Gaps(separators, splits_[0]), std::span(numbers_).first(room));
    if (run.count > 0) {
        place_.at += run.length;
        place_.previous = buffer_[place_.at - 1];
        token_place_ = place_;
    }
    return std::span(numbers_).first(run.count);
}

std::string_view Scanner::look_again(std::size_t bytes) {
    place_ = token_place_;
    return ahead(bytes).substr(0, bytes);
}

void Scanner::skip(std::size_t bytes) {
    const std::string_view skipped = std::string_view(buffer_).substr(place_.at, bytes);
    const bool turns_quote = std::count(skipped.begin(), skipped.end(), '"') % 2 == 1;
    place_ = {place_.at + bytes, place_.quoted != turns_quote, false, ' ', false};
}

void Scanner::hold() {
    holding_ = true;
    held_place_ = token_place_;
}

void Scanner::rewind() {
    holding_ = false;
    place_ = token_place_ = held_place_;
}

std::uint64_t Scanner::line() const {
    const std::string_view before = std::string_view(buffer_).substr(0, token_place_.at);
    return first_line_ + std::count(before.begin(), before.end(), '\n');
}

/// The unread text: at least `bytes`, unless the input ends sooner.
std::string_view Scanner::ahead(std::size_t bytes) {
    while (!ended_ && buffer_.size() - place_.at < bytes) refill();
    return std::string_view(buffer_).substr(place_.at);
}

void Scanner::refill() {
    const std::string_view piece = text_.next_piece();
    ended_ = piece.empty();
    if (ended_) return;
    if (!holding_) {
        // Some processors copy slowly to nearly the same place in another page, so half of one
        // stays.
        const std::size_t kept = std::min<std::size_t>(place_.at, 2'048);
        buffer_.erase(0, place_.at - kept);
        place_.at = token_place_.at = kept;
        first_line_ = text_.piece_line() - std::count(buffer_.begin(), buffer_.end(), '\n');
    } else if (buffer_.size() + piece.size() > limits::text_bytes) {
        throw LimitError(
            fmt::format("{}: nothing in {} bytes settles what the commas mean; say it with {}",
                        text_.name(), with_commas(limits::text_bytes), mention(option::commas)));
    }
    buffer_ += piece;
}

void Scanner::skip_line() {
    for (auto rest = ahead(); !rest.empty() && rest.front() != '\n'; rest = ahead()) {
        place_.at += std::min(rest.find('\n'), rest.size());
    }
}

Token::Gap Scanner::skip_gap() {
    Token::Gap gap = Token::Gap::spaces;
    std::size_t separators = 0;
    for (auto rest = ahead(); !rest.empty(); rest = ahead()) {
        const char c = rest.front();
        const std::size_t space = space_at(rest);
        if (c == '#' && error_cell_at(rest, place_.previous) == 0) {
            skip_line();
            continue;
        }
        if (space == 0 && c != ',' && c != ';' && c != '"') break;
        const bool may_group = space > 1 || (c == ' ' && place_.quoted);
        if (may_group && is_digit(place_.previous) && opens_with_three_digits(rest.substr(space))) {
            gap = Token::Gap::digit_group;
        }
        if (c == ',' || c == ';') ++separators;
        if (c == ',') gap = Token::Gap::other;
        if (c == ';' || c == '\t') gap = Token::Gap::cell;
        if (c == '"') place_.quoted = !place_.quoted;
        if (c == '\n') place_ = {.at = place_.at, .after_comma = place_.previous == ','};
        place_.at += std::max<std::size_t>(space, 1);
        place_.previous = c;
    }
    if (!place_.after_word) return Token::Gap::other;
    return separators > 1 ? Token::Gap::empty_cell : gap;
}

Token Scanner::word(Token::Gap gap) {
    const std::string_view rest = ahead();
    const auto at = [&](std::size_t index) { return index < rest.size() ? rest[index] : '\n'; };
    const bool splits = splits_[place_.quoted ? 1 : 0];
    std::size_t length = std::max<std::size_t>(error_cell_at(rest, place_.previous), 1);
    for (; length < std::min(rest.size(), longest_word); ++length) {
        const char c = rest[length];
        if (is_digit(c)) continue;
        if (c == ',' && (splits || !is_digit(at(length - 1)) || !is_digit(at(length + 1)))) break;
        if (is_punctuation(c)) break;
        const std::size_t space = space_at(rest.substr(length));
        if (space == 0) continue;
        const bool groups = joins_ && (c == ' ' || space > 1) && is_digit(rest[length - 1]) &&
                            opens_with_three_digits(rest.substr(length + space));
        if (!groups) break;
        length += space;
    }
    const bool comma_follows = at(length) == ',' && at(length + 1) > ' ';
    const bool bracketed = is_opening(place_.previous) && is_closing(at(length));
    const Token token{Token::Role::word,
                      rest.substr(0, length),
                      gap,
                      place_.quoted,
                      place_.previous == ',' || comma_follows || bracketed,
                      place_.opens_line,
                      at(length) == ';' || at(length) == '\t',
                      place_.after_comma && rest.substr(length).starts_with(", ")};
    place_ = {place_.at + length, place_.quoted, true, rest[length - 1], false};
    return token;
}

}  // namespace coinwise::game
