// Reads the words of a file of any length, or a few typed ones, as a stream of coins, and refuses
// what is left in doubt.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/formats/coin_reader.hpp"
#include "game/formats/game_splitter.hpp"
#include "game/formats/titles.hpp"
#include "game/options.hpp"

namespace coinwise::game {
namespace {

/// The coin as a count of some of those after it.
std::optional<std::size_t> count_at(const Layout& layout, std::size_t coin) {
    const Worth one = power_of_ten(layout.unit.places);
    const Worth worth = layout.coins[coin];
    const auto after = static_cast<Worth>(layout.coins.size() - coin - 1);
    if (worth < 0 || worth % one != 0 || worth / one > after) return std::nullopt;
    return static_cast<std::size_t>(worth / one);
}

/// How the coins fall into lines. A judge's file read as one row would give a wrong answer and no
/// error, so its shape has to be noticed.
class LineShape {
public:
    /// The first lines show where counts could stand.
    bool wants_more() const { return lines_ < 4'096; }

    /// A line starts with that coin, though the row goes on. If the line before `continues` into
    /// it, that is no break.
    void add_line(std::size_t coin, bool continues) {
        if (wants_more() && !continues) starts_.push_back(coin);
        ++lines_;
    }

    /// Whether a line of several coins would now be news: it would be the first after a break.
    bool is_column() const { return starts_.size() > 1 && long_line_ == 0; }
    void add_long_line(std::uint64_t line) { long_line_ = line; }

    /// `counted` or `cases`, if the layout's coins can be read in that way.
    std::optional<InputLayout> counts_in(const Layout& layout) const {
        if (!layout.is_plain_row() || starts_.size() < 2) return std::nullopt;
        if (counted_games(layout, 0) > 0) return InputLayout::counted;
        const std::size_t cases = counted_games(layout, 1);
        if (cases > 0 && cases == count_at(layout, 0)) return InputLayout::cases;
        return std::nullopt;
    }

    /// Why the input may not be this one game. `count_line` is that of its first number, or 0 if
    /// that is surely a coin.
    std::optional<Doubt> doubt(const Layout& layout, std::uint64_t count_line) const {
        Doubt doubt{long_line_, "this line could go on with the row, or be a game of its own"};
        const auto counts = count_line > 0 ? counts_in(layout) : std::nullopt;
        if (!counts && long_line_ == 0) return std::nullopt;
        if (counts) {
            doubt = {count_line,
                     fmt::format("the first number, {}, could be a coin or count the {} after it",
                                 as_money(layout.coins[0], layout.unit),
                                 counts == InputLayout::cases ? "games" : "coins"),
                     {{"take it as a count", setting(option::layout, *counts)}}};
        }
        doubt.ways.push_back({"read all as one row", setting(option::layout, InputLayout::row)});
        if (long_line_ > 0 && starts_[1] > 1) {
            doubt.ways.push_back(
                {"read a game a line", setting(option::layout, InputLayout::lines)});
        }
        return doubt;
    }

private:
    bool may_start_line(std::size_t coin) const {
        if (!wants_more() && coin > starts_.back()) return true;
        return std::binary_search(starts_.begin(), starts_.end(), coin);
    }

    /// The number of games, if counts at the starts of lines lead from that coin to the very end,
    /// and otherwise 0.
    std::size_t counted_games(const Layout& layout, std::size_t from) const {
        std::size_t games = 0;
        for (std::size_t coin = from; coin < layout.coins.size(); ++games) {
            const auto count = count_at(layout, coin);
            if (!count || !may_start_line(coin)) return 0;
            if (*count == 0) return coin + 1 == layout.coins.size() ? games : 0;
            // In a column of small coins, some chain of counts fits all too often.
            if (games > 0 && is_column() && starts_[1] == 1) return 0;
            coin += 1 + *count;
        }
        return games;
    }

    std::vector<std::size_t> starts_ = {0};
    std::size_t lines_ = 1;
    std::uint64_t long_line_ = 0;
};

constexpr std::size_t longest_title = 1U << 14U;

/// The choices that settle every doubt at once. A doubt of the layout comes last.
std::vector<DoubtError::Choice> choices_for(const std::vector<Doubt>& doubts) {
    if (doubts.empty()) return {};
    std::vector<std::pair<DoubtError::Choice, bool>> partial(1);  // and whether it makes a column
    for (const Doubt& doubt : doubts) {
        for (const auto& [choice, is_column] : std::exchange(partial, {})) {
            if (is_column && doubt.ways.front().setting.option == option::layout.name) {
                partial.emplace_back(choice, true);
                continue;
            }
            for (const Doubt::Way& way : doubt.ways) {
                DoubtError::Choice& longer =
                    partial.emplace_back(choice, is_column || way.makes_column).first;
                longer.meaning += (longer.meaning.empty() ? "" : " and ") + way.meaning;
                longer.settings.push_back(way.setting);
            }
        }
    }
    return mapped(partial, [](const auto& whole) { return whole.first; });
}

class LayoutReader {
public:
    LayoutReader(TextReader& text, const ReadOptions& options, std::uint64_t bytes)
        : text_(text),
          layout_(options.layout),
          scanner_(text),
          coins_(scanner_, options),
          games_(layout_.value_or(InputLayout::row), bytes) {
        const std::string_view start = trim(scanner_.look_again(longest_title));
        if (text.name().empty() && start.find_first_of("\n\t;") == std::string_view::npos) {
            coins_.trust_points();
        }
    }

