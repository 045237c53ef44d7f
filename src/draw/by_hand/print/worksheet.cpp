// The sheet for a draw that is too large for a table.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/generator.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/by_hand/print/parts.hpp"
#include "draw/by_hand/worksheet.hpp"

namespace coinwise::draw::by_hand {
namespace {

std::string grouped(const BigInt& number) {
    return with_commas(number.str());
}

/// How to multiply by `sides` with additions only, from its binary digits.
std::string multiply_by_adding(std::uint32_t sides) {
    if (sides == 10) return "write a 0 after it";
    std::vector<std::string> moves;
    for (std::uint32_t bit = std::bit_floor(sides) / 2; bit > 0; bit /= 2) {
        moves.emplace_back("double");
        if ((sides & bit) != 0) moves.emplace_back("add the number you began with");
    }
    return join(moves, ", then ");
}

/// Every figure that a person goes by. The sheet is made from these very strings.
PrintedWorksheet checked_figures(const Worksheet& sheet) {
    PrintedWorksheet printed{sheet.k, sheet.n, sheet.sides, grouped(sheet.outcomes),
                             grouped(sheet.range)};
    for (std::uint32_t digit = 0; digit < sheet.sides; ++digit) {
        printed.multiples.push_back(grouped(sheet.outcomes * digit));
        if (sheet.sides == 2 && digit == 0) continue;
        auto& row = printed.throws.emplace_back(
            1, sheet.sides == 2 ? "Heads" : fmt::format("Face {}", digit + 1));
        for (const BigInt& place : sheet.places) row.push_back(grouped(place * digit));
    }
    const std::size_t picks = sheet.outcomes == 1 ? 0 : sheet.picks.size();
    for (std::uint64_t number = 1; picks > 0 && number <= sheet.n; ++number) {
        printed.picks.emplace_back(picks + 1).front() = std::to_string(number);
    }
    for (std::size_t pick = 0; pick < picks; ++pick) {
        auto row = static_cast<std::size_t>(sheet.lowest_of(pick) - 1);
        for (const BigInt& cell : sheet.picks[pick]) printed.picks[row++][pick + 1] = grouped(cell);
    }
    const std::string fault = fault_in(printed);
    if (!fault.empty()) throw std::logic_error("the checker refused a worksheet: " + fault);
    return printed;
}

/// Rows of figures that each open with a label, under columns that are numbered after `lead`.
Table numbered_columns(std::string corner, std::string_view lead, PrintedWorksheet::Rows rows,
                       std::string style) {
    const std::size_t columns = rows.front().size() - 1;
    Table table{
        {std::move(corner)}, std::move(rows), "l" + std::string(columns, 'r'), std::move(style)};
    for (std::size_t i = 1; i <= columns; ++i) table.header.push_back(fmt::format("{}{}", lead, i));
    return table;
}

class WorksheetWriter {
public:
    WorksheetWriter(const Worksheet& sheet, const PrintedWorksheet& figures, Medium medium)
        : sheet_(sheet), figures_(figures), medium_(medium) {}

    Document write() && {
        if (sheet_.outcomes == 1) {
            return document_.paragraph("Take them all. There is nothing to throw for.");
        }
        add_throws();
        add_size_check();
        add_picks();
        add_example();
        add_odds();
        return std::move(document_);
    }

private:
    void add_boxes(const Table& table) {
        const std::size_t width = std::min<std::size_t>(line_length(medium_), 100);
        for (Table& band : cut_into_bands(table, width)) document_.table(std::move(band));
    }

    void add_throws() {
        const std::size_t throws = sheet_.places.size();
        document_.heading(
            fmt::format("1. {} {} and add up", coin_ ? "Flip" : "Roll", counted(throws, "time")));
        document_.paragraph(fmt::format(
            "{} Add up what you wrote: that is your total.",
            coin_ ? "For each flip, write down its value if it is heads, and 0 if it is tails."
                  : "For each roll, write down the value in its column beside the face that came "
                    "up."));
        Table table = numbered_columns(coin_ ? "Flip" : "Roll", "", figures_.throws, "boxes keyed");
        if (medium_ != Medium::terminal) table.rows.emplace_back(throws + 1).front() = "Write";
        add_boxes(table);
    }

