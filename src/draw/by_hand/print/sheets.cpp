// Sheets to print. It finds the table that is easiest to follow and still fits a page, and spends
// what room is left on carried throws. A simple table carries none, and as a rule picks one number
// at a time.
#include <fmt/format.h>

#include <array>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/blocks.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/by_hand/print/parts.hpp"

namespace coinwise::draw {
namespace by_hand {
namespace {

/// To nine decimals, and the same on every platform.
double rounded(const Fraction& value) {
    const BigInt billionths = (2'000'000'000 * numerator(value) / denominator(value) + 1) / 2;
    return static_cast<double>(billionths.convert_to<std::uint64_t>()) / 1e9;
}

// Past any of these no table fits a page, so none is built.
constexpr std::uint64_t most_on_a_board = 128;
constexpr std::uint64_t most_table_outcomes = 20'000;
constexpr std::uint64_t most_table_blocks = 48;

/// Tenths of a point. Only the longest tables come near it.
constexpr int smallest_type = 65;

struct TableStyle {
    std::size_t parts = 0;  // side by side, of a table that is spread out; 0 for brackets
    bool letters = false;
    int smallest_type = 0;
};

/// The easiest to follow first.
constexpr std::array<TableStyle, 4> table_styles = {
    {{2, false, 80}, {3, false, 70}, {0, false, 80}, {0, true, smallest_type}}};

/// In pixels. A short board has room for coins as markers.
int square_size(std::uint32_t n, TableStyle style) {
    if (style.letters || n > 48) return 26;
    return n <= 10 && style.parts == 2 ? 64 : 40;
}

std::string how_to_begin(const Procedure& procedure, const Table& rows) {
    const std::string_view word = throw_word(procedure.sides());
    std::string words = procedure.sides() == 2 ? "T is tails and H is heads. " : "";
    if (procedure.rows.size() > 1) {
        words += fmt::format("{} until your {}s, in order, match an entry under “First”. ",
                             procedure.sides() == 2 ? "Flip" : "Roll", word);
    }
    const auto has_range = [](const auto& row) { return row[0].find("–") != std::string::npos; };
    if (any_of(rows.rows, has_range)) {
        words += "There, a range such as 1–3 stands for one roll of any of those faces. ";
    }
    if (rows.header[1] == "Next") {
        words += fmt::format(
            "If the row has lines under “Next”, {0} on until the new {0}s match "
            "one of them. ",
            word);
    }
    if (procedure.one_at_a_time) {
        return words +
               fmt::format(
                   "Put a marker on the number that “Take” leads to, unless it has one already. "
                   "That is one pick. Go on picking until {} numbers have markers.",
                   procedure.k);
    }
    return words + "Read “Take” from left to right, and put a marker on each number that you take.";
}

std::optional<Document> lay_out_table(const CheckedText& table, TableStyle style, Medium medium) {
    const Procedure& procedure = table.procedure;
    RowSpeller notation(procedure, style.letters);
    const std::optional<Table> rows =
        style.parts > 0
            ? rows_spread_out(procedure, notation, medium == Medium::paper ? style.parts : 1)
            : rows_in_brackets(procedure, notation, medium);
    if (!rows) return std::nullopt;

    Document sheet = board_part(procedure, medium, square_size(procedure.n, style));
    sheet.paragraph(how_to_begin(procedure, *rows));
    if (auto rules = notation.rules(); !rules.empty()) sheet.bullets(std::move(rules));
    sheet.table(*rows);
    sheet.heading("An example").paragraph(example_part(procedure, notation, style.parts > 0));
    return sheet.heading("The odds").paragraph(odds_part(procedure, table.audit));
}

struct FittedTable {
    CheckedText table;
    TableStyle style;
};

/// The sheet is made from the text that is saved, read back, and not from the generator's data.
std::optional<FittedTable> fit_table(const Procedure& blank, const std::vector<Block>& blocks,
                                     std::size_t rounds) {
    const std::optional<std::string> text = write_table(blank, blocks, rounds);
    if (!text) return std::nullopt;
    CheckedText table(
        fmt::format("# {}.\n{}", sheet_title(blank.k, blank.n, blank.sides()), *text));
    if (!table.audit.fair()) throw std::logic_error("the checker refused a generated table");
    for (const TableStyle& style : table_styles) {
        const std::optional<Document> paper = lay_out_table(table, style, Medium::paper);
        if (paper && fits_a_page(*paper, style.smallest_type)) {
            return FittedTable{std::move(table), style};
        }
    }
    return std::nullopt;
}

std::optional<FittedTable> best_table(const Procedure& blank, const std::vector<Block>& blocks) {
    // Throws saved on average.
    const Fraction worth_more_lines(1, 1'000);
    const Fraction worth_brackets(1, 20);
    std::optional<FittedTable> best = fit_table(blank, blocks, 0);
    for (std::size_t rounds = 1; best; ++rounds) {
        auto next = fit_table(blank, blocks, rounds);
        if (!next) break;
        const bool gains_brackets = best->style.parts > 0 && next->style.parts == 0;
        const Fraction saved = best->table.audit.odds->expected - next->table.audit.odds->expected;
        if (saved < (gains_brackets ? worth_brackets : worth_more_lines)) break;
        best = std::move(next);
    }
    return best;
}

std::optional<FittedTable> find_table(std::uint32_t k, std::uint32_t n, std::uint32_t sides) {
    const std::uint64_t outcomes = capped_binomial(n, k);
    if (outcomes > most_table_outcomes) return std::nullopt;
    const Procedure blank = blank_procedure(k, n, sides);
    if (sides > 2 && outcomes > n && outcomes <= most_table_blocks * sides) {
        if (auto list = best_table(blank, list_in_blocks(k, n, sides))) return list;
    }
    return best_table(blank, cover_choices(k, n, sides, most_table_blocks));
}

std::optional<FittedTable> simple_table(std::uint32_t k, std::uint32_t n, std::uint32_t sides) {
    Procedure blank = blank_procedure(k, n, sides);
    blank.one_at_a_time = k > 1 && k + 1 < n;  // to leave out one is as short as to take one
    return fit_table(blank, cover_choices(blank.taken_in_a_try(), n, sides, most_table_blocks), 0);
}

/// The five cases are told in words here; the rows and every figure come from checking the pairs
/// procedure's three readings.
struct PairsCase {
    std::string_view name;  // as in the rows' comments
    std::string_view rule;
};

constexpr std::array<PairsCase, 5> pairs_cases = {{
    {"1111", "No head in three flips. Settle all four pairs."},
    {"211",
     "One head in three: it was flip X. Name a pair and leave it out. Of the other three, "
     "take the Xth whole and settle two."},
    {"9-21",
     "Two heads in four: the tail among the first three was flip X. Take 9. Name a pair "
     "and take it whole. Settle the Xth of the other three."},
    {"9-111",
     "Three heads in four. Take 9, and settle the three pairs that stand where the heads "
     "fell: pair 1 for flip 1, and so on."},
    {"22",
     "Four heads. Flip three more; if they are all alike, start over from the very "
     "beginning. Else take whole each pair that stands where one of these fell heads, and "
     "the fourth pair too if only one did."},
}};

std::vector<std::string> tell_cases(const Procedure& procedure) {
    std::map<std::string, int, std::less<>> choices;
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart == nullptr) ++choices[one.row.label.substr(0, one.row.label.find(','))];
    });
    return mapped(pairs_cases, [&](const PairsCase& one) {
        return fmt::format("Case {} ({} choices). {}", one.name, choices.at(std::string(one.name)),
                           one.rule);
    });
}

std::string tell_improvement() {
    const CheckedText improved(pairs_text(PairsReading::improved));
    const CheckedText misread(pairs_text(PairsReading::misread));
    if (!improved.audit.fair()) throw std::logic_error("the improved pairs procedure is unfair");
    const Distribution& unfair = misread.audit.odds.value();
    return fmt::format(
        "When you start over, count your last flip as the first of the new try. That flip is as "
        "likely heads as tails, so the draw stays fair. {} But never repeat only the last three "
        "flips: {} choices would then have the chance {} and the other {} only {}.",
        cost_sentence(improved.audit.odds->expected, least_throws(improved.audit.choices, 2), 2),
        unfair.levels.back().outcomes, to_string(unfair.probability(unfair.levels.back())),
        unfair.levels.front().outcomes, to_string(unfair.probability(unfair.levels.front())));
}

}  // namespace

CheckedText::CheckedText(std::string written)
    : text(std::move(written)),
      procedure(read_procedure({"table", text})),
      audit(check(procedure)) {}

std::string sheet_title(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    return fmt::format("Choose {} of {} with {}", with_commas(k), with_commas(n),
                       thrower_name(sides));
}

Sheet bind_sheet(const std::string& title, const Typesetter& layout, const BigInt& outcomes,
                 std::uint32_t sides, const CheckedText* table) {
    if (table != nullptr && !table->audit.fair()) {
        throw std::logic_error("the checker refused a table: " + title);
    }
    const LeastThrows least = least_throws(outcomes, sides);
    const Fraction& optimum = least.throws;
    const Fraction& expected = table == nullptr ? optimum : table->audit.odds->expected;
    const Document paper = layout(Medium::paper);
    constexpr int smallest_worksheet_type = 80;  // a larger worksheet runs on to more pages

    const auto document = std::make_shared<Document>();
    document->paragraph(title).append(layout(Medium::terminal));
    Sheet sheet{.is_worksheet = table == nullptr,
                .outcomes = outcomes.str(),
                .expected = rounded(expected),
                .optimum = rounded(optimum),
                .rows = table == nullptr ? 0 : table->procedure.rows.size(),
                .lines = table_lines(*document),
                .document = document};
    sheet.headline =
        fmt::format("{}, exactly fair. {}",
                    table == nullptr ? "a worksheet" : "a table of " + counted(sheet.lines, "line"),
                    cost_sentence(expected, least, sides));
    sheet.text = table == nullptr ? to_text(*document) : table->text;
    sheet.markdown = to_markdown(layout(Medium::markdown), title);
    sheet.html =
        to_html(paper, title,
                sheet_style(paper, table == nullptr ? smallest_worksheet_type : smallest_type));
    return sheet;
}

}  // namespace by_hand

