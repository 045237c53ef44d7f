// Small operations on UTF-8 text, and the phrases that messages are built from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace coinwise {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// True for one or more ASCII digits and nothing else.
bool is_digits(std::string_view text);

bool is_ascii(std::string_view text);

/// Without leading and trailing space, including the no-break and zero-width kinds.
std::string_view trim(std::string_view text);

/// ASCII letters in lower case, whatever the locale.
std::string lower_case(std::string_view text);

/// With `to` in place of each `from`, which must not be empty.
std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// The non-empty pieces between any of the ASCII `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Whether `word` is one of the `words`, which spaces part.
bool is_among(std::string_view word, std::string_view words);

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// "a, b and c", with `conjunction` before the last.
std::string in_words(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// A user's text in quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);
std::string with_commas(std::string_view digits);

/// "1 coin", "1,200 coins". Give `plural` where it is not the singular with an s.
std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural = {});

/// Undoes a word processor's changes: no-break spaces, long dashes, minus signs, arrows and
/// ellipses become their ASCII forms, and invisible characters go.
std::string plain_punctuation(std::string_view text);

std::string capitalised(std::string text);

}  // namespace coinwise