    void add_size_check() {
        document_.heading("2. Make sure that the total is small enough");
        if (sheet_.range == sheet_.outcomes) {
            document_.paragraph(fmt::format("Every total is below {}, so go on to step 3.", ways_));
        } else if (coin_) {
            document_.paragraph(
                fmt::format("If the total is below {}, go on to step 3. If not, write {} beside it "
                            "as the range, and:",
                            ways_, figures_.range));
            document_.bullets({fmt::format("Subtract {} from both total and range.", ways_),
                               fmt::format("Double both, flip, and add 1 to the total for heads. "
                                           "Do that until the range is {} or more.",
                                           ways_),
                               fmt::format("If the total is now below {}, go on to step 3. If not, "
                                           "go back to the first point.",
                                           ways_)});
        } else {
            add_size_check_for_a_die();
        }
    }

    void add_size_check_for_a_die() {
        document_.paragraph(
            fmt::format("Beside the total, write {} as the range.", figures_.range));
        document_.bullets(
            {fmt::format("Of these, find the largest that is not more than the total, and "
                         "subtract it from both total and range: {}.",
                         join(figures_.multiples, "; ")),
             fmt::format("If the range is still {} or more, go on to step 3.", ways_),
             fmt::format("If not, make both {} times as large (for each: {}), roll, and add one "
                         "less than the roll to the total. Do that until the range is {} or more, "
                         "and go back to the first point.",
                         sheet_.sides, multiply_by_adding(sheet_.sides), ways_)});
    }

    void add_picks() {
        if (sheet_.picks.empty()) {
            document_.heading("3. Add 1").paragraph("The total plus 1 is the number chosen.");
            return;
        }
        document_.heading("3. Look up your numbers");
        document_.paragraph(
            "In the column “Pick 1”, find the largest value that is not more than your total. Take "
            "the number of that row, and subtract the value from your total. With what is left, do "
            "the same in the column “Pick 2”, and so on to the last.");
        const Table table = numbered_columns("Take", "Pick ", figures_.picks, "pascal");
        for (Table& band : cut_into_bands(table, line_length(medium_))) {
            std::erase_if(band.rows, [](const std::vector<std::string>& row) {
                return std::all_of(row.begin() + 1, row.end(), std::mem_fn(&std::string::empty));
            });
            const std::size_t parts = medium_ == Medium::paper ? 1 + band.rows.size() / 16 : 1;
            document_.table(
                fold_side_by_side(band, line_length(medium_), std::min<std::size_t>(parts, 6)));
        }
        if (medium_ == Medium::terminal) return;
        Table working{table.header, {{"Total"}, {"Value"}, {"Take"}}, table.align, "boxes keyed"};
        working.header.front() = "Your working";
        for (auto& row : working.rows) row.resize(working.header.size());
        add_boxes(working);
    }

    void add_example() {
        const BigInt finishing = sheet_.range - sheet_.range % sheet_.outcomes;
        std::vector<std::string> faces;
        BigInt total = finishing;
        for (Generator generator(1); total >= finishing;) {
            faces.clear();
            total = 0;
            for (const BigInt& place : sheet_.places) {
                const std::uint32_t digit = generator.below(sheet_.sides);
                faces.push_back(coin_ ? std::string(1, "TH"[digit]) : std::to_string(digit + 1));
                total += place * digit;
            }
        }
        const BigInt rank = total % sheet_.outcomes;
        std::string words = fmt::format("The {}s {} give the total {}", throw_word(sheet_.sides),
                                        join(faces, coin_ ? "" : " "), grouped(total));
        words += coin_
                     ? ", which is small enough."
                     : fmt::format(". Subtracting {} leaves {}, and the range {} is large enough.",
                                   grouped(total - rank), grouped(rank),
                                   grouped(sheet_.range - (total - rank)));
        std::vector<std::string> chosen;
        for (const Lookup& lookup : look_up(sheet_, rank)) {
            chosen.insert(chosen.begin(), std::to_string(lookup.number));
            if (sheet_.picks.empty()) break;
            words += fmt::format(" Pick {} finds {} in row {}, leaving {}.", chosen.size(),
                                 grouped(lookup.value), lookup.number,
                                 grouped(lookup.total - lookup.value));
        }
        document_.heading("An example");
        document_.paragraph(fmt::format("{} The choice is {}.", words, in_words(chosen)));
    }

