#include "draw/lists/odd_rows.hpp"

#include <algorithm>
#include <map>

#include <utility>

#include "base/text.hpp"

namespace coinwise::draw {
namespace {

constexpr std::size_t most_noted = 500;

bool may_be_numbered(std::string_view name) {
    return has_digit(name) &&
           (name.find(' ') != std::string::npos || name.find('\t') != std::string::npos);
}
bool is_in_capitals(std::string_view text) {
    return text.size() >= 4 &&
           all_of(text, [](char c) { return (c >= 'A' && c <= 'Z') || c == ' '; });
}

}  // namespace

void OddNames::note_row(std::uint64_t line) {
    if (std::exchange(after_gap_, false) && stretches_.size() < most_noted) {
        stretches_.push_back({line});
    }
    ++stretches_.back().rows;
}

void OddNames::finish(const TableLayout* layout) {
    if (names_.empty() || reading_.options.as_written) return;
    check_each();
    check_vacancies(layout);
    check_summaries();
    check_remarks();
    if (has_cells_.empty()) check_edges(layout != nullptr && !layout->header.cells.empty());
}

void OddNames::check_each() {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        const std::string& name = names_[i];
        if (is_spreadsheet_error(name)) doubt(i, "is a spreadsheet's error");
        if (reads_as_placeholder(name)) doubt(i, "looks like a placeholder");
        if (name.find_first_not_of(",;") == std::string::npos) {
            doubt(i, "looks like an empty row of a table");
        }
    }
}

/// "Free" may be a name, but hardly twice, beside a ticket's number, or in capitals among others.
void OddNames::check_vacancies(const TableLayout* layout) {
    std::map<std::string, std::vector<std::size_t>> suspects;
    std::size_t numbered = 0;
    std::vector<std::size_t> bare_numbers;
    for (std::size_t i = 0; i < names_.size(); ++i) {
        const std::string& name = names_[i];
        const bool has_number = may_be_numbered(name);
        const std::string holder = has_number ? without_numbers(name) : "";
        const std::string& text = has_number ? holder : name;
        numbered += is_digit(name[0]) && !holder.empty() ? 1 : 0;
        if (is_digit(name[0]) && !has_number && bare_numbers.size() < most_noted &&
            kind_of(name) == CellKind::figure) {
            bare_numbers.push_back(i);
        }
        if (vacancy_in(text) != Odds::none || is_in_capitals(holder)) suspects[text].push_back(i);
    }
    const auto in_capitals = std::count_if(suspects.begin(), suspects.end(), [](const auto& one) {
        return is_in_capitals(one.first);
    });
    for (const auto& [text, entries] : suspects) {
        const Odds odds = vacancy_in(text);
        const bool shouts = is_in_capitals(text) && in_capitals == 1 &&
                            entries.size() < names_.size() &&
                            !is_in_capitals(names_[(entries.back() + 1) % names_.size()]);
        const bool is_telling = entries.size() > 1 || shouts || text != names_[entries[0]];
        const bool is_vacant = odds == Odds::none
                                   ? shouts && entries.size() > 2 && numbered == names_.size()
                                   : odds == Odds::sure || is_telling;
        if (!is_vacant) continue;
        const std::string test =
            layout == nullptr ? "" : layout->column_name(layout->name_columns.back()) + "!=" + text;
        for (const std::size_t entry : entries) {
            doubt(entry, "looks like a place that nobody has taken", test);
        }
    }
    if (numbered < 2 || numbered + bare_numbers.size() < names_.size()) return;
    for (const std::size_t entry : bare_numbers) doubt(entry, "is a number with no name beside it");
}

/// A list of words may hold "total" anywhere, but not where a footer would be.
void OddNames::check_summaries() {
    constexpr std::size_t edge = 3;
    const std::size_t count = names_.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (i >= edge && i + edge < count) i = count - edge;
        if (!is_alone(i)) continue;
        const Summary summary = summary_in(names_[i]);
        const bool is_last = i + 1 == count;
        const bool has_figure = is_digit(names_[i].back());
        if (is_last && opens_as_total(names_[i])) {
            doubt(i, "looks like a total");
        } else if (summary == Summary::phrase ||
                   (is_last && count > 1 &&
                    summary >= (has_figure ? Summary::hint : Summary::word))) {
            doubt(i, "looks like a summary");
        }
    }
}

