#include "game/formats/coin_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/options.hpp"

namespace coinwise::game {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr char decimal_mark_for(Commas meaning) {
    return meaning == Commas::decimal ? ',' : '.';
}

/// Whether the word is one amount, with any thousands in threes, if commas have that meaning.
bool is_one_amount(std::string_view word, Commas meaning) {
    const auto amount = read_amount(word, decimal_mark_for(meaning));
    return amount && amount->in_threes;
}

constexpr std::array<std::pair<std::string_view, int>, 4> coin_names = {
    {{"penny", 1}, {"nickel", 5}, {"dime", 10}, {"quarter", 25}}};

std::optional<WrittenCoin> named_coin(std::string_view word) {
    const std::string name = lower_case(word);
    for (const auto& [known, cents] : coin_names) {
        if (name == known) return WrittenCoin{cents, {0, Currency::cents}};
    }
    return std::nullopt;
}

std::optional<WrittenCoin> parse_coin(std::string_view word, char decimal_mark) {
    const auto amount = read_amount(word, decimal_mark);
    if (!amount) return named_coin(word);
    // "1." is more likely to number a list than to be a coin.
    if (amount->unit == "%" || word.ends_with('.')) return std::nullopt;
    const std::int64_t places = amount->size.places();
    const auto units = amount->size.in_units(places, limits::coin_digits);
    if (!units) {
        throw LimitError(fmt::format("{} is past the limit of {} digits; give a shorter amount",
                                     in_quotes(word), limits::coin_digits));
    }
    const auto size = static_cast<Worth>(*units);
    const Currency currency = amount->unit == "¢" ? Currency::cents : currency_of(amount->unit);
    return WrittenCoin{amount->negative ? -size : size, {static_cast<unsigned>(places), currency}};
}

// Commas

struct Meanings {
    bool list = true;
    bool decimal = true;
    bool thousands = true;

    Meanings operator&(Meanings other) const {
        return {list && other.list, decimal && other.decimal, thousands && other.thousands};
    }

