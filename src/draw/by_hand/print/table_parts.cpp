// The parts of a table's sheet. All are made from the procedure that the checker passed.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/generator.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/by_hand/print/parts.hpp"
#include "text/escape.hpp"

namespace coinwise::draw::by_hand {
namespace {

/// No h or t, which are flips, and no l or o, which look like digits.
constexpr std::string_view pick_letters = "abcdefgijkmnpqrsuvwxyz";

/// The run of numbers of which the fork's alternative i takes all but the i-th, if there is one.
Numbers run_less_one(const Fork& fork) {
    if (fork.alternatives.back().empty()) return {};
    Numbers run(fork.alternatives.size());
    std::iota(run.begin(), run.end(), fork.alternatives.back().front().value);
    for (std::size_t i = 0; i < run.size(); ++i) {
        Line others;
        for (const std::uint32_t number : run) {
            if (number != run[i]) others.push_back({Term::Kind::number, number});
        }
        if (others != fork.alternatives[i]) return {};
    }
    return run;
}

/// The numbers, with each run of at least `shortest` as "1–8" after `lead`.
std::vector<std::string> in_runs(const Numbers& numbers, std::size_t shortest,
                                 std::string_view lead = {}) {
    std::vector<std::string> words;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) ++end;
        if (end - first < shortest) end = first + 1;
        words.push_back(end - first == 1
                            ? std::to_string(numbers[first])
                            : fmt::format("{}{}–{}", lead, numbers[first], numbers[end - 1]));
    }
    return words;
}

/// "1/2", "one of 1–8" or "one of {3–8 11 12}".
std::string one_of(const Numbers& numbers) {
    if (numbers.size() == 2) return fmt::format("{}/{}", numbers[0], numbers[1]);
    const std::vector<std::string> words = in_runs(numbers, 3);
    return "one of " + (words.size() == 1 ? words[0] : "{" + join(words, " ") + "}");
}

bool only_restarts(const Procedure& procedure, const Line& line) {
    if (line.size() != 1 || line[0].kind != Term::Kind::fork) {
        return !line.empty() && line[0].kind == Term::Kind::restart;
    }
    return all_of(procedure.forks[line[0].value].alternatives,
                  [&](const Line& one) { return only_restarts(procedure, one); });
}

bool takes_numbers_only(const Fork& fork) {
    const auto is_number = [](Term term) { return term.kind == Term::Kind::number; };
    return all_of(fork.alternatives, [&](const Line& line) { return all_of(line, is_number); });
}

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::size_t most_spread_lines = 160;

/// One row, or several that differ only in the last roll and say the same: "6 1–5".
struct PrintedRow {
    std::string opening;
    Cursor line;
};

std::vector<PrintedRow> merge_rows(const Procedure& procedure, RowSpeller notation) {
    const auto start_of = [&](const Row& row) { return Cursor(procedure, row.line); };
    const auto alike = [&](const Row& a, const Row& b) {
        return procedure.sides() > 2 && a.opening.size() == b.opening.size() &&
               std::equal(a.opening.begin(), a.opening.end() - 1, b.opening.begin()) &&
               (a.line == b.line || notation.spell(start_of(a)) == notation.spell(start_of(b)));
    };
    std::vector<PrintedRow> entries;
    const auto& rows = procedure.rows;
    for (std::size_t first = 0, end = 1; first < rows.size(); first = end++) {
        while (end < rows.size() && alike(rows[first], rows[end])) ++end;
        std::string opening = notation.spell(rows[first].opening);
        if (end - first > 1) opening += "–" + procedure.faces[rows[end - 1].opening.back()];
        entries.push_back({opening.empty() ? "(none)" : opening, start_of(rows[first])});
    }
    return entries;
}

/// Binds the words of each innermost part with no-break spaces, so that lines break between parts.
std::string keep_parts_whole(std::string_view line) {
    constexpr std::size_t longest_part = 50;
    std::string bound;
    std::size_t length = 0;
    char last = ' ';
    for (std::size_t i = 0; i < line.size(); last = line[i++], ++length) {
        const bool may_break =
            last == '|' || line.substr(i).starts_with(" (") || length > longest_part;
        if (line[i] == ' ' && may_break) length = 0;
        bound += line[i] == ' ' && !may_break ? no_break_space : line.substr(i, 1);
    }
    return bound;
}

