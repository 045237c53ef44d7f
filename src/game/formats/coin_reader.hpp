// Turns words into coins, with one meaning for commas, points and spaces all through the input.
// "1,500" is two coins, one and a half, or fifteen hundred, and "1 500" is two coins or one. The
// rest of the input has to settle which, or it stays in doubt.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/amount.hpp"
#include "game/formats/scanner.hpp"
#include "game/layout.hpp"

namespace coinwise::game {

/// A coin in the unit that it was written in: "$0.25" is 25 hundredths of a dollar.
struct WrittenCoin {
    Worth worth = 0;
    Unit unit;
};

/// Text that can be read in several ways.
struct Doubt {
    struct Way {
        std::string meaning;
        DoubtError::Setting setting;
        bool makes_column = false;  // each line is then one coin
    };

    std::uint64_t line = 0;
    std::string what;
    std::vector<Way> ways;  // none if only a change to the text will do
};

/// Whether a comma is followed by digits such as "05" or "000", which few would list as a coin.
bool has_padded_piece(std::string_view word);

class CoinReader {
public:
    CoinReader(Scanner& scanner, const ReadOptions& options);

    /// False if it had to read on to learn what the word's marks mean. The scanner then gives the
    /// word again, perhaps cut in another place.
    bool is_settled(const Token& word, bool opens_row);

    /// Reads "-3", "0.25", "1e6", "$1,250", "25¢" or "quarter". Empty if the word is nothing like
    /// a coin. Throws Error if it is one that could be misread.
    std::optional<WrittenCoin> read(const Token& word);

    /// Throws the Error for a word that is no coin.
    [[noreturn]] static void refuse(std::string_view word);

    /// Whether it has yet to see a space between two coins, and must be shown the first.
    bool watches_spaces() const { return watches_spaces_; }

    /// Whether the coins so far rest on a meaning for commas that may be the wrong one.
    bool is_provisional() const { return comma_doubt_.has_value(); }

    /// Coins that are typed between spaces, or stand in a program's brackets, have decimal points.
    void trust_points() { trusts_points_ = true; }

    /// Where the lines are known to hold counts, spaces are in no doubt.
    std::vector<Doubt> doubts(bool about_spaces) const;

private:
    void settle_commas(const Token& word, bool opens_row);
    void settle_spaces();
    void watch_gap(const Token& word);

    Scanner& scanner_;
    ReadOptions told_;
    bool spaces_settled_;
    bool watches_spaces_ = false;
    bool trusts_points_ = false;
    std::array<std::optional<Commas>, 2> commas_;  // outside quotes and inside
    std::string pointed_;                          // the first coin with a point and no comma
    MarkSurvey points_;                            // of such coins
    std::optional<Doubt> comma_doubt_;
    std::optional<Doubt> space_doubt_;
};

}  // namespace coinwise::game