    void refuse_titles() { takes_titles_ = false; }

    std::vector<Layout> read() {
        std::vector<Layout> layouts;
        try {
            for (Token token = scanner_.next(); token.role != Token::Role::end;
                 token = scanner_.next()) {
                placing([&] { take(token); });
            }
            layouts = placing([&] { return games_.finish(); });
        } catch (const Error&) {
            if (coins_.is_provisional()) refuse(coins_.doubts(true));
            throw;
        }
        if (layouts.empty() && !first_title_.empty()) {
            locating(text_.name(), 0, [&] { CoinReader::refuse(first_title_); });
        }
        if (layouts.empty()) {
            fail_at(text_.name(), 0, "there are no coins; give some, such as 10 5 1 5");
        }
        if (const std::vector<Doubt> all = doubts(layouts); !all.empty()) refuse(all);
        return layouts;
    }

private:
    static bool is_wall(const Token& word) {
        return word.text.size() == 4 && lower_case(word.text) == "wall";
    }

    /// Runs `step`, and puts the file and line before its error unless they are there already.
    template <class Step>
    auto placing(Step step) -> decltype(step()) {
        return rewording([&](const std::string& said) { return with_place(said); }, step);
    }

    std::string with_place(const std::string& message) const {
        const std::string& name = text_.name();
        if (!name.empty() && message.starts_with(name + ":")) return message;
        return located(name, shown(scanner_.line()), message);
    }

    /// Typed coins have no line to speak of, unless they have several.
    std::uint64_t shown(std::uint64_t line) const {
        return text_.name().empty() && line == 1 ? 0 : line;
    }

    void take(const Token& token) {
        if (token.opens_line) games_.break_line();
        line_is_new_ = line_is_new_ || token.opens_line;
        LayoutBuilder& game = games_.game();
        switch (token.role) {
            case Token::Role::word: take_word(token); break;
            case Token::Role::slash: game.end_row(); break;
            case Token::Role::close_bracket: game.close_bracket(); break;
            case Token::Role::open_bracket:
                if (line_is_new_ && !game.row_is_empty()) refuse_among_coins("[");
                game.open_bracket();
                coins_.trust_points();
                break;
            default:
                throw Error(
                    "a / between digits could be a fraction; write a decimal such as 0.5, or put "
                    "spaces round a / that starts a row");
        }
    }