/// Follows a line through its forks until only plain picks are left to read, and adds each such
/// ending to the table. `passed` holds the numbers taken on the way.
void spread(const Procedure& procedure, RowSpeller& notation, Table& table, Cursor cursor,
            const Faces& throws = {}, Numbers passed = {}) {
    if (table.rows.size() > most_spread_lines) return;
    const auto is_plain = [&](const Fork* fork) { return notation.plain_pick(*fork).has_value(); };
    if (all_of(cursor.forks_ahead(), is_plain)) {
        table.rows.push_back({"", notation.spell(throws), notation.spell(cursor, passed)});
        return;
    }
    const Fork& fork = procedure.forks[cursor.take_numbers(passed)->value];
    for (std::size_t i = 0; i < fork.alternatives.size(); ++i) {
        Cursor inner = cursor;
        inner.enter(fork.alternatives[i]);
        spread(procedure, notation, table, inner,
               extended(throws, i, fork.throws, procedure.sides()), passed);
    }
}

/// Of a few draws that finish at once, the one with the most steps to show.
Trail example_draw(const Procedure& procedure) {
    const auto restarts = [](const Stride& step) { return step.restart != nullptr; };
    Trail best;
    Generator generator(1);
    for (int tried = 0; tried < 8 || !best.chosen; ++tried) {
        std::vector<std::uint32_t> digits(32);
        for (std::uint32_t& digit : digits) digit = generator.below(procedure.sides());
        Trail draw = follow(procedure, digits);
        if (!draw.chosen || any_of(draw.steps, restarts)) continue;
        if (draw.steps.size() > best.steps.size()) best = std::move(draw);
    }
    return best;
}

}  // namespace

RowSpeller::RowSpeller(const Procedure& procedure, bool letters)
    : procedure_(procedure), terse_(letters) {
    if (!letters) return;
    constexpr std::size_t least_saving = 8;  // of characters, for a letter to be worth looking up
    std::map<std::pair<std::size_t, std::string>, std::size_t> counts;  // the shortest first
    for (const Fork& fork : procedure.forks) {
        if (!takes_numbers_only(fork)) continue;
        const std::string words = spell(fork);
        ++counts[{words.size(), words}];
    }
    std::vector<std::size_t> savings = {least_saving};
    for (const auto& [words, count] : counts) savings.push_back((count - 1) * words.first);
    std::sort(savings.rbegin(), savings.rend());
    const std::size_t bar =
        std::max(least_saving, savings[std::min(pick_letters.size(), savings.size() - 1)]);
    for (const auto& [words, count] : counts) {
        if ((count - 1) * words.first <= bar) continue;
        letters_.emplace(words.second, pick_letters[letters_.size()]);
    }
}

std::string RowSpeller::spell(Cursor cursor, Numbers numbers) {
    std::vector<std::string> words;
    const Term* term = cursor.take_numbers(numbers);
    for (; term != nullptr && term->kind == Term::Kind::fork; term = cursor.take_numbers(numbers)) {
        words.push_back(spell(procedure_.forks[term->value]));
    }
    if (term != nullptr) words.push_back(spell(procedure_.restarts[term->value]));
    // Taking a number needs no throw, so all of those can come first.
    std::sort(numbers.begin(), numbers.end());
    const std::vector<std::string> taken = in_runs(numbers, 5, "all of ");
    words.insert(words.begin(), taken.begin(), taken.end());
    const auto is_short = [](const std::string& word) {
        return word.find(' ') == std::string::npos;
    };
    return join(words, terse_ && all_of(words, is_short) ? " " : ", ");
}

std::optional<std::string> RowSpeller::plain_pick(const Fork& fork) const {
    const Numbers numbers = single_numbers(procedure_, fork);
    if (!numbers.empty() && (procedure_.sides() == 2 || is_run(numbers))) {
        return one_of(numbers);
    }
    const Numbers run = run_less_one(fork);
    if (run.empty()) return std::nullopt;
    return fmt::format("all but one of {}–{}", run.front(), run.back());
}

std::string RowSpeller::name(const Fork& fork) const {
    const std::string words = RowSpeller(*this).spell(fork);
    return words.starts_with('(') ? "the bracket" : "“" + words + "”";
}

std::string RowSpeller::spell(const Faces& throws) const {
    const auto face = [&](std::uint32_t index) { return procedure_.faces[index]; };
    return join(mapped(throws, face), procedure_.sides() == 2 ? "" : " ");
}

