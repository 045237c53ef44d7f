// The entries of a table, row by row.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/amount.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/odd_rows.hpp"
#include "draw/lists/reading.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

/// The rows that pass the tests of the option `where`.
class RowFilter {
public:
    explicit RowFilter(const TableLayout& layout) : layout_(layout) {
        for (const RowTest& test : layout.tests) {
            records_.push_back({&test, likeness_key(test.value)});
        }
    }

    /// A row whose cells may have slipped to the right is kept if they might pass.
    bool keeps(const CsvRow& row, std::size_t most_slip) {
        std::size_t failed = 0;
        for (TestRecord& record : records_) {
            record.passes = false;
            for (std::size_t slip = 0; slip <= most_slip; ++slip) {
                const bool is_equal = has_value(row, record.test->column + slip, record.key);
                record.was_seen = record.was_seen || is_equal;
                record.passes = record.passes || is_equal == record.test->equal;
            }
            failed += record.passes ? 0 : 1;
        }
        for (TestRecord& record : records_) {
            // The other values matter only where this test alone decides.
            const bool decides = failed == (record.passes ? 0 : 1);
            if (decides && record.passes != record.test->equal) note_other_value(row, record);
        }
        kept_any_ = kept_any_ || failed == 0;
        return failed == 0;
    }

    void finish(ListReading& reading) const {
        Names findings;
        for (const TestRecord& record : records_) {
            const RowTest& test = *record.test;
            const bool is_near = doubt_near_values(record, reading.doubts);
            if (record.was_seen || record.key.empty() || is_near) continue;
            findings.push_back(fmt::format(
                "no row has {} in the column {}{}", in_quotes(test.value), in_quotes(test.heading),
                record.examples.empty()
                    ? ""
                    : ", which holds " + some_quoted(record.examples, SIZE_MAX)));
        }
        if (!kept_any_ && !records_.empty()) {
            findings.insert(findings.begin(), mention(option::where) + " keeps no row");
            reading.doubts.add_unreadable(0, join(findings, "; "));
        } else if (!findings.empty()) {
            reading.warnings.push_back(join(findings, "; "));
        }
    }

private:
    struct OtherValue {
        std::string text;
        std::uint64_t line = 0;
        Nearness nearness = Nearness::none;
    };

    struct TestRecord {
        const RowTest* test;
        std::string key;
        bool passes = false;  // the latest row
        bool was_seen = false;
        std::set<std::string> known;  // the first many of the other values
        Names examples;               // the first few
        std::vector<OtherValue> near;
    };

    /// As it is shown, or as a workbook stores it.
    bool has_value(const CsvRow& row, std::size_t column, const std::string& key) const {
        if (likeness_key(row.cell(column)) == key) return true;
        const auto* cell = layout_.sheet->formatted_at({row.line, column});
        return cell != nullptr && likeness_key(cell->stored) == key;
    }

    void note_other_value(const CsvRow& row, TestRecord& record) const {
        constexpr std::size_t few = 8;
        constexpr std::size_t many = 10'000;
        const std::string text(row.cell(record.test->column));
        const std::string key = likeness_key(text);
        if (text.empty() || record.key.empty() || record.known.contains(key)) return;
        if (record.known.size() < many) record.known.insert(key);
        if (record.examples.size() < few) record.examples.push_back(text);

        Nearness how = nearness(record.test->value, text);
        const auto* cell = layout_.sheet->formatted_at({row.line, record.test->column});
        const auto wanted = read_amount(record.test->value, '.');
        const auto amount = read_amount(text, '.');
        if (wanted && amount) {
            how = wanted->size == amount->size && wanted->negative == amount->negative
                      ? Nearness::marks
                      : Nearness::none;
        } else if (how == Nearness::none && !is_digit(key.back()) &&
                   (key.starts_with(record.key) || record.key.starts_with(key))) {
            how = Nearness::part;
        }
        if (cell != nullptr && !cell->unshown_format.empty()) how = std::max(how, Nearness::part);
        if (how != Nearness::none && record.near.size() < many) {
            record.near.push_back({text, row.line, how});
        }
    }

    /// Beside the value itself, only a slip is near enough, and among names not even that.
    bool doubt_near_values(const TestRecord& record, Doubts& doubts) const {
        const RowTest& test = *record.test;
        Nearness least =
            contains(layout_.name_columns, test.column) ? Nearness::marks : Nearness::slip;
        if (!record.was_seen) least = Nearness::part;
        bool is_near = false;
        for (const OtherValue& other : record.near) {
            if (other.nearness < least) continue;
            is_near = true;
            const Remedy too = remedy("leave out " + in_quotes(other.text), option::where,
                                      test.heading + "!=" + other.text);
            doubts.add(
                other.line,
                fmt::format("{} under {} is not quite the {} that {} names", in_quotes(other.text),
                            in_quotes(test.heading), in_quotes(test.value), mention(option::where)),
                test.equal ? Remedies{} : Remedies{too});
        }
        return is_near;
    }