Sheet sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides, bool simple) {
    using namespace by_hand;
    if (sides < 2) throw Error("a die has 2 sides or more");
    require_within(sides, limits::procedure_faces, "sides");
    require_within(n, limits::worksheet_numbers, "numbers");
    if (k < 1 || k > n) {
        throw Error(fmt::format("cannot choose {} of {}; choose from 1 to {} of them", k, n, n));
    }
    if (n > most_on_a_board) return worksheet_sheet(k, n, sides);
    const auto make = simple ? simple_table : find_table;
    const auto found = make(static_cast<std::uint32_t>(k), static_cast<std::uint32_t>(n), sides);
    if (!found) return worksheet_sheet(k, n, sides);
    return bind_sheet(
        sheet_title(k, n, sides),
        [&](Medium medium) { return lay_out_table(found->table, found->style, medium).value(); },
        found->table.audit.choices, sides, &found->table);
}

Sheet sheet_of_pairs() {
    using namespace by_hand;
    const CheckedText pairs(pairs_text());
    const std::string improvement = tell_improvement();
    const auto layout = [&](Medium medium) {
        RowSpeller notation(pairs.procedure, false);
        Document sheet = board_part(pairs.procedure, medium, 40);
        sheet.paragraph(
            "The first four columns are the pairs. Put a marker on each number that you take. T "
            "is tails and H is heads. To settle a pair, flip: H takes its higher number and T its "
            "lower. Settle pairs from left to right. To name a pair, flip twice: TT, TH, HT and "
            "HH are the first to the fourth.");
        sheet.heading("The five cases")
            .paragraph("Flip three times, and a fourth time if two or three were heads.")
            .bullets(tell_cases(pairs.procedure));
        const Table rows = rows_in_brackets(pairs.procedure, notation, medium);
        sheet.heading("The same, row by row").table(rows).bullets(notation.rules());
        sheet.heading("An example").paragraph(example_part(pairs.procedure, notation, false));
        sheet.heading("The odds").paragraph(odds_part(pairs.procedure, pairs.audit));
        return sheet.heading("One flip better").paragraph(improvement);
    };
    return bind_sheet("The pairs procedure: choose 4 of 9 with a coin", layout, pairs.audit.choices,
                      2, &pairs);
}

}  // namespace coinwise::draw