std::string RowSpeller::spell(const Fork& fork) {
    std::optional<std::string> words = plain_pick(fork);
    if (words) {
        const Kind kind = fork.throws == 1 ? Kind::one_throw : Kind::one_of;
        examples_.try_emplace(words->starts_with("all") ? Kind::all_but : kind, *words);
    } else {
        examples_.try_emplace(Kind::brackets);
        std::vector<std::string> parts;
        add_parts(fork, {}, parts);
        words = "(" + join(parts, " | ") + ")";
    }
    const auto letter = letters_.find(*words);
    if (letter == letters_.end()) return *words;
    examples_.try_emplace(Kind::letter);
    return {letter->second};
}

/// Restarts get longer labels rather than brackets within brackets.
void RowSpeller::add_parts(const Fork& fork, const Faces& before, std::vector<std::string>& parts) {
    for (std::size_t i = 0; i < fork.alternatives.size(); ++i) {
        const Line& line = fork.alternatives[i];
        const Faces label = extended(before, i, fork.throws, procedure_.sides());
        if (only_restarts(procedure_, line) && line[0].kind == Term::Kind::fork) {
            add_parts(procedure_.forks[line[0].value], label, parts);
        } else {
            parts.push_back(spell(label) + ": " + spell(Cursor(procedure_, line)));
        }
    }
}

std::string RowSpeller::spell(const Restart& restart) {
    const std::string carried = spell(restart.carried);
    examples_.try_emplace(carried.empty() ? Kind::again : Kind::carry, carried);
    return carried.empty() ? "again" : "again from " + carried;
}

std::vector<std::string> RowSpeller::rules() const {
    return mapped(examples_, [&](const auto& one) { return rule(one.first, one.second); });
}

std::string RowSpeller::rule(Kind kind, const std::string& example) const {
    const std::uint32_t sides = procedure_.sides();
    const std::string_view word = throw_word(sides);
    const std::string narrowing =
        sides == 2 ? "flip: T keeps the first half of them and H the second half"
                   : fmt::format(
                         "cut them in order into {} equal parts, roll, and keep the part "
                         "that the die counts to",
                         sides);
    switch (kind) {
        case Kind::brackets:
            return fmt::format(
                "In brackets, {0} until your new {0}s match the label before a "
                "colon. Do that part only, then go on after the closing bracket.",
                word);
        case Kind::letter: break;
        case Kind::one_throw:
            return fmt::format("For “{}” and the like, {}.", example,
                               sides == 2
                                   ? "flip: T takes the first number and H the second"
                                   : "roll, count that far along them, and take that number");
        case Kind::one_of:
            return fmt::format("For “{}” and the like, {}. Repeat until one is left, and take it.",
                               example, narrowing);
        case Kind::all_but:
            return fmt::format(
                "For “{}” and the like, {}. Repeat until one is left, and take the others.",
                example, narrowing);
        case Kind::again:
            return fmt::format("At “again”, start {}over with new {}s.",
                               procedure_.one_at_a_time ? "this pick " : "", word);
        case Kind::carry:
            return fmt::format("At “again from {0}”, start over as if you had already {1} {0}.",
                               example, sides == 2 ? "flipped" : "rolled");
    }
    std::set<std::string> key;
    for (const auto& [pick, letter] : letters_) key.insert(fmt::format("{} = {}", letter, pick));
    return fmt::format("Letters stand for: {}.", join({key.begin(), key.end()}, "; "));
}

Document board_part(const Procedure& procedure, Medium medium, int square) {
    const std::vector<Numbers> board = board_of(procedure);
    if (medium != Medium::paper) return Document().listing(board_listing(board, {}));
    std::size_t columns = 0;
    for (const auto& row : board) columns = std::max(columns, row.size());
    Svg picture(static_cast<int>(columns) * square + 2, static_cast<int>(board.size()) * square + 2,
                fmt::format("The board: the numbers 1 to {}", procedure.n));
    Point corner{1, 1};
    for (const auto& row : board) {
        for (const std::uint32_t number : row) {
            picture.box(corner, square, square);
            picture.text({corner.x + square / 2, corner.y + square * 13 / 20},
                         std::to_string(number), square * 2 / 5);
            corner.x += square;
        }
        corner = {1, corner.y + square};
    }
    return Document().picture(picture);
}

