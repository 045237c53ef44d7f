// What can be judged only of a whole column: duplicates, weights, and the columns that rules read.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "base/amount.hpp"
#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/reading.hpp"
#include "draw/lists/words.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

/// An address, a telephone number or a birthday.
bool is_private(std::string_view cell) {
    return kind_of(cell) == CellKind::email ||
           std::count_if(cell.begin(), cell.end(), is_digit) > 4;
}

Remedy count_all() {
    return remedy("count them all", option::duplicates, "keep");
}

/// For namesakes, whose rows differ in more than their weights: adding the column that best tells
/// them apart, unless that is private. Nothing if the rows are the same.
std::optional<Remedy> telling_apart(const TableLayout& layout, const ListReading& reading,
                                    const std::vector<std::size_t>& first) {
    const std::vector<std::uint64_t>& lines = reading.entries.lines;
    std::vector<bool> is_repeated(first.size());
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (first[i] != i) is_repeated[first[i]] = true;
    }
    std::map<std::size_t, CsvRow> originals;
    std::vector<std::uint64_t> merit;
    std::set<std::size_t> private_columns;
    CsvReader reader = layout.reader(reading.options);
    std::size_t entry = 0;
    for (CsvRow row; entry < lines.size() && reader.next(row);) {
        if (row.line != lines[entry]) continue;
        const std::size_t original = first[entry];
        if (is_repeated[entry++]) originals[original] = row;
        if (!is_repeated[original]) continue;
        const CsvRow& other = originals[original];
        merit.resize(std::max({merit.size(), row.cells.size(), other.cells.size()}));
        for (std::size_t column = 0; column < merit.size(); ++column) {
            const std::string_view cell = row.cell(column);
            if (column == layout.weight_column || cell == other.cell(column)) continue;
            if (likeness_key(cell) == likeness_key(other.cell(column))) continue;
            if (is_private(cell)) private_columns.insert(column);
            // People know each other by a surname rather than by a number.
            merit[column] += kind_of(cell) == CellKind::words ? 3 : 2;
        }
    }
    for (const std::size_t column : private_columns) merit[column] = 0;
    const auto best = std::max_element(merit.begin(), merit.end());
    if (best != merit.end() && *best > 0) {
        const std::string name = layout.column_name(static_cast<std::size_t>(best - merit.begin()));
        return remedy("publish " + in_quotes(name) + " beside each name", option::column, name);
    }
    return private_columns.empty() ? std::nullopt : std::optional(count_all());
}

void merge_attributes(ListReading& reading, const std::vector<std::size_t>& first) {
    List& entries = reading.entries;
    for (auto& [column, cells] : entries.attributes) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            std::string& kept = cells[first[i]];
            if (first[i] == i || cells[i].empty()) continue;
            if (kept.empty()) kept = cells[i];
            if (likeness_key(kept) == likeness_key(cells[i])) continue;
            reading.doubts.add(
                entries.lines[i],
                fmt::format("{} has {} here, but merging keeps its {} from above",
                            in_quotes(entries.names[i]), in_quotes(cells[i]), in_quotes(kept)));
        }
    }
}

/// In its shortest form, as "2.5".
std::string plain_sum(const Decimal& one, const Decimal& other = {}) {
    const std::int64_t places = std::max(one.places(), other.places());
    const auto units = one.in_units(places, limits::weight_digits);
    const auto more = other.in_units(places, limits::weight_digits);
    if (!units || !more) {
        throw LimitError(
            fmt::format("a weight is past the limit of {} digits, decimals included; round it",
                        limits::weight_digits));
    }
    return decimal_text(*units + *more, static_cast<std::size_t>(places));
}

void merge_duplicates(List& entries, const std::vector<std::size_t>& first) {
    Names& weights = entries.weights;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (first[i] == i) continue;
        weights[first[i]] = plain_sum(read_amount(weights[first[i]], '.')->size,
                                      read_amount(weights[i], '.')->size);
    }
    const auto keep_firsts = [&](auto& column) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < column.size(); ++i) {
            if (first[i] == i) std::swap(column[kept++], column[i]);
        }
        column.resize(kept);
    };
    keep_firsts(entries.names);
    keep_firsts(entries.lines);
    keep_firsts(weights);
    for (auto& [column, cells] : entries.attributes) keep_firsts(cells);
}

