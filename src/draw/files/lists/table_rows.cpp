// The entries of a table, row by row.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "draw/entry_options.hpp"
#include "draw/files/likeness.hpp"
#include "draw/files/lists/dice_run.hpp"
#include "draw/files/lists/odd_rows.hpp"
#include "draw/files/lists/reading.hpp"
#include "draw/files/lists/row_filter.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {
namespace {

bool is_markdown_rule(const CsvRow& row) {
    return std::all_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
        return cell.find_first_not_of("-:+") == std::string::npos;
    });
}

/// Why a cell is no weight under either decimal mark, if it is not.
std::optional<std::string> weight_fault(const std::string& cell) {
    std::optional<std::string> fault;
    for (const char* settling_the_mark : {"0,0", "0.0"}) {
        try {
            read_weights({cell, settling_the_mark}, true, "", {});
            return std::nullopt;
        } catch (const Error& error) {
            fault = message_of(error);
        }
    }
    return fault->substr(0, fault->rfind(';'));
}

class TableRows {
public:
    TableRows(const TableLayout& layout, ListReading& reading)
        : layout_(layout),
          reading_(reading),
          entries_(reading.entries),
          doubts_(reading.doubts),
          heading_(likeness_key(name_in(layout.header))),
          person_columns_(person_columns(layout.header)) {}