Table rows_in_brackets(const Procedure& procedure, RowSpeller& notation, Medium medium) {
    Table table{{"First", "Take"}, {}, "ll", "rows"};
    const std::vector<PrintedRow> entries = merge_rows(procedure, notation);
    std::size_t margin = table.header[0].size();
    for (const PrintedRow& entry : entries) margin = std::max(margin, display_width(entry.opening));
    const std::size_t width =
        medium == Medium::terminal ? line_length(medium) - margin - 4 : SIZE_MAX;
    for (const PrintedRow& entry : entries) {
        std::string opening = entry.opening;
        for (std::string& line : wrap(keep_parts_whole(notation.spell(entry.line)), width)) {
            if (medium != Medium::paper) line = replace_all(std::move(line), no_break_space, " ");
            table.rows.push_back({std::exchange(opening, ""), std::move(line)});
        }
    }
    return table;
}

std::optional<Table> rows_spread_out(const Procedure& procedure, RowSpeller& notation,
                                     std::size_t parts) {
    Table table{{"First", "Next", "Take"}, {}, "lll", "lines"};
    for (const PrintedRow& entry : merge_rows(procedure, notation)) {
        const std::size_t first = table.rows.size();
        spread(procedure, notation, table, entry.line);
        if (table.rows.size() > most_spread_lines) return std::nullopt;
        table.rows[first][0] = entry.opening;
    }
    if (all_of(table.rows, [](const auto& row) { return row[1].empty(); })) {
        table = {{table.header[0], table.header[2]}, table.rows, "ll", "keyed"};
        for (auto& row : table.rows) row.erase(row.begin() + 1);
        return table;
    }
    return table.rows.size() > 16 ? fold_side_by_side(table, SIZE_MAX, parts) : table;
}

std::string example_part(const Procedure& procedure, const RowSpeller& notation, bool spread_out) {
    Procedure once = procedure;  // of picks one at a time, the first is example enough
    once.k = procedure.taken_in_a_try();
    const Trail draw = example_draw(once);
    const std::string_view word = throw_word(procedure.sides());
    const auto is_plain = [&](const Stride& step) {
        return step.fork != nullptr && notation.plain_pick(*step.fork);
    };
    // A line that is spread out is found by all the throws up to its last plain picks.
    auto step = draw.steps.begin() + 1;
    const auto line_found =
        spread_out ? std::find_if_not(draw.steps.rbegin(), draw.steps.rend(), is_plain).base()
                   : step;
    Faces next;
    Numbers taken = draw.steps[0].taken;
    for (; step != line_found; ++step) {
        next.insert(next.end(), step->throws.begin(), step->throws.end());
        taken.insert(taken.end(), step->taken.begin(), step->taken.end());
    }

    std::sort(taken.begin(), taken.end());

    std::vector<std::string> sentences;
    if (!draw.steps[0].throws.empty()) {
        sentences.push_back(fmt::format("You {} {} and find that row.", word,
                                        notation.spell(draw.steps[0].throws)));
    }
    if (!next.empty()) {
        sentences.push_back(
            fmt::format("Next you {} {} and read that line.", word, notation.spell(next)));
    }
    if (!taken.empty()) sentences.push_back(fmt::format("You take {}.", spell_numbers(taken)));
    for (; step != draw.steps.end(); ++step) {
        sentences.push_back(fmt::format("For {} you {} {} and {}.", notation.name(*step->fork),
                                        word, notation.spell(step->throws),
                                        step->taken.empty()
                                            ? "read on from that label"
                                            : "take " + spell_numbers(step->taken)));
    }
    sentences.push_back(fmt::format("The {} is {}.",
                                    procedure.one_at_a_time ? "first pick" : "choice",
                                    spell_numbers(*draw.chosen)));
    return join(sentences, " ");
}

std::string odds_part(const Procedure& procedure, const Audit& audit) {
    if (audit.choices == 1) return "There is only one choice, so there is nothing to throw for.";
    return fmt::format(
        "Each of the {0} choices has exactly the chance 1/{0}: coinwise checked this by following "
        "every string of {1}s{2} {3} Without this procedure, a plain draw by coinwise gives other "
        "results from the same {1}s.",
        with_commas(audit.choices.str()), throw_word(procedure.sides()),
        procedure.one_at_a_time ? " of a pick." : ". " + first_try_sentence(audit.odds->first_try),
        cost_sentence(audit.odds->expected, least_throws(audit.choices, procedure.sides()),
                      procedure.sides()));
}

}  // namespace coinwise::draw::by_hand