/// A stored number never ends in a decimal 0, so 1.250 in a workbook was typed as text.
bool points_are_decimal(const TableLayout& layout, const Names& cells) {
    return !any_of(cells, [&](const std::string& cell) {
        const bool is_text = layout.sheet->is_grid ? cell.ends_with('0') : layout.separator != ',';
        return cell.find(',') != std::string::npos ||
               (is_text && cell.find('.') != std::string::npos);
    });
}

/// Nothing, and a doubt, unless the option or the numbers themselves settle it.
std::optional<char> decimal_mark_of(const Names& cells, std::string_view noun,
                                    const TableLayout& layout, ListReading& reading) {
    if (reading.options.decimal) return reading.options.decimal == DecimalMark::point ? '.' : ',';
    MarkSurvey survey;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!is_digits(cells[i])) survey.add(cells[i], reading.entries.lines[i]);
    }
    if (survey.is_mixed()) {
        const MarkSurvey::Witness& point = *survey.needing('.');
        const MarkSurvey::Witness& comma = *survey.needing(',');
        reading.doubts.add_unreadable(
            comma.line,
            fmt::format("the {} {} has another decimal mark than {} in line {}, so "
                        "write them all alike",
                        noun, in_quotes(comma.text), in_quotes(point.text), point.line));
        return std::nullopt;
    }
    const auto doubt = survey.doubt();
    if (!doubt || points_are_decimal(layout, cells)) return survey.decimal_mark();
    const auto reading_by = [&](char mark, std::string word) {
        return remedy("read it as " + plain_sum(read_amount(doubt->text, mark)->size),
                      option::decimal, std::move(word));
    };
    reading.doubts.add_unreadable(
        doubt->line,
        fmt::format("the {} {} could hold a decimal mark or a thousands mark", noun,
                    in_quotes(doubt->text)),
        {reading_by('.', "point"), reading_by(',', "comma")});
    return std::nullopt;
}

/// Turns the cells in `entries.weights` into plain decimals.
void read_weights(const TableLayout& layout, ListReading& reading) {
    const List& entries = reading.entries;
    Names& cells = reading.entries.weights;
    const std::optional<char> mark = decimal_mark_of(cells, "weight", layout, reading);
    std::optional<std::string_view> unit;  // 50% beside 2, or $5 beside €5, has no sure meaning
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::uint64_t line = entries.lines[i];
        const std::string cell = std::exchange(cells[i], "0");
        auto amount = read_amount(cell, mark.value_or('.'));
        if (!amount && !mark) amount = read_amount(cell, ',');
        if (cell.empty()) {
            reading.doubts.add_unreadable_row(line, in_quotes(entries.names[i]) + " has no weight",
                                              layout.column_name(*layout.weight_column) + "!=");
        } else if (!amount || amount->negative) {
            reading.doubts.add_unreadable_row(
                line, "the weight " + in_quotes(cell) +
                          (amount ? " is negative" : " is not a number in digits"));
        } else if (!amount->size.digits.empty()) {
            if (amount->unit != unit.value_or(amount->unit)) {
                reading.doubts.add_unreadable(
                    line, "the weight " + in_quotes(cell) +
                              " is in another unit than the one above it, so write plain numbers");
            }
            unit = amount->unit;
            cells[i] = locating(entries.file, line, [&] { return plain_sum(amount->size); });
        }
    }
}

/// The different values of a rule's column, with the entries that have each.
struct RuleValues {
    explicit RuleValues(const Names& cells) {
        const std::vector<std::size_t> first = first_alike(cells);
        std::vector<std::size_t> place(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].empty()) continue;
            ++filled;
            if (first[i] == i) {
                place[i] = texts.size();
                texts.push_back(cells[i]);
                holders.emplace_back();
            }
            holders[place[first[i]]].push_back(i);
        }
    }

    Names texts;
    std::vector<std::vector<std::size_t>> holders;
    std::size_t filled = 0;
};