    int count() const { return (list ? 1 : 0) + (decimal ? 1 : 0) + (thousands ? 1 : 0); }
};

Meanings meanings_of(const Token& word) {
    Meanings can{true, is_one_amount(word.text, Commas::decimal),
                 is_one_amount(word.text, Commas::thousands)};
    if (!can.decimal && !can.thousands) return can;
    const auto leads = [&](std::string_view sign) {
        return word.text.find(sign) < word.text.find(',');
    };
    const bool has_sign = leads("$") || leads("£") || leads("¥");
    if (has_sign && can.thousands) return {false, false, true};
    can.list = !has_sign && !leads(" ") && !word.quoted && !has_padded_piece(word.text);
    return can.list && word.in_comma_list ? Meanings{true, false, false} : can;
}

struct CommaEvidence {
    Meanings can;
    bool fills_lines = false;  // nothing else parts the words of a line
};

/// Reads on from `word`, the scanner's latest, until only one meaning is left, and rewinds to it.
CommaEvidence survey_commas(Scanner& scanner, const Token& word, bool point_seen, bool opens_row,
                            bool lines_are_games) {
    const bool is_long = std::count(word.text.begin(), word.text.end(), ',') > 1;
    Meanings can;
    bool cells = false;
    bool spaces = false;
    bool fills_rows = true;  // no row has a second word
    scanner.hold();
    for (Token token = word; token.role != Token::Role::end; token = scanner.next()) {
        const bool is_word = token.role == Token::Role::word;
        fills_rows = fills_rows && (!is_word || opens_row || (lines_are_games && token.opens_line));
        opens_row = !is_word;
        // Euros come with either mark, but each amount has a sign of its own.
        cells = cells || token.gap == Token::Gap::cell || token.text.find("€") != nowhere;
        spaces = spaces || token.gap == Token::Gap::spaces;
        const std::size_t last_mark = token.text.find_last_of(".,");
        point_seen = point_seen || (last_mark != nowhere && token.text[last_mark] == '.');
        if (token.quoted != word.quoted || !contains(token.text, ',')) continue;
        // A word that fits no meaning is refused when its turn comes.
        if (const Meanings both = can & meanings_of(token); both.count() > 0) can = both;
        if (can.count() == 1) break;
    }
    scanner.rewind();
    // Nobody plays with one coin.
    if (can.list && fills_rows && (is_long || lines_are_games)) return {{true, false, false}};

    // Where something else plainly parts the coins, a comma is a mark within one.
    const Meanings likely = can & Meanings{!cells && !(spaces && point_seen), !point_seen, true};
    return {likely.list || likely.count() == 0 ? can : likely, !cells && !spaces};
}

Doubt doubt_of_commas(std::uint64_t line, std::string_view word, CommaEvidence seen) {
    const std::string plain(word);
    Doubt doubt{line};
    std::vector<std::string> readings;
    const auto add = [&](Commas meaning, const char* marks, std::string reading) {
        doubt.ways.push_back({fmt::format("take commas as {}", marks),
                              setting(option::commas, meaning),
                              seen.fills_lines && meaning != Commas::list});
        readings.push_back(std::move(reading));
    };
    if (seen.can.list) add(Commas::list, "separators", counted(split(word, ",").size(), "coin"));
    if (seen.can.decimal) {
        add(Commas::decimal, "decimal marks", replace_all(replace_all(plain, ".", ""), ",", "."));
    }
    if (seen.can.thousands) add(Commas::thousands, "thousands marks", replace_all(plain, ",", ""));
    doubt.what = in_quotes(word) + " could be " + in_words(readings, "or");
    return doubt;
}

DoubtError::Choice points_as_thousands() {
    return {"take points as thousands marks", {setting(option::commas, Commas::decimal)}};
}

// Spaces

/// Where the first space between two digits is.
std::size_t inner_space(std::string_view cell) {
    for (std::size_t i = 1; i + 1 < cell.size(); ++i) {
        if (is_digit(cell[i - 1]) && cell[i] == ' ' && is_digit(cell[i + 1])) return i;
    }
    return nowhere;
}

/// What the cells say, while each one with a space in it could be a single amount.
struct CellEvidence {
    std::size_t cells = 0;    // in this row
    bool shares_row = false;  // a row has several
    bool in_table = false;    // a line has semicolons or tabs between cells, or a cell has quotes
    bool padded = false;      // as in "1 050"
    bool uneven = false;      // as in "12 500", but not "100 200 300"
    bool is_listed = false;   // a cell holds several amounts
    std::uint64_t line = 0;   // that is being read, from 0
    std::uint64_t example_line = 0;
    std::string example;

    /// False if a space in the cell can only part coins.
    bool add(std::string_view cell) {
        constexpr std::size_t most_groups = 4;
        shares_row = ++cells > 1 || shares_row;
        const std::size_t space = inner_space(cell);
        if (space == nowhere) return true;
        if (!is_one_amount(cell, Commas::decimal) && !is_one_amount(cell, Commas::thousands)) {
            // Perhaps commas part the amounts, as in "1 250,2 500,30".
            const std::vector<std::string_view> pieces = split(cell, ",");
            is_listed = true;
            return pieces.size() > 1 &&
                   all_of(pieces, [&](std::string_view one) { return add(one); });
        }
        if (example.empty()) {
            example = cell;
            example_line = line;
        }
        padded = padded || cell.find(" 0", space) != nowhere;
        uneven = uneven || space < 3 || !is_digits(cell.substr(space - 3, 3));
        return padded || split(cell).size() <= most_groups;
    }

