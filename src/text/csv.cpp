#include "text/csv.hpp"

#include <algorithm>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace coinwise {
namespace {

bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

/// Whether the `lines` of a row of so many cells could be rows themselves: all have as many
/// separators, or an inner one has just those of a wide row.
bool could_be_rows(std::string_view lines, char separator, std::size_t cells) {
    std::vector<std::size_t> counts;
    for (const std::string_view line : split(lines, "\n")) {
        counts.push_back(std::count(line.begin(), line.end(), separator) + 1);
    }
    if (counts.size() < 2) return false;
    if (cells > 2 && std::count(counts.begin() + 1, counts.end() - 1, cells) > 0) return true;
    return counts[0] >= std::max<std::size_t>(cells, 2) &&
           std::count(counts.begin(), counts.end(), counts[0]) == std::ssize(counts);
}

}  // namespace

std::size_t CsvRow::filled_cells() const {
    return std::count_if(cells.begin(), cells.end(), [](const auto& one) { return !one.empty(); });
}

std::size_t CsvRow::extent() const {
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].empty()) --count;
    return count;
}

std::string_view CsvRow::cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
}

std::string_view CsvReader::until_separator() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n') ++end;
    const std::string_view text = rest_.substr(0, end);
    rest_.remove_prefix(end);
    return text;
}

/// From just after the opening quote to just after the closing one. False if there is none.
bool CsvReader::read_quoted(std::string& cell, bool may_span_lines) {
    while (true) {
        const std::size_t quote = may_span_lines ? rest_.find('"') : rest_.find_first_of("\"\n");
        if (quote == std::string_view::npos || rest_[quote] != '"') return false;
        cell += rest_.substr(0, quote);
        rest_.remove_prefix(quote + 1);
        if (!rest_.starts_with('"')) return true;
        cell += '"';
        rest_.remove_prefix(1);
    }
}

std::string CsvReader::read_cell(CsvRow& row, bool quotes_span_lines) {
    const std::string_view start = rest_;
    const std::string_view plain = trim(until_separator());
    // Spreadsheets keep leading zeros by writing ="007".
    if (!plain.starts_with('"') && !plain.starts_with("=\"")) return std::string(plain);

    const std::string_view after_plain = rest_;
    rest_ = start.substr(start.find('"') + 1);
    std::string cell;
    const bool is_closed = read_quoted(cell, quotes_span_lines);
    const bool closes_within = is_closed && rest_.size() >= after_plain.size();
    if (is_closed && trim(until_separator()).empty()) {
        line_ += std::count(cell.begin(), cell.end(), '\n');
        return std::string(trim(cell));
    }
    // The quote is part of the text, as in "Big" Al. Text with tabs is often not quoted at all.
    if (!closes_within && separator_ != '\t') row.open_quote = true;
    rest_ = after_plain;
    return std::string(plain);
}

void CsvReader::read_row(CsvRow& row, bool quotes_span_lines) {
    row.cells.clear();
    row.broken_cells.clear();
    row.line = line_++;
    row.open_quote = false;
    row.stray_quote = !quotes_span_lines;
    row.may_hide_rows = false;
    for (bool more = true; more;) {
        require_within(row.cells.size() + 1, limits::list_columns, "columns in a row");
        std::string cell = read_cell(row, quotes_span_lines);
        if (std::any_of(cell.begin(), cell.end(), is_line_break)) {
            row.broken_cells.push_back(row.cells.size());
        }
        std::replace_if(
            cell.begin(), cell.end(), [](char c) { return is_line_break(c) || c == '\t'; }, ' ');
        row.cells.push_back(std::move(cell));
        more = !rest_.empty() && rest_.front() != '\n';
        if (!rest_.empty()) rest_.remove_prefix(1);
    }
}

bool CsvReader::next(CsvRow& row) {
    while (!rest_.empty()) {
        const CsvReader start = *this;
        read_row(row, true);
        if (line_ > row.line + 1) {
            const auto lines = start.rest_.substr(0, start.rest_.size() - rest_.size());
            row.may_hide_rows = could_be_rows(lines, separator_, row.cells.size());
        }
        // An address may well hold commas on each of its lines, but hardly tabs.
        if (row.may_hide_rows && separator_ == '\t') {
            *this = start;
            read_row(row, false);
        }
        if (!std::binary_search(skipped_.begin(), skipped_.end(), row.line)) return true;
    }
    return false;
}

}  // namespace coinwise