/// A remark stands out only among entries that are not worded like it, as titles of books may be.
void OddNames::check_remarks() {
    constexpr std::size_t most_read = 10'000;  // further on, only punctuation is looked at
    const std::set<std::size_t> outer = outer_entries();
    std::vector<std::size_t> sure;
    std::vector<std::size_t> likely;
    bool are_usual = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
        if (i >= most_read && !is_marked_as_remark(names_[i]) && !outer.contains(i)) continue;
        const Odds odds = remark_in(names_[i]);
        if (odds == Odds::sure) sure.push_back(i);
        if (odds != Odds::may) continue;
        likely.push_back(i);
        are_usual = are_usual || (!outer.contains(i) && split(names_[i]).size() < 6);
    }
    if (2 * sure.size() > names_.size()) return;
    if (!are_usual && 2 * likely.size() < names_.size()) {
        sure.insert(sure.end(), likely.begin(), likely.end());
    }
    for (const std::size_t entry : sure) {
        if (is_alone(entry) || is_marked_as_remark(names_[entry])) {
            doubt(entry, "looks like a title or a note");
        }
    }
}

/// Where titles and notes stand: at the ends, after a blank row, and in short blocks.
std::set<std::size_t> OddNames::outer_entries() const {
    constexpr std::size_t edge = 3;
    const std::size_t count = names_.size();
    const auto is_remark = [&](std::size_t entry) {
        return remark_in(names_[entry]) != Odds::none;
    };
    std::set<std::size_t> outer;
    for (std::size_t i = 0; i < std::min(edge, count) && is_remark(i); ++i) outer.insert(i);
    for (std::size_t i = 1; i <= std::min(edge, count) && is_remark(count - i); ++i) {
        outer.insert(count - i);
    }
    if (stretches_.size() < 2 || 2 * stretches_.size() > count) return outer;
    for (const Stretch& block : stretches_) {
        const auto entry = reading_.entry_on(block.first_line);
        for (std::size_t i = 0; entry && i < (block.rows <= edge ? block.rows : 1); ++i) {
            outer.insert(*entry + i);
        }
    }
    return outer;
}

/// A first or last line that alone is set apart, or is words among numbers or addresses.
void OddNames::check_edges(bool has_header) {
    const std::size_t count = names_.size();
    if (count < 3) return;
    if (!has_header && may_be_heading(names_[0])) doubt(0, "looks like a header");
    if (!has_header && names_[1].size() >= 3 &&
        names_[1].find_first_not_of("-_=") == std::string::npos) {
        doubt(0, "looks like a title");
    }
    const auto is_long = [](const Stretch& block) { return block.rows > 1; };
    if (stretches_.size() <= 3 &&
        std::count_if(stretches_.begin(), stretches_.end(), is_long) == 1) {
        for (const Stretch& block : stretches_) {
            const auto entry = reading_.entry_on(block.first_line);
            if (entry && !is_long(block) && (*entry > 0 || !has_header)) {
                doubt(*entry, "is set apart as a title or a note would be");
            }
        }
    }
    const CellKind usual = kind_of(names_[1]);
    const auto is_usual = [&](const std::string& name) { return kind_of(name) == usual; };
    if (count < 4 || !std::all_of(names_.begin() + 1, names_.end() - 1, is_usual)) return;
    for (const std::size_t entry : {std::size_t{0}, count - 1}) {
        const std::string& name = names_[entry];
        // "12b" may well be a ticket among others.
        const bool is_label =
            is_datum(usual) && kind_of(name) == CellKind::words && !without_numbers(name).empty();
        const bool is_count = usual == CellKind::words && name == std::to_string(count - 1);
        if (is_label || is_count) doubt(entry, "is unlike the other lines");
    }
}

std::string_view label_of(const CsvRow& row) {
    return *std::find_if(row.cells.begin(), row.cells.end(),
                         [](const std::string& cell) { return !cell.empty(); });
}

bool OddRows::Row::has_more_words() const {
    return std::count_if(kinds.begin(), kinds.end(),
                         [](CellKind kind) { return kind >= CellKind::email; }) > 1;
}