    bool add_line(std::string_view text) {
        const auto is_filled = [](std::string_view cell) { return !trim(cell).empty(); };
        const std::vector<std::string_view> columns = split(text, ";\t");
        in_table = in_table || std::count_if(columns.begin(), columns.end(), is_filled) > 1 ||
                   contains(text, '"');
        const std::string parted =
            replace_all(replace_all(std::string(text), ", ", ";"), "/", ";/;");
        for (const std::string_view cell : split(parted, ";\t\"[]{}")) {
            if (cell == "/") {
                cells = 0;
            } else if (is_filled(cell) && !add(trim(cell))) {
                return false;
            }
        }
        return true;
    }
};

Doubt doubt_of_spaces(std::uint64_t line, std::string what, bool fills_lines) {
    return {line,
            std::move(what),
            {{"take spaces as thousands marks", setting(option::spaces, Spaces::thousands),
              fills_lines},
             {"take spaces as separators", setting(option::spaces, Spaces::list)}}};
}

}  // namespace

bool has_padded_piece(std::string_view word) {
    for (std::size_t i = 0; i + 2 < word.size(); ++i) {
        if (word[i] == ',' && word[i + 1] == '0' && is_digit(word[i + 2])) return true;
    }
    return false;
}

CoinReader::CoinReader(Scanner& scanner, const ReadOptions& options)
    : scanner_(scanner), told_(options), spaces_settled_(options.spaces.has_value()) {
    commas_.fill(options.commas);
    if (options.commas == Commas::list) {
        scanner_.split_at_commas(false);
        scanner_.split_at_commas(true);
    }
    if (options.spaces == Spaces::thousands) scanner_.join_at_spaces();
}

bool CoinReader::is_settled(const Token& word, bool opens_row) {
    if (!spaces_settled_ && word.text.find_first_of("0123456789") != nowhere) {
        settle_spaces();
        return false;
    }
    watch_gap(word);
    if (commas_[word.quoted ? 1 : 0] || !contains(word.text, ',')) return true;
    settle_commas(word, opens_row);
    return false;
}

void CoinReader::settle_commas(const Token& word, bool opens_row) {
    const std::string text(word.text);
    CommaEvidence seen = survey_commas(scanner_, word, !pointed_.empty(), opens_row,
                                       told_.layout == InputLayout::lines);
    // A cell such as 1,23,456 is one amount in India.
    const bool is_cell = word.quoted || word.ends_cell || word.gap == Token::Gap::cell;
    if (seen.can.list && is_cell && read_amount(text, '.')) seen.can.thousands = true;
    if (seen.can.count() != 1 && !comma_doubt_) {
        comma_doubt_ = doubt_of_commas(scanner_.line(), text, seen);
    }
    // In doubt, reading goes on with one meaning, to find any other doubts.
    const Commas within = seen.can.decimal ? Commas::decimal : Commas::thousands;
    commas_[word.quoted ? 1 : 0] = seen.can.list ? Commas::list : within;
    if (seen.can.list) scanner_.split_at_commas(word.quoted);
}

/// Judges by the start of the input.
void CoinReader::settle_spaces() {
    constexpr std::size_t surveyed = 1U << 16U;
    spaces_settled_ = true;
    std::string_view start = scanner_.look_again(surveyed);
    const bool goes_on = start.size() == surveyed;
    if (goes_on) start = start.substr(0, start.find_last_of("\n;\t"));  // not half a cell

    CellEvidence seen;
    bool could_join = true;
    for_each_line(plain_punctuation(start), [&](std::string_view line, std::uint64_t number) {
        if (told_.layout == InputLayout::lines) seen.cells = 0;
        seen.line = number - 1;
        could_join = could_join && seen.add_line(without_comment(line));
    });
    if (!could_join || !seen.shares_row) return;
    if (seen.example.empty()) {
        if (goes_on && seen.in_table) scanner_.join_at_spaces();
        watches_spaces_ = goes_on && !seen.in_table;
        return;
    }
    const bool narrow = start.find("\u202F") != nowhere;  // it has no other use among digits
    if (!seen.is_listed && (seen.padded || narrow || (seen.in_table && seen.uneven))) {
        scanner_.join_at_spaces();
        return;
    }
    space_doubt_ = doubt_of_spaces(scanner_.line() + seen.example_line,
                                   fmt::format("{} could be {} or one", in_quotes(seen.example),
                                               counted(split(seen.example).size(), "coin")),
                                   !seen.in_table && !seen.is_listed);
}

