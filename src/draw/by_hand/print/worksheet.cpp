// The sheet for a draw that is too large for a table.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/generator.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/by_hand/print/parts.hpp"
#include "draw/by_hand/worksheet.hpp"
#include "draw/sample/rank.hpp"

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

/// Rows of figures that each open with a label, under columns that are numbered after `lead`.
Table numbered_columns(std::string corner, std::string_view lead, Worksheet::Rows rows,
                       std::string style) {
    const std::size_t columns = rows.front().size() - 1;
    Table table{
        {std::move(corner)}, std::move(rows), "l" + std::string(columns, 'r'), std::move(style)};
    for (std::size_t i = 1; i <= columns; ++i) table.header.push_back(fmt::format("{}{}", lead, i));
    return table;
}

void add_boxes(Document& document, const Table& table, Medium medium) {
    const std::size_t width = std::min<std::size_t>(line_length(medium), 100);
    for (Table& band : cut_into_bands(table, width)) document.table(std::move(band));
}

void add_throws(Document& document, const Worksheet& sheet, Medium medium) {
    const bool coin = sheet.sides == 2;
    Table table = numbered_columns(coin ? "Flip" : "Roll", "", sheet.throws, "boxes keyed");
    const std::size_t throws = table.header.size() - 1;
    document.heading(fmt::format("1. {} {} and add up", table.header[0], counted(throws, "time")));
    document.paragraph(fmt::format(
        "{} Add up what you wrote: that is your total.",
        coin ? "For each flip, write down its value if it is heads, and 0 if it is tails."
             : "For each roll, write down the value in its column beside the face that came up."));
    if (medium != Medium::terminal) table.rows.emplace_back(throws + 1).front() = "Write";
    add_boxes(document, table, medium);
}

void add_size_check(Document& document, const Worksheet& sheet) {
    const std::string& ways = sheet.ways;
    document.heading("2. Make sure that the total is small enough");
    if (sheet.range == ways) {
        document.paragraph(fmt::format("Every total is below {}, so go on to step 3.", ways));
    } else if (sheet.sides == 2) {
        document.paragraph(
            fmt::format("If the total is below {}, go on to step 3. If not, write {} beside it as "
                        "the range, and:",
                        ways, sheet.range));
        document.bullets({fmt::format("Subtract {} from both total and range.", ways),
                          fmt::format("Double both, flip, and add 1 to the total for heads. "
                                      "Do that until the range is {} or more.",
                                      ways),
                          fmt::format("If the total is now below {}, go on to step 3. If not, "
                                      "go back to the first point.",
                                      ways)});
    } else {
        document.paragraph(fmt::format("Beside the total, write {} as the range.", sheet.range));
        document.bullets(
            {fmt::format("Of these, find the largest that is not more than the total, and "
                         "subtract it from both total and range: {}.",
                         join(sheet.multiples, "; ")),
             fmt::format("If the range is still {} or more, go on to step 3.", ways),
             fmt::format("If not, make both {} times as large (for each: {}), roll, and add one "
                         "less than the roll to the total. Do that until the range is {} or more, "
                         "and go back to the first point.",
                         sheet.sides, multiply_by_adding(sheet.sides), ways)});
    }
}

void add_picks(Document& document, const Worksheet& sheet, Medium medium) {
    if (sheet.picks.empty()) {
        document.heading("3. Add 1").paragraph("The total plus 1 is the number chosen.");
        return;
    }
    document.heading("3. Look up your numbers");
    document.paragraph(
        "In the column “Pick 1”, find the largest value that is not more than your total. Take "
        "the number of that row, and subtract the value from your total. With what is left, do "
        "the same in the column “Pick 2”, and so on to the last.");
    const Table table = numbered_columns("Take", "Pick ", sheet.picks, "pascal");
    for (Table& band : cut_into_bands(table, line_length(medium))) {
        std::erase_if(band.rows, [](const std::vector<std::string>& row) {
            return std::all_of(row.begin() + 1, row.end(), std::mem_fn(&std::string::empty));
        });
        const std::size_t parts = medium == Medium::paper ? 1 + band.rows.size() / 16 : 1;
        document.table(
            fold_side_by_side(band, line_length(medium), std::min<std::size_t>(parts, 6)));
    }
    if (medium == Medium::terminal) return;
    Table working{table.header, {{"Total"}, {"Value"}, {"Take"}}, table.align, "boxes keyed"};
    working.header.front() = "Your working";
    for (auto& row : working.rows) row.resize(working.header.size());
    add_boxes(document, working, medium);
}