    void add_odds() {
        const LeastThrows least = least_throws(sheet_.outcomes, sheet_.sides);
        const Fraction first_try(sheet_.range - sheet_.range % sheet_.outcomes, sheet_.range);
        document_.heading("The odds")
            .paragraph(fmt::format("Each of the {0} choices has exactly the chance 1/{0}, for it "
                                   "belongs to one of as many "
                                   "equally likely totals. {1} {2}\nThe same {3}s give the same "
                                   "choice of {4} from {5} in {6}.",
                                   ways_, first_try_sentence(first_try),
                                   cost_sentence(least.throws, least, sheet_.sides),
                                   throw_word(sheet_.sides), sheet_.k, sheet_.n,
                                   mention_verb("draw choose")));
    }

    const Worksheet& sheet_;
    const PrintedWorksheet& figures_;
    Medium medium_;
    bool coin_ = sheet_.sides == 2;
    std::string ways_ = figures_.ways;
    Document document_;
};

}  // namespace

Worksheet make_worksheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    if (k > 1 && Uint128{k} * (n - k + 1) > limits::worksheet_cells) {
        throw LimitError(fmt::format(
            "a worksheet for {} of {} is past the limit of {} cells; use {}, which does the sums",
            with_commas(k), with_commas(n), with_commas(limits::worksheet_cells),
            mention_verb("draw choose")));
    }
    Worksheet sheet{k, n, sides, binomial(n, k), 1};
    for (; sheet.range < sheet.outcomes; sheet.range *= sides) sheet.places.push_back(sheet.range);
    std::reverse(sheet.places.begin(), sheet.places.end());
    if (k == 1) return sheet;

    // Each column holds the running sums of the next, from the last pick's 0, 1, 2 and so on.
    std::vector<BigInt> column(static_cast<std::size_t>(n - k + 1), 1);
    column[0] = 0;
    while (sheet.picks.size() < k) {
        for (std::size_t j = 1; j < column.size(); ++j) column[j] += column[j - 1];
        sheet.picks.push_back(column);
    }
    std::reverse(sheet.picks.begin(), sheet.picks.end());
    return sheet;
}

std::vector<Lookup> look_up(const Worksheet& sheet, BigInt total) {
    if (sheet.picks.empty()) return {{total, total, total.convert_to<std::uint64_t>() + 1}};
    std::vector<Lookup> lookups;
    for (const std::vector<BigInt>& column : sheet.picks) {
        const auto cell = std::upper_bound(column.begin(), column.end(), total) - 1;
        const auto offset = static_cast<std::uint64_t>(cell - column.begin());
        lookups.push_back({total, *cell, sheet.lowest_of(lookups.size()) + offset});
        total -= *cell;
    }
    return lookups;
}

Sheet worksheet_sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    const Worksheet sheet = make_worksheet(k, n, sides);
    const PrintedWorksheet figures = checked_figures(sheet);
    return bind_sheet(
        sheet_title(k, n, sides),
        [&](Medium medium) { return WorksheetWriter(sheet, figures, medium).write(); },
        sheet.outcomes, sides, nullptr);
}

}  // namespace coinwise::draw::by_hand