    const TableLayout& layout_;
    std::vector<TestRecord> records_;
    bool kept_any_ = false;
};

/// Rows in which a separator that lacks its quotes may have cut a cell in two.
class CutCells {
public:
    explicit CutCells(const TableLayout& layout) : layout_(layout) {
        for (const auto* columns : {&layout.name_columns, &layout.attribute_columns}) {
            for (const std::size_t column : *columns) last_read_ = std::max(last_read_, column);
        }
        for (const RowTest& test : layout.tests) last_read_ = std::max(last_read_, test.column);
        last_read_ = std::max(last_read_, layout.weight_column.value_or(0));
    }

    void take(const CsvRow& row) {
        ++widths_[row.cells.size()];
        if (row.cells.size() > layout_.width && row.extent() > last_read_ + 1) {
            wide_rows_.emplace_back(row.line, row.cells.size());
        }
        if (layout_.separator != ',' || !layout_.weight_column) return;
        const std::string_view weight = row.cell(*layout_.weight_column);
        const std::string_view next = row.cell(*layout_.weight_column + 1);
        const std::string_view group = next.substr(0, next.find('.'));
        if (!is_digits(group)) {
            words_next_ += next.empty() ? 0 : 1;
            return;
        }
        are_all_thousands_ = are_all_thousands_ && group.size() == 3;
        wide_rows_.emplace_back(row.line, row.cells.size());
        if (!weight.empty() && is_digit(weight.back()) && ++figures_next_ <= most_kept) {
            cut_weights_.emplace_back(row.line, fmt::format("{},{}", weight, next));
        }
    }

    void finish(Doubts& doubts) const {
        if (widths_.empty()) return;
        const auto usual = std::max_element(widths_.begin(), widths_.end(),
                                            [](auto a, auto b) { return a.second < b.second; });
        // Digits after a weight are the rest of it, unless their column is one of figures.
        if (2 * figures_next_ <= usual->second + 1 &&
            (are_all_thousands_ || figures_next_ <= words_next_)) {
            for (const auto& [line, text] : cut_weights_) {
                doubts.add(
                    line, "the weight may be " + in_quotes(text) + ", which needs quotes round it");
            }
        }
        const std::size_t most =
            std::max(usual->first, std::min(layout_.width, widths_.rbegin()->first));
        for (const auto& [line, cells] : wide_rows_) {
            if (cells <= most || !doubts.about(line).empty()) continue;
            doubts.add(line, fmt::format("this row has {} cells and others have {}, so a cell that "
                                         "holds a separator may need quotes round it",
                                         cells, usual->first));
        }
    }

private:
    static constexpr std::size_t most_kept = 1000;

    const TableLayout& layout_;
    std::size_t last_read_ = 0;
    std::map<std::size_t, std::size_t> widths_;  // how many rows have so many cells
    std::vector<std::pair<std::uint64_t, std::size_t>> wide_rows_;  // line and cells
    std::vector<std::pair<std::uint64_t, std::string>> cut_weights_;

    // Of the column after the weights.
    std::size_t figures_next_ = 0;
    std::size_t words_next_ = 0;
    bool are_all_thousands_ = true;
};

bool is_markdown_rule(const CsvRow& row) {
    return all_of(row.cells, [](const std::string& cell) {
        return cell.find_first_not_of("-:+") == std::string::npos;
    });
}

/// Those that may say who has a ticket: the entry's own if it is of several, or else by heading.
std::vector<std::size_t> holder_columns(const TableLayout& layout) {
    std::vector<std::size_t> columns = person_columns(layout.header);
    const auto is_person = [&](std::size_t one) { return contains(columns, one); };
    if (all_of(layout.name_columns, is_person)) return {};
    if (layout.name_columns.size() > 1) return layout.name_columns;
    for (std::size_t i = 0; i < layout.header.cells.size(); ++i) {
        if (heads_holders(layout.header.cells[i])) columns.push_back(i);
    }
    std::erase(columns, layout.name_columns.front());
    return columns;
}

class TableRows {
public:
    TableRows(const TableLayout& layout, ListReading& reading)
        : layout_(layout), reading_(reading) {}