/// Why a rule would not bind those whom it seems meant for; empty if there is no sign of that.
std::string misfit_of(const std::string& heading, const Names& cells, const RuleValues& values,
                      const Names& names) {
    const auto instead = [&](const Option& meant) {
        return Mention{Mention::Kind::option, meant.name, heading, true}.marked() + " instead";
    };
    std::map<std::string, std::string> named;  // by each entry
    for (std::size_t i = 0; i < cells.size(); ++i) {
        named[likeness_key(names[i])] = likeness_key(cells[i]);
    }
    const bool all_differ = values.texts.size() == values.filled;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string name = likeness_key(names[i]);
        const auto other = named.find(likeness_key(cells[i]));
        if (other == named.end() || other->first == name ||
            (other->second != name && !all_differ)) {
            continue;
        }
        return fmt::format("{} names {} there, but such a rule binds only equal values, so give {}",
                           in_quotes(names[i]), in_quotes(cells[i]), instead(option::never));
    }
    if (values.filled == 0) return "it is blank";
    const bool are_amounts =
        (all_differ || (heads_amounts(heading) && 4 * values.texts.size() >= 3 * values.filled)) &&
        all_of(values.texts,
               [](const std::string& text) { return kind_of(text) == CellKind::figure; });
    if (are_amounts) {
        return "few of its numbers are equal, so for groups that are even by them give " +
               instead(option::pots);
    }
    return all_differ ? "no two entries have the same value there" : "";
}

void doubt_near_values(const RuleValues& values, ListReading& reading) {
    const NearTexts near(values.texts);
    for (std::size_t one = 0; one < values.texts.size(); ++one) {
        const std::size_t count = values.holders[one].size();
        for (const auto& [other, how] : near.to(values.texts[one])) {
            const std::size_t others = values.holders[other].size();
            // A slip is made once, while two households may well have names that are alike.
            const bool is_slip = how == Nearness::marks ||
                                 (count == 1 && (how == Nearness::slip ||
                                                 (how == Nearness::like && others >= 4 &&
                                                  values.texts[one][0] == values.texts[other][0])));
            if (!is_slip || std::pair(others, one) <= std::pair(count, other)) continue;
            reading.doubts.add(
                reading.entries.lines[values.holders[one].front()],
                fmt::format("{} is another value than {} in line {}, unless you write them alike",
                            in_quotes(values.texts[one]), in_quotes(values.texts[other]),
                            reading.entries.lines[values.holders[other].front()]));
            break;
        }
    }
}

bool is_above(const WrittenAmount& one, const WrittenAmount& other) {
    const auto sign = [](const WrittenAmount& amount) {
        return (amount.size.digits.empty() ? 0 : 1) * (amount.negative ? -1 : 1);
    };
    const auto size = [](const Decimal& number) {
        return std::tuple(std::ssize(number.digits) + number.exponent,
                          std::string_view(number.digits));
    };
    if (sign(one) != sign(other)) return sign(one) > sign(other);
    return sign(one) < 0 ? size(one.size) < size(other.size) : size(one.size) > size(other.size);
}

void read_ranking(const Names& cells, const TableLayout& layout, ListReading& reading) {
    List& entries = reading.entries;
    entries.ranked_by = layout.column_name(layout.attribute_columns[entries.attributes.size()]);
    const std::optional<char> mark = decimal_mark_of(cells, "number", layout, reading);
    if (!mark) return;
    std::vector<WrittenAmount> ratings;
    ratings.reserve(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto amount = read_amount(cells[i], *mark);
        ratings.push_back(amount.value_or(WrittenAmount()));
        if (amount && (ratings[0].unit == "%") == (amount->unit == "%")) continue;
        reading.doubts.add_unreadable_row(
            entries.lines[i],
            fmt::format("{} has {} under {}, and needs a number like the others to be ranked by",
                        in_quotes(entries.names[i]),
                        cells[i].empty() ? "nothing" : in_quotes(cells[i]),
                        in_quotes(entries.ranked_by)));
    }
    entries.ranking.resize(cells.size());
    std::iota(entries.ranking.begin(), entries.ranking.end(), 0);
    std::stable_sort(
        entries.ranking.begin(), entries.ranking.end(),
        [&](std::size_t a, std::size_t b) { return is_above(ratings[a], ratings[b]); });
}

