// Cuts a stream of coins into words, and notes what stood between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "text/text_reader.hpp"

namespace coinwise::game {

struct Token {
    enum class Role : std::uint8_t { word, slash, fraction_bar, open_bracket, close_bracket, end };

    /// What parts a word from the one before it on its line.
    enum class Gap : std::uint8_t { other, spaces, cell, empty_cell, digit_group };

    Role role = Role::end;
    std::string_view text;  // valid until the scanner moves; it may hold commas between digits
    Gap gap = Gap::other;
    bool quoted = false;
    bool in_comma_list = false;  // as in "x,1,2", "1,2,-3" and "[1,2]"
    bool opens_line = false;
    bool ends_cell = false;  // a semicolon or a tab follows
    bool continues = false;  // it opens a line within a list such as "1, 2,⏎3, 4"
};

/// What may part the numbers of a run. Anything else is left for a closer look.
struct Separators {
    bool spaces = true;
    bool cells = true;  // semicolons, tabs, and commas that are known to
    bool line_ends = true;
};

/// As a group of thousands does.
bool opens_with_three_digits(std::string_view text);

class Scanner {
public:
    explicit Scanner(TextReader& text);

    Token next();

    /// After a word: as many plain whole numbers as can be read quickly, from none to `most`.
    std::span<const std::int64_t> whole_numbers(std::uint64_t most, Separators separators);

    /// From now on a space before three digits is part of the number that it follows.
    void join_at_spaces() { joins_ = true; }

    /// Steps back to the latest word, and returns `bytes` of text from there, or all that is left.
    std::string_view look_again(std::size_t bytes);

    /// Passes over the start of what look_again returned, which must be within one line.
    void skip(std::size_t bytes);

    /// From now on every comma ends a word that is in quotes, or one that is not.
    void split_at_commas(bool quoted) { splits_[quoted ? 1 : 0] = true; }

    /// Keeps the text from the latest word on, so that `rewind` can make next() give it again.
    void hold();
    void rewind();

    /// Of the latest token. Lines are only counted when asked for.
    std::uint64_t line() const;

private:
    /// A longer word is no coin, and comes out cut to this length.
    static constexpr std::size_t longest_word = 256;

    struct Place {
        std::size_t at = 0;  // in buffer_
        bool quoted = false;
        bool after_word = false;  // on this line
        char previous = '\n';
        bool opens_line = true;
        bool after_comma = false;  // which ended the line before
    };

    std::string_view ahead(std::size_t bytes = 2 * longest_word);
    void refill();
    void skip_line();
    Token::Gap skip_gap();
    Token word(Token::Gap gap);

    TextReader& text_;
    std::string buffer_;
    std::uint64_t first_line_ = 1;  // of buffer_
    bool ended_ = false;
    bool holding_ = false;
    bool joins_ = false;
    Place place_;
    Place token_place_;
    Place held_place_;
    std::array<bool, 2> splits_{};
    std::array<std::int64_t, 2048> numbers_{};
};

}  // namespace coinwise::game