    void read() {
        for (const std::string& name : reading_.options.attributes) {
            entries_.attributes.emplace_back(name, Names());
        }
        DiceRun run(sheet_.text);
        is_judged_ = !run.is_found() && !reading_.options.as_written;
        CsvReader reader = layout_.reader(reading_.options);
        bool after_gap = false;
        for (CsvRow row; reader.next(row) && row.line < layout_.end_line;) {
            if (row.line <= layout_.header.line) continue;
            const bool is_continued = fill_from_merges(row);
            if (row.extent() == 0 && !is_continued) {
                after_gap = !entries_.names.empty();
                odd_names_.note_gap();
            } else if (!is_continued && !run.leaves_out(label_of(row), row.line, doubts_) &&
                       (layout_.separator != '|' || !is_markdown_rule(row))) {
                odd_names_.note_row(row.line);
                take(row, std::exchange(after_gap, false));
            }
        }
        filter_.finish(reading_);
        cut_cells_.finish(doubts_);
        doubt_unheld();
        odd_rows_.finish();
        if (is_judged_) odd_names_.finish(&layout_);
    }

private:
    std::string name_in(const CsvRow& row) const {
        std::string name;
        for (const std::size_t column : layout_.name_columns) {
            if (!name.empty() && !row.cell(column).empty()) name += ' ';
            name += row.cell(column);
        }
        return name;
    }

    /// A merged cell gives its text to each row that it covers, but a weight only to the first.
    /// True if the row is just more of the entry above it, with nothing that the draw reads.
    bool fill_from_merges(CsvRow& row) {
        if (sheet_.merges.empty()) return false;
        const auto merge_from_above = [&](std::size_t column) -> const SheetText::Merge* {
            const auto found = merges_.at(sheet_, {row.line, column});
            return found && sheet_.merges[*found].first.line < row.line ? &sheet_.merges[*found]
                                                                        : nullptr;
        };
        std::vector<std::size_t> columns = layout_.attribute_columns;
        for (const RowTest& test : layout_.tests) columns.push_back(test.column);
        const auto& names = layout_.name_columns;
        if (all_of(names, merge_from_above)) {
            if (layout_.weight_column) columns.push_back(*layout_.weight_column);
            return merge_from_above(names.front())->first.line <= layout_.header.line ||
                   all_of(columns, [&](std::size_t one) { return row.cell(one).empty(); });
        }
        if (name_in(row).empty()) return false;
        columns.insert(columns.end(), names.begin(), names.end());
        for (const std::size_t column : columns) {
            const auto found = merges_.at(sheet_, {row.line, column});
            if (!found) continue;
            const SheetText::Merge& merge = sheet_.merges[*found];
            const bool is_of_name = contains(names, merge.first.column);
            if (merge.first.line <= layout_.header.line ||
                (is_of_name && merge.first.column != column)) {
                continue;
            }
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = merge.text;
        }
        return false;
    }

    void take(const CsvRow& row, bool after_gap) {
        std::string name = name_in(row);
        const std::size_t surplus =
            sheet_.is_grid ? 0 : std::max(row.extent(), layout_.width) - layout_.width;
        doubt_quotes(row);
        const bool is_excluded = reading_.exclusions.covers(name);
        if (!filter_.keeps(row, surplus) || is_excluded || reading_.hides(sheet_, row.line, name)) {
            return;
        }
        if (name.empty()) {
            const std::string heading = layout_.column_name(layout_.name_columns.front());
            doubts_.add_row(row.line,
                            fmt::format("this row has {} but no entry", in_quotes(label_of(row))),
                            heading + "!=");
            return;
        }
        if (surplus > 0) {
            doubts_.add(row.line,
                        fmt::format("this row has more cells than the table's {}, so a cell that "
                                    "holds a separator may need quotes round it",
                                    counted(layout_.width, "column")));
        }
        if (!sheet_.is_grid) cut_cells_.take(row);
        if (is_judged_) judge(row, name, after_gap);
        entries_.names.push_back(std::move(name));
        entries_.lines.push_back(row.line);
        if (layout_.weight_column) {
            const auto* cell = sheet_.formatted_at({row.line, *layout_.weight_column});
            entries_.weights.emplace_back(cell != nullptr ? cell->stored
                                                          : row.cell(*layout_.weight_column));
        }
        for (std::size_t i = 0; i < layout_.attribute_columns.size(); ++i) {
            entries_.attributes[i].second.emplace_back(row.cell(layout_.attribute_columns[i]));
        }
    }

    void doubt_quotes(const CsvRow& row) {
        if (row.open_quote) {
            doubts_.add(row.line, "a cell opens with a quote but does not end with one");
        } else if (row.stray_quote) {
            doubts_.add(
                row.line,
                "a quote opens a cell here and closes in a later row, so it may be mere text");
        } else if (row.may_hide_rows) {
            doubts_.add(row.line,
                        "a quote opens a cell here that takes in the lines below, so remove it if "
                        "they are rows of their own");
        }
    }