    void take_word(const Token& word) {
        if (games_.is_finished() && !is_wall(word)) {
            throw Error(
                fmt::format("the games end before {}; remove the rest, or check the counts and {}",
                            in_quotes(word.text), mention(option::layout)));
        }
        if (!coins_.is_settled(word, games_.game().row_is_empty())) return;
        if (const auto coin = coins_.read(word)) {
            take_coin(*coin, word);
        } else if (is_wall(word)) {
            games_.game().add_wall();
        } else if (const Currency currency = currency_of(word.text); currency != Currency::none) {
            games_.game().add_currency(currency);
        } else {
            take_title(word);
        }
    }

    void take_coin(WrittenCoin coin, const Token& word) {
        const bool opens_line = std::exchange(line_is_new_, false);
        LayoutBuilder& game = games_.game();
        const bool is_first = !std::exchange(has_numbers_, true);
        if (is_first && is_digits(word.text) && !heads_coins_ && !game.is_in_brackets()) {
            count_line_ = scanner_.line();
        }
        has_named_coins_ = has_named_coins_ ||
                           (coin.unit.currency == Currency::cents && !word.text.ends_with("¢"));
        if (games_.wants_count()) return games_.add_count(coin, word.text, opens_line);

        const bool watches_lines = !layout_ && !game.is_in_brackets();
        if (watches_lines && opens_line && !game.row_is_empty()) {
            shape_.add_line(game.coins(), word.continues);
        }
        game.add_coin(coin);
        if (!opens_line && shape_.is_column()) shape_.add_long_line(scanner_.line());
        const bool by_lines =
            layout_ == InputLayout::lines || (watches_lines && shape_.wants_more());
        // Further down a column, only a line of several coins is worth stopping for.
        const bool keeps_column = watches_lines && !by_lines && shape_.is_column();
        const std::size_t before = game.coins();
        take_whole_numbers({!keeps_column && !coins_.watches_spaces(), !keeps_column, !by_lines});
        if (by_lines && game.coins() > before && shape_.is_column()) {
            shape_.add_long_line(scanner_.line());
        }
    }

    void take_whole_numbers(Separators separators) {
        while (true) {
            const auto run = scanner_.whole_numbers(games_.room(), separators);
            if (run.empty()) return;
            games_.game().add_whole_numbers(run);
        }
    }

    void take_title(const Token& token) {
        constexpr std::size_t most_headings = 4;
        const std::string word(token.text);
        const std::string_view rest = scanner_.look_again(longest_title);
        const auto title = takes_titles_ ? title_of(rest.substr(0, rest.find('\n'))) : std::nullopt;
        if (!title) CoinReader::refuse(word);
        if (title->form == Title::Form::line) {
            if (has_numbers_ || ++headings_ > most_headings) CoinReader::refuse(word);
        } else if (games_.game().coins() > 0 && !games_.wants_count()) {
            if (title->form == Title::Form::first_cell && !token.opens_line) {
                CoinReader::refuse(word);
            }
            refuse_among_coins(title->text);
        }
        if (first_title_.empty()) first_title_ = word;
        heads_coins_ = title->is_usual && title->form != Title::Form::label;
        if (title->may_be_coin(odd_titles_.empty()) && odd_titles_.size() < most_headings) {
            odd_titles_.emplace_back(scanner_.line(), *title);
        }
        scanner_.skip(title->text.size());
    }

    [[noreturn]] void refuse_among_coins(std::string_view text) {
        const bool after_count = games_.game().coins() == 1;
        throw DoubtError(
            in_quotes(text) + " stands among the coins; remove it",
            {{after_count ? "take the first number as a count" : "read a game a line",
              {setting(option::layout, after_count ? InputLayout::counted : InputLayout::lines)}}});
    }