    void read() {
        entries_.attributes.resize(layout_.attribute_columns.size());
        DiceRun run(layout_.sheet->text);
        CsvReader reader = layout_.reader(reading_.options);
        bool after_gap = false;
        for (CsvRow row; reader.next(row) && row.line < layout_.end_line;) {
            if (row.line <= layout_.header.line) continue;
            if (row.extent() == 0) {
                after_gap = !entries_.names.empty();
            } else if (!run.leaves_out(label_of(row), row.line, doubts_) &&
                       (layout_.separator != '|' || !is_markdown_rule(row))) {
                take(row, std::exchange(after_gap, false), run.is_found());
            }
        }
        filter_.finish();
        odd_rows_.finish(doubts_);
        if (layout_.weight_column) read_weight_column();
        warn_of_layout();
        for (const auto& cells : entries_.attributes) warn_of_values(cells);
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

    std::size_t surplus_cells(const CsvRow& row) const {
        return layout_.sheet->is_grid ? 0 : std::max(row.extent(), layout_.width) - layout_.width;
    }

    void take(const CsvRow& row, bool after_gap, bool is_word) {
        std::string name = name_in(row);
        warn_of_quotes(row);
        const bool is_excluded = reading_.exclusions.covers(name);
        if (!filter_.keeps(row, surplus_cells(row)) || is_excluded) return;
        if (const auto fault = fault_in(row, name, is_word)) return doubts_.add(row.line, *fault);

        if (!is_word) {
            odd_rows_.take(row, name, after_gap);
            warn_of_name(row, name);
        }
        entries_.names.push_back(std::move(name));
        entries_.lines.push_back(row.line);
        if (layout_.weight_column) weights_.emplace_back(row.cell(*layout_.weight_column));
        for (std::size_t i = 0; i < layout_.attribute_columns.size(); ++i) {
            entries_.attributes[i].emplace_back(row.cell(layout_.attribute_columns[i]));
        }
    }

    std::optional<std::string> fault_in(const CsvRow& row, const std::string& name, bool is_word) {
        if (row.open_quote) {
            doubts_.offer("mend the quotes");
            return "a cell opens with a quote but does not end with one";
        }
        if (surplus_cells(row) > 0) {
            doubts_.offer("put quotes round any cell that holds a separator");
            return "this row has more cells than the table's " + counted(layout_.width, "column");
        }
        if (name.empty()) {
            offer_filled(layout_.name_columns.front(), "an entry");
            return fmt::format("this row has {} but no entry", in_quotes(label_of(row)));
        }
        if (is_word) return std::nullopt;
        for (const std::size_t column : layout_.name_columns) {
            if (!is_spreadsheet_error(row.cell(column))) continue;
            doubts_.offer("let the spreadsheet work that cell out again");
            return in_quotes(row.cell(column)) + " is a spreadsheet's error, not an entry";
        }
        if (const auto text = placeholder_in(row, name)) {
            return in_quotes(*text) + " looks like a placeholder";
        }
        if (!entries_.names.empty() && is_subtotal(name, entries_.names.back())) {
            return in_quotes(name) + " looks like a total";
        }
        if (!heading_.empty() && likeness_key(name) == heading_) {
            return in_quotes(name) + " looks like the header again";
        }
        return std::nullopt;
    }

    /// A trial account shows by its name, whichever column the entries are.
    std::optional<std::string> placeholder_in(const CsvRow& row, const std::string& name) const {
        if (reads_as_placeholder(name)) return name;
        std::string_view before;
        for (const std::size_t column : person_columns_) {
            const std::string_view cell = row.cell(column);
            if (cell != name && reads_as_placeholder(cell) && cell.front() != '(') {
                return std::string(cell);
            }
            if (const std::string_view first = std::exchange(before, cell); !first.empty()) {
                std::string both = fmt::format("{} {}", first, cell);
                if (reads_as_placeholder(both)) return both;
            }
        }
        return std::nullopt;
    }

    void offer_filled(std::size_t column, std::string_view what) {
        const std::string test = layout_.column_name(column) + "!=";
        doubts_.offer(fmt::format("keep the rows that have {} with {}", what,
                                  mention_verbatim(option::where, test)));
    }

    void warn_of_quotes(const CsvRow& row) {
        if (row.stray_quote) {
            doubts_.warn(row.line, "a quote opens a cell here and closes in a later row",
                         "it was taken as text, and each line as a row");
        }
        if (row.may_hide_rows) {
            doubts_.warn(row.line, "a quote opens a cell here that takes in the next line",
                         "if that line is a row of its own, remove the quote");
        }
    }

    void warn_of_name(const CsvRow& row, const std::string& name) {
        for (const std::size_t column : layout_.name_columns) {
            if (std::count(row.broken_cells.begin(), row.broken_cells.end(), column) == 0) continue;
            doubts_.warn(row.line, in_quotes(name) + " spans several lines",
                         "it counts as one entry, so look for a stray quote or line break");
        }
        if (reads_as_vacancy(name)) {
            doubts_.suspect(row.line, in_quotes(name) + " may be a placeholder");
        }
        if (entries_.names.empty() && layout_.header.cells.empty() && may_be_heading(name)) {
            doubts_.suspect(row.line, in_quotes(name) + " may be a heading");
        }
    }

    void warn_of_values(const std::vector<std::string>& cells) {
        std::set<std::string> keys;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].size() < 2 || !cells[i].ends_with('.')) continue;
            if (keys.empty()) {
                for (const std::string& cell : cells) keys.insert(likeness_key(cell) + '.');
            }
            if (keys.contains(likeness_key(cells[i]))) {
                warn_of_full_stop(entries_.lines[i], cells[i], doubts_);
            }
        }
    }

    void warn_of_layout() {
        if (layout_.end_line != UINT64_MAX && !reading_.options.table) {
            doubts_.warn(layout_.end_line, "another table seems to start here, and is left out",
                         fmt::format("give {} if that is right",
                                     mention(option::table, std::to_string(layout_.number))));
        }
        if (layout_.uneven_line != 0) {
            doubts_.warn(layout_.uneven_line,
                         "this line may have several cells, though some have one",
                         layout_.width == 1 ? "each line was read whole"
                                            : "only its first was read, so put quotes round any "
                                              "entry that holds a separator");
        }
        for (const SheetText::Cell& cell : layout_.sheet->tall_cells) {
            if (cell.line <= layout_.header.line || cell.line >= layout_.end_line) continue;
            const std::vector<std::size_t>& columns = layout_.attribute_columns;
            if (std::count(columns.begin(), columns.end(), cell.column) == 0 &&
                std::none_of(layout_.tests.begin(), layout_.tests.end(),
                             [&](const auto& test) { return test.column == cell.column; })) {
                continue;
            }
            doubts_.warn(cell.line,
                         fmt::format("the cell under {} is merged with those below it",
                                     in_quotes(layout_.column_name(cell.column))),
                         "only the first row has its value, so unmerge it and fill it down");
        }
    }

    /// A stored number never ends in a decimal 0, so 1.250 in a workbook was typed as text.
    bool points_are_decimal() const {
        if (!layout_.sheet->is_grid) return layout_.separator == ',';
        return std::none_of(weights_.begin(), weights_.end(), [](const std::string& cell) {
            return cell.ends_with('0') && cell.find('.') != std::string::npos;
        });
    }

    /// Names every cell that is no weight, before any doubt about the column as a whole.
    void read_weight_column() {
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            if (!weights_[i].empty()) continue;
            doubts_.add(entries_.lines[i], in_quotes(entries_.names[i]) + " has no weight");
            offer_filled(*layout_.weight_column, "a weight");
            weights_[i] = "0";
        }
        try {
            entries_.weights =
                read_weights(weights_, points_are_decimal(), entries_.file, entries_.lines);
        } catch (const LimitError&) {
            throw;
        } catch (const Error&) {
            doubt_weights();
        }
    }

    void doubt_weights() {
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            const auto fault = is_digits(weights_[i]) ? std::nullopt : weight_fault(weights_[i]);
            if (!fault) continue;
            doubts_.add(entries_.lines[i], *fault);
            doubts_.offer("write each weight in digits, as in 0, 3 or 2.5");
            weights_[i] = "0";
        }
        if (!doubts_.any()) {
            read_weights(weights_, points_are_decimal(), entries_.file, entries_.lines);
        }
        try {
            read_weights(weights_, points_are_decimal(), "", {});
        } catch (const Error& error) {
            doubts_.object(0, message_of(error));
        }
    }

    const TableLayout& layout_;
    ListReading& reading_;
    Entries& entries_;
    Doubts& doubts_;
    std::string heading_;
    std::vector<std::size_t> person_columns_;
    RowFilter filter_{layout_, doubts_};
    OddRows odd_rows_{layout_};
    std::vector<std::string> weights_;
};

}  // namespace

void read_table(const TableLayout& layout, ListReading& reading) {
    TableRows(layout, reading).read();
    settle_duplicates(reading, &layout);
}

}  // namespace coinwise::draw