    void judge(const CsvRow& row, const std::string& name, bool after_gap) {
        for (const std::size_t column : layout_.name_columns) {
            reading_.doubt_format(sheet_.formatted_at({row.line, column}));
            if (is_spreadsheet_error(row.cell(column))) {
                doubts_.add_odd(row.line, row.cell(column), "is a spreadsheet's error");
            }
            if (contains(row.broken_cells, column)) {
                doubts_.add(row.line,
                            in_quotes(name) + " spans several lines, so it may be several entries");
            }
        }
        if (const auto text = placeholder_in(row)) {
            doubts_.add_odd(row.line, *text, "looks like a placeholder");
        }
        if (!entries_.names.empty() && is_subtotal(name, entries_.names.back())) {
            doubts_.add_odd(row.line, name, "looks like a total");
        }
        if (!heading_.empty() && likeness_key(name) == heading_) {
            doubts_.add_odd(row.line, name, "looks like the header again");
        }
        const auto merge = merges_.at(sheet_, {row.line, layout_.name_columns.front()});
        if (merge && layout_.width > 1 && row.filled_cells() == 1 &&
            sheet_.merges[*merge].last.column + 1 >= layout_.width) {
            doubts_.add_odd(row.line, name,
                            "is merged across the table, as a title or a note would be");
        }
        note_holder(row, name);
        if (row.filled_cells() > 1) odd_names_.note_cells(entries_.names.size());
        if (layout_.width > 1) odd_rows_.take(row, name, after_gap);
    }

    /// A trial account shows by its name, whichever column the entries are.
    std::optional<std::string> placeholder_in(const CsvRow& row) const {
        std::string_view before;
        for (const std::size_t column : person_columns_) {
            const std::string_view cell = row.cell(column);
            if (reads_as_placeholder(cell) && cell.front() != '(') return std::string(cell);
            if (const std::string_view first = std::exchange(before, cell); !first.empty()) {
                std::string both = fmt::format("{} {}", first, cell);
                if (reads_as_placeholder(both)) return both;
            }
        }
        return std::nullopt;
    }

    /// An entry that is only a number may be an unsold ticket, if other rows say who has theirs.
    void note_holder(const CsvRow& row, const std::string& name) {
        if (holder_columns_.empty()) return;
        const auto is_vacant = [&](std::size_t column) {
            return row.cell(column).empty() || vacancy_in(row.cell(column)) != Odds::none;
        };
        const auto vacant = std::find_if(holder_columns_.begin(), holder_columns_.end(), is_vacant);
        const bool is_held =
            vacant == holder_columns_.end() || !without_numbers(name).empty() ||
            (layout_.name_columns.size() == 1 && !all_of(holder_columns_, is_vacant));
        is_any_held_ = is_any_held_ || is_held;
        if (is_held) return;
        unheld_.push_back({entries_.names.size(), *vacant, std::string(row.cell(*vacant))});
    }

    void doubt_unheld() {
        if (!is_any_held_) return;
        for (const auto& [entry, column, cell] : unheld_) {
            const std::string heading = layout_.column_name(column);
            doubts_.add_odd(
                entries_.lines[entry], entries_.names[entry],
                fmt::format("has {} under {}", cell.empty() ? "nobody" : in_quotes(cell),
                            in_quotes(heading)),
                fmt::format("{}!={}", heading, cell));
        }
    }

    struct Unheld {
        std::size_t entry;
        std::size_t column;
        std::string cell;
    };

    const TableLayout& layout_;
    const SheetText& sheet_ = *layout_.sheet;
    ListReading& reading_;
    List& entries_ = reading_.entries;
    Doubts& doubts_ = reading_.doubts;
    std::string heading_ = likeness_key(name_in(layout_.header));
    std::vector<std::size_t> person_columns_ = person_columns(layout_.header);
    std::vector<std::size_t> holder_columns_ = holder_columns(layout_);
    bool is_judged_ = true;
    MergeFinder merges_;
    RowFilter filter_{layout_};
    CutCells cut_cells_{layout_};
    OddRows odd_rows_{layout_, doubts_};
    OddNames odd_names_{reading_};
    std::vector<Unheld> unheld_;
    bool is_any_held_ = false;
};

}  // namespace

void read_table(const TableLayout& layout, ListReading& reading) {
    TableRows(layout, reading).read();
    read_columns(layout, reading);
}

}  // namespace coinwise::draw
