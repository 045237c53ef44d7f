#include "game/files/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits/common.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "game/files/whole_numbers.hpp"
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

bool opens_with_three_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size()) == 3;
}

Token::Kind kind_of(char punctuation, bool between_digits) {
    if (punctuation == '/') return between_digits ? Token::Kind::fraction_bar : Token::Kind::slash;
    return is_opening(punctuation) ? Token::Kind::open_bracket : Token::Kind::close_bracket;
}

}  // namespace

Scanner::Scanner(TextReader& text) : text_(text) {
    if (ahead().starts_with("sep=")) skip_line();  // a spreadsheet's note of its separator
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
    return {.kind = kind_of(first, between_digits), .opens_line = token_place_.opens_line};
}

std::span<const std::int64_t> Scanner::whole_numbers(std::uint64_t most, bool within_line) {
    if (place_.quoted) return {};
    const auto room = static_cast<std::size_t>(std::min<std::uint64_t>(most, numbers_.size()));
    const NumberRun run = read_whole_numbers(ahead(), {splits_[0], !joins_, !within_line},
                                             std::span(numbers_).first(room));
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
        buffer_.erase(0, place_.at);
        place_.at = token_place_.at = 0;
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
        if (c == '\n') place_ = {place_.at};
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
    const Token token{Token::Kind::word,
                      rest.substr(0, length),
                      gap,
                      place_.quoted,
                      place_.previous == ',' || comma_follows || bracketed,
                      place_.opens_line,
                      at(length) == ';' || at(length) == '\t'};
    place_ = {place_.at + length, place_.quoted, true, rest[length - 1], false};
    return token;
}

}  // namespace coinwise::game