std::optional<WrittenCoin> CoinReader::read(const Token& word) {
    const std::string_view text = word.text;
    const Commas commas = commas_[word.quoted ? 1 : 0].value_or(Commas::list);
    const auto coin = parse_coin(text, decimal_mark_for(commas));
    const bool has_comma = contains(text, ',');
    if (!has_comma && contains(text, '.') && (coin || commas == Commas::decimal)) {
        const bool is_first = pointed_.empty();
        if (is_first) pointed_ = text;
        if (!points_.needing('.')) points_.add(text, is_first ? scanner_.line() : 0);
    }
    if (commas == Commas::decimal && !pointed_.empty() && !told_.commas) {
        throw DoubtError(in_quotes(pointed_) +
                             " has a point, but other coins have decimal commas; write all alike",
                         {points_as_thousands()});
    }
    if (!has_comma && (commas != Commas::decimal || !contains(text, '.'))) return coin;
    if (coin && (told_.commas == Commas::thousands || is_one_amount(text, commas))) return coin;
    throw Error(fmt::format("{} is not one amount, with commas as {} marks; write all coins alike",
                            in_quotes(text), commas == Commas::decimal ? "decimal" : "thousands"));
}

void CoinReader::refuse(std::string_view word) {
    if (contains(word, '.') && !word.ends_with('.') && is_one_amount(word, Commas::decimal)) {
        throw DoubtError(in_quotes(word) + " is not a coin if points are decimal",
                         {points_as_thousands()});
    }
    throw Error(fmt::format(
        "{} is not a coin; write a number such as 3, -0.5, $0.25 or 25¢, or penny, nickel, dime "
        "or quarter",
        in_quotes(word)));
}

void CoinReader::watch_gap(const Token& word) {
    if (word.gap == Token::Gap::empty_cell) {
        throw Error(fmt::format("the cell before {} is empty; put a coin there, or remove it",
                                in_quotes(word.text)));
    }
    if (word.text == "000" && word.in_comma_list && !told_.commas) {
        throw DoubtError(
            "\",000\" looks like thousands, but other commas stand between coins; remove the "
            "thousands marks",
            {{"take it as a coin", {setting(option::commas, Commas::list)}}});
    }
    if (told_.spaces || space_doubt_) return;
    const bool after_space = word.gap == Token::Gap::spaces;
    const bool is_first_space = after_space && std::exchange(watches_spaces_, false);
    const bool is_group = after_space && opens_with_three_digits(word.text) &&
                          (is_first_space || word.text.starts_with("000"));
    if (!is_group && word.gap != Token::Gap::digit_group) return;
    space_doubt_ = doubt_of_spaces(
        scanner_.line(),
        fmt::format("the space before {} could be a thousands mark", in_quotes(word.text)),
        is_first_space);
}

std::vector<Doubt> CoinReader::doubts(bool about_spaces) const {
    std::vector<Doubt> all;
    if (comma_doubt_) all.push_back(*comma_doubt_);
    // Where commas have another use, points are decimal.
    if (const auto coin = points_.doubt(); coin && !commas_[0] && !commas_[1] && !trusts_points_) {
        const DoubtError::Choice other = points_as_thousands();
        all.push_back(
            {coin->line,
             "the point in " + in_quotes(coin->text) + " could mark decimals or thousands",
             {{"take points as decimal marks", setting(option::commas, Commas::list)},
              {other.meaning, other.settings.front()}}});
    }
    if (space_doubt_ && about_spaces) all.push_back(*space_doubt_);
    return all;
}

}  // namespace coinwise::game