void OddRows::describe(const CsvRow& cells, std::string_view name, Row& row) {
    row.line = cells.line;
    row.filled = cells.filled_cells();
    row.text = name;
    row.summary = summary_in(name);
    if (const std::string_view label = label_of(cells); label != name) {
        const Summary summary = summary_in(label);
        const bool says_more = row.summary < Summary::word && summary >= Summary::word;
        if (says_more) row.summary = summary;
        if (says_more || reads_as_total(label)) row.text = label;
    }
    row.is_total = reads_as_total(row.text);
    row.is_set_apart = row.place == 0 && layout_.header.cells.empty() && cells.cells.size() == 1 &&
                       !layout_.sheet->is_grid;
    row.is_sum = false;
    row.echoes = 0;
    row.kinds.resize(cells.extent());
    columns_.resize(std::max(columns_.size(), row.kinds.size()));
    for (std::size_t i = 0; i < row.kinds.size(); ++i) {
        const std::string& cell = cells.cells[i];
        CellKind& kind = row.kinds[i] = kind_of(cell);
        if (kind == CellKind::words && cell == layout_.header.cell(i)) ++row.echoes;
        Column& column = columns_[i];
        // Among figures, "n/a" is a blank. It is not worth asking in a column of many words.
        if (kind == CellKind::words && column.kinds[static_cast<std::size_t>(kind)] < most_noted &&
            stands_for_blank(cell)) {
            kind = CellKind::blank;
        }
        ++column.kinds[static_cast<std::size_t>(kind)];
        if (const std::uint64_t number = to_count(cell).value_or(0); number > 0) {
            row.is_sum = row.is_sum || (column.summed++ >= 4 && number == column.sum);
            column.sum += number;
        }
    }
}

void OddRows::take(const CsvRow& row, std::string_view name, bool after_gap) {
    Row& last = last_[rows_ % edge_rows];
    last.place = rows_++;
    describe(row, name, last);
    last.is_set_apart = last.is_set_apart || after_gap;
    if (last.is_total || last.summary != Summary::none) summaries_.push_back(last);
    if (!last.is_total && last.summary < Summary::word) {
        if (last.filled > 1) fewest_filled_ = std::min(fewest_filled_, last.filled);
        if (last.filled == 1 && lone_cells_.size() < most_noted) lone_cells_.push_back(last);
    }
    if (last.echoes > 0 && echoes_.size() < most_noted) echoes_.push_back(last);
    if (first_.size() < edge_rows) first_.push_back(last);
    if (after_gap && after_gaps_.size() < edge_rows) after_gaps_.push_back(last);
}

void OddRows::check_further_headers() const {
    const auto doubt_header = [&](const Row& row) { doubt(row, "looks like a further header"); };
    // A survey may follow its header with the questions in full, and then with their codes in JSON.
    const auto codes = std::find_if(first_.begin(), first_.end(), [](const Row& row) {
        return row.text.starts_with("{\"ImportId\"");
    });
    if (codes != first_.end()) std::for_each(first_.begin(), codes + 1, doubt_header);
    // "Paid" under "Paid" is an answer if rows that head nothing have it too.
    const auto may_head = [](const Row& row) {
        return row.is_set_apart || remark_in(row.text) != Odds::none;
    };
    if (all_of(echoes_, may_head)) std::for_each(echoes_.begin(), echoes_.end(), doubt_header);
}

// The rows of a `block` are neighbours, and vouch for each other. A list of words may hold "total"
// or "median" anywhere, so a word alone is not enough.
void OddRows::check_summaries(std::span<const Row> block) const {
    const std::size_t fewest = lone_cells_.empty() ? std::min(fewest_filled_, layout_.width) : 1;
    const bool is_low = block.back().place + edge_rows >= rows_;
    const auto is_sure = [&](const Row& row) {
        const bool is_sparse = row.filled < fewest;
        // A pupil may be called Mean, but then has more than figures beside the name.
        const bool is_personal = !is_sparse && row.has_more_words();
        if (is_personal && !row.is_total) return row.summary == Summary::phrase;
        return (row.is_total && (is_low || is_sparse || layout_.weight_column)) ||
               row.summary == Summary::phrase ||
               (row.summary >= Summary::word && (is_sparse || is_low));
    };
    const auto first_sure = std::find_if(block.begin(), block.end(), is_sure);
    if (first_sure == block.end()) return;
    for (auto row = block.begin(); row != block.end(); ++row) {
        // Max may be the last pupil above a total, but hardly above a mean.
        const bool is_vouched_for = row->summary >= Summary::hint || opens_as_total(row->text) ||
                                    (is_low && (row > first_sure || block.size() > 2));
        if (is_sure(*row) || is_vouched_for) {
            doubt(*row, row->is_total ? "looks like a total" : "looks like a summary");
        }
    }
}