void read_nevers(const Names& cells, const std::string& heading, ListReading& reading) {
    List& entries = reading.entries;
    std::multimap<std::string, std::size_t> places;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        places.emplace(likeness_key(entries.names[i]), i);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool is_one = places.contains(likeness_key(cells[i]));
        for (const std::string_view name : split(cells[i], is_one ? "\n" : ";|")) {
            const auto [first, end] = places.equal_range(likeness_key(trim(name)));
            const auto found = std::distance(first, end);
            for (auto other = first; other != end; ++other) {
                if (other->second != i) entries.never.emplace_back(i, other->second);
            }
            if (found == 1 ||
                (found == 0 && (trim(name).empty() || stands_for_blank(trim(name))))) {
                continue;
            }
            reading.doubts.add(
                entries.lines[i],
                fmt::format("{} under {} {}", in_quotes(trim(name)), in_quotes(heading),
                            found > 1 ? "could be any of several entries"
                                      : "is not in the draw, unless you write each name as the "
                                        "list has it, with ; between two"));
        }
    }
}

void doubt_rule_columns(const TableLayout& layout, ListReading& reading) {
    const List& entries = reading.entries;
    for (std::size_t i = 0; i < entries.attributes.size() && entries.names.size() > 1; ++i) {
        const std::string heading = layout.column_name(layout.attribute_columns[i]);
        const RuleValues values(entries.attributes[i].second);
        const std::string misfit =
            misfit_of(heading, entries.attributes[i].second, values, entries.names);
        if (!misfit.empty()) {
            reading.doubts.add(layout.header.line,
                               fmt::format("a rule by {} would bind next to nobody: {}",
                                           in_quotes(heading), misfit));
        }
        doubt_near_values(values, reading);
    }
}

}  // namespace

void settle_duplicates(ListReading& reading, const TableLayout* layout) {
    List& entries = reading.entries;
    std::vector<std::size_t> first = first_alike(entries.names);
    // Two rows "Group average" need skipping, and no rule for duplicates besides.
    for (const std::uint64_t line : reading.doubts.rows()) {
        if (const auto entry = reading.entry_on(line)) first[*entry] = *entry;
    }
    const bool is_settled = reading.options.duplicates || reading.options.as_written;
    std::uint64_t repeats = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        repeats += first[i] != i ? 1 : 0;
        if (first[i] == i || is_settled) continue;
        Remedies remedies;
        if (repeats == 1) {
            const auto apart =
                layout != nullptr ? telling_apart(*layout, reading, first) : std::nullopt;
            remedies = {apart.value_or(remedy("count each once", option::duplicates, "merge")),
                        count_all()};
        }
        reading.doubts.add(
            entries.lines[i],
            fmt::format("{} repeats line {}", in_quotes(entries.names[i]), entries.lines[first[i]]),
            std::move(remedies));
    }
    if (reading.options.duplicates != Duplicates::merge) {
        entries.kept = repeats;
    } else if (repeats > 0) {
        merge_attributes(reading, first);
        merge_duplicates(entries, first);
        entries.merged = repeats;
    }
}

void read_columns(const TableLayout& layout, ListReading& reading) {
    if (layout.weight_column) read_weights(layout, reading);
    const ListOptions& options = reading.options;
    auto& columns = reading.entries.attributes;
    // A workbook's numbers are taken as they are stored, however they are shown.
    const auto last_column = [&](bool has_numbers) {
        Names cells = std::move(columns.back().second);
        columns.pop_back();
        for (std::size_t i = 0; has_numbers && i < cells.size(); ++i) {
            const auto* cell = layout.sheet->formatted_at(
                {reading.entries.lines[i], layout.attribute_columns[columns.size()]});
            if (cell != nullptr) cells[i] = cell->stored;
        }
        return cells;
    };
    if (options.tickets) {
        read_tickets(last_column(true), *options.tickets, reading);
    } else {
        settle_duplicates(reading, &layout);
    }
    if (options.pots) read_ranking(last_column(true), layout, reading);
    for (std::size_t i = options.never.size(); i-- > 0;) {
        read_nevers(last_column(false), options.never[i], reading);
    }
    if (!options.as_written) doubt_rule_columns(layout, reading);
}

}  // namespace coinwise::draw