    /// With a game a line, a first line of one number may count the others, or the next one's
    /// coins.
    std::optional<Doubt> doubt_of_lines(const std::vector<Layout>& layouts) const {
        const auto size = [&](std::size_t game) { return layouts[game].coins.size(); };
        if (count_line_ == 0 || layouts.size() < 2 || size(0) > 1 || size(1) == 1) return {};
        const Worth first = layouts[0].coins[0];
        const std::string what =
            "this could be a count or a game of one coin; remove it, or put [ ] round a coin";
        if (first == static_cast<Worth>(size(1))) {
            return Doubt{count_line_,
                         what,
                         {{"take it as a count", setting(option::layout, InputLayout::counted)}}};
        }
        if (first == static_cast<Worth>(layouts.size() - 1)) return Doubt{count_line_, what};
        return {};
    }

    std::vector<Doubt> doubts(const std::vector<Layout>& layouts) const {
        const bool has_counts = layout_ ? layout_ >= InputLayout::counted
                                        : count_line_ > 0 && shape_.counts_in(layouts[0]);
        std::vector<Doubt> all = coins_.doubts(!has_counts);
        for (const auto& [line, title] : odd_titles_) {
            if (!title.may_be_coin(has_named_coins_)) continue;
            all.push_back({line, in_quotes(trim(replace_all(title.text, "\"", ""))) +
                                     " could be a heading or a coin; remove a heading, or write a "
                                     "coin as a number"});
        }
        const auto of_layout = layout_ == InputLayout::lines
                                   ? doubt_of_lines(layouts)
                                   : shape_.doubt(layouts[0], count_line_);
        if (of_layout) all.push_back(*of_layout);
        return all;
    }

    [[noreturn]] void refuse(std::vector<Doubt> all) const {
        const auto said = mapped(all, [&](const Doubt& doubt) {
            return located(&doubt == all.data() ? text_.name() : "", shown(doubt.line), doubt.what);
        });
        std::erase_if(all, [](const Doubt& doubt) { return doubt.ways.empty(); });
        throw DoubtError(join(said, "; "), choices_for(all));
    }

    TextReader& text_;
    std::optional<InputLayout> layout_;  // if the user has said
    Scanner scanner_;
    CoinReader coins_;
    GameSplitter games_;
    LineShape shape_;
    bool line_is_new_ = true;  // it has had no number yet
    bool has_numbers_ = false;
    bool has_named_coins_ = false;
    std::uint64_t count_line_ = 0;  // of the first number, if that could be a count

    bool takes_titles_ = true;
    std::string first_title_;  // its first word
    std::size_t headings_ = 0;
    bool heads_coins_ = false;  // the latest title says that coins follow
    std::vector<std::pair<std::uint64_t, Title>> odd_titles_;  // with their lines
};

}  // namespace

Reading read_games(Input input, const ReadOptions& options) {
    if (!options.encoding.empty()) input.encoding = options.encoding;
    const std::uint64_t bytes = input.size;
    TextReader text(std::move(input));
    Reading reading;
    for (Layout& layout : LayoutReader(text, options, bytes).read()) {
        reading.games.push_back(game_of(std::move(layout)));
    }
    return reading;
}

Game read_values(std::string_view values) {
    // The usual form is a list with commas, so they are in doubt only where something is unusual.
    ReadOptions options{.layout = InputLayout::row};
    if (values.find_first_of("; ") == std::string_view::npos && !has_padded_piece(values)) {
        options.commas = Commas::list;
    }
    TextReader text(typed_input(std::string(values)));
    LayoutReader reader(text, options, 0);
    reader.refuse_titles();
    std::vector<Layout> read = locating(mention(option::values), 0, [&] {
        try {
            return reader.read();
        } catch (const DoubtError& doubt) {  // its choices are options for a row
            throw Error(without_choices(doubt) + "; write plain numbers, with commas between");
        }
    });
    if (read.front().is_plain_row()) return game_of(std::move(read.front()));
    throw Error(mention(option::values) + " has a / or a wall; give only coins, such as 1,5,10,25");
}

}  // namespace coinwise::game