/// A name with nothing beside it, where all the other rows have much more.
void OddRows::check_lone_cells() const {
    if (fewest_filled_ == SIZE_MAX || lone_cells_.empty()) return;
    const bool are_rare = 3 * lone_cells_.size() < rows_;
    const bool head_sections = lone_cells_.front().place == 0;
    bool seen_entry = false;  // one that has nothing beside its name, so that others may not either
    std::optional<std::size_t> note;
    for (const Row& row : lone_cells_) {
        const bool follows_note = note && *note + 1 == row.place && *note > 0;
        const bool is_at_edge = head_sections || rows_ - row.place <= lone_cells_.size();
        if (!seen_entry && (row.is_set_apart || follows_note)) {
            note = row.place;
            doubt(row, "looks like a title or a note");
            continue;
        }
        seen_entry = true;
        if (are_rare && fewest_filled_ >= (is_at_edge ? 3 : 4)) {
            doubt(row, "stands alone in its row, as a title or a note would");
        }
    }
}

/// By the columns in which all but the `outer` rows have one kind of cell.
bool OddRows::is_unlike(const Row& row, const Rows& outer) const {
    const auto kind_in = [](const Row& one, std::size_t column) {
        return column < one.kinds.size() ? one.kinds[column] : CellKind::blank;
    };
    std::size_t data = 0;   // columns of figures or addresses
    std::size_t other = 0;  // those in which this row has something else
    std::size_t missing = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        std::array<std::size_t, 4> counts = columns_[column].kinds;
        for (const Row* one : outer) --counts[static_cast<std::size_t>(kind_in(*one, column))];
        const auto full = std::find(counts.begin() + 1, counts.end(), rows_ - outer.size());
        if (full == counts.end()) continue;
        const auto usual = static_cast<CellKind>(full - counts.begin());
        const CellKind kind = kind_in(row, column);
        data += is_datum(usual) ? 1 : 0;
        missing += kind == CellKind::blank ? 1 : 0;
        other += is_datum(usual) && kind != CellKind::blank && kind != usual ? 1 : 0;
    }
    // Blanks, or one "absent" among marks, are common enough in a true entry's row.
    const bool is_remark = remark_in(row.text) != Odds::none ||
                           (row.summary >= Summary::hint && missing > 1 && !row.has_more_words());
    const bool heads_all =
        row.place < edge_rows && other == data && other > (row.place == 0 && rows_ > 3 ? 0 : 1);
    return heads_all || (other > 0 && missing > 0) || (is_remark && other + missing > 0);
}

/// So many rows at each end are judged together, since two odd ones would hide each other.
void OddRows::check_edges(std::size_t top, std::size_t bottom) const {
    if (top + bottom >= rows_) return;
    std::vector<Rows> groups(2);
    for (std::size_t i = 0; i < top; ++i) groups[0].push_back(&first_[i]);
    for (std::size_t i = 0; i < bottom; ++i) groups[1].push_back(&from_last(i));
    for (const Row& row : after_gaps_) {
        if (row.place >= top && row.place + bottom < rows_) groups.push_back({&row});
    }
    Rows outer;
    for (const Rows& group : groups) outer.insert(outer.end(), group.begin(), group.end());
    if (rows_ - outer.size() <= std::max({std::size_t{1}, top, bottom})) return;
    for (const Rows& group : groups) {
        if (!all_of(group, [&](const Row* row) { return is_unlike(*row, outer); })) {
            continue;
        }
        for (const Row* row : group) {
            doubts_.add_row(row->line,
                            "the row of " + in_quotes(row->text) + " is unlike the others");
        }
    }
}

void OddRows::finish() const {
    if (rows_ == 0) return;
    check_further_headers();
    for (std::size_t start = 0, end = 1; start < summaries_.size(); start = end++) {
        while (end < summaries_.size() && summaries_[end].place == summaries_[end - 1].place + 1) {
            ++end;
        }
        check_summaries(std::span(summaries_).subspan(start, end - start));
    }
    if (const Row& last = from_last(0); opens_as_total(last.text) || last.is_sum) {
        doubt(last, "looks like a total");
    }
    if (layout_.header.cells.empty() && may_be_heading(first_[0].text)) {
        doubt(first_[0], "looks like a header");
    }
    check_lone_cells();
    for (std::size_t top = 0; top <= edge_rows; ++top) {
        for (std::size_t bottom = 0; bottom <= edge_rows; ++bottom) check_edges(top, bottom);
    }
}

}  // namespace coinwise::draw