std::string worked_example(const Worksheet& sheet, const BigInt& outcomes, const BigInt& range) {
    const bool coin = sheet.sides == 2;
    std::vector<std::string> faces(sheet.throws[0].size() - 1);
    BigInt total = range;
    for (Generator generator(1); total >= range - range % outcomes;) {
        total = 0;
        for (std::string& face : faces) {
            const std::uint32_t digit = generator.below(sheet.sides);
            face = coin ? std::string(1, "TH"[digit]) : std::to_string(digit + 1);
            total = total * sheet.sides + digit;
        }
    }
    BigInt rank = total % outcomes;
    std::string words = fmt::format("The {}s {} give the total {}", throw_word(sheet.sides),
                                    join(faces, coin ? "" : " "), grouped(total));
    words +=
        coin ? ", which is small enough."
             : fmt::format(". Subtracting {} leaves {}, and the range {} is large enough.",
                           grouped(total - rank), grouped(rank), grouped(range - (total - rank)));
    const std::vector<std::uint64_t> entries = unrank_subset(rank, sheet.k, sheet.n);
    for (std::size_t left = entries.size(); left > 0 && !sheet.picks.empty(); --left) {
        const BigInt value = binomial(entries[left - 1], left);
        rank -= value;
        words += fmt::format(" Pick {} finds {} in row {}, leaving {}.", sheet.k - left + 1,
                             grouped(value), entries[left - 1] + 1, grouped(rank));
    }
    const auto number_of = [](std::uint64_t entry) { return std::to_string(entry + 1); };
    return fmt::format("{} The choice is {}.", words, in_words(mapped(entries, number_of)));
}

Document lay_out_worksheet(const Worksheet& sheet, const BigInt& outcomes, Medium medium) {
    Document document;
    if (outcomes == 1) return document.paragraph("Take them all. There is nothing to throw for.");
    add_throws(document, sheet, medium);
    add_size_check(document, sheet);
    add_picks(document, sheet, medium);

    const BigInt range = from_digits(replace_all(sheet.range, ",", ""));
    const LeastThrows least = least_throws(outcomes, sheet.sides);
    document.heading("An example").paragraph(worked_example(sheet, outcomes, range));
    return document.heading("The odds")
        .paragraph(
            fmt::format("Each of the {0} choices has exactly the chance 1/{0}, for it belongs to "
                        "one of as many "
                        "equally likely totals. {1} {2}\nThe same {3}s give the same choice of {4} "
                        "from {5} in {6}.",
                        sheet.ways, first_try_sentence(Fraction(range - range % outcomes, range)),
                        cost_sentence(least.throws, least, sheet.sides), throw_word(sheet.sides),
                        sheet.k, sheet.n, mention_verb("draw choose")));
}

}  // namespace

Worksheet make_worksheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    if (k > 1 && Uint128{k} * (n - k + 1) > limits::worksheet_cells) {
        throw LimitError(fmt::format(
            "a worksheet for {} of {} is past the limit of {} cells; use {}, which does the sums",
            with_commas(k), with_commas(n), with_commas(limits::worksheet_cells),
            mention_verb("draw choose")));
    }
    const BigInt ways = binomial(n, k);
    std::vector<BigInt> places;  // what each of the first throws is worth
    BigInt range = 1;
    for (; range < ways; range *= sides) places.insert(places.begin(), range);

    Worksheet sheet{k, n, sides, grouped(ways), grouped(range)};
    for (std::uint32_t digit = 0; digit < sides; ++digit) {
        sheet.multiples.push_back(grouped(ways * digit));
        if (sides == 2 && digit == 0) continue;
        auto& row =
            sheet.throws.emplace_back(1, sides == 2 ? "Heads" : fmt::format("Face {}", digit + 1));
        for (const BigInt& place : places) row.push_back(grouped(place * digit));
    }
    // A cell counts the ways to make its pick and the later ones below its number.
    for (std::uint64_t number = 1; k > 1 && k < n && number <= n; ++number) {
        auto& row = sheet.picks.emplace_back(static_cast<std::size_t>(k + 1));
        row[0] = std::to_string(number);
        for (std::size_t later = 0; later < k; ++later) {
            const bool has_room = number > later && number + (k - 1 - later) <= n;
            if (has_room) row[row.size() - 1 - later] = grouped(binomial(number - 1, later + 1));
        }
    }
    return sheet;
}

Sheet worksheet_sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    const Worksheet sheet = make_worksheet(k, n, sides);
    const std::string fault = fault_in(sheet);
    if (!fault.empty()) throw std::logic_error("the checker refused a worksheet: " + fault);
    const BigInt outcomes = binomial(n, k);
    const auto layout = [&](Medium medium) { return lay_out_worksheet(sheet, outcomes, medium); };
    return bind_sheet(sheet_title(k, n, sides), layout, outcomes, sides, nullptr);
}

}  // namespace coinwise::draw::by_hand
