// Rows that may be no entries: titles, notes, summaries and places that nobody has taken. Most can
// be judged only beside all the others.
#pragma once

#include <array>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "draw/lists/reading.hpp"
#include "draw/lists/words.hpp"

namespace coinwise::draw {

/// Judges the entries by their own text and by the blank rows among them.
class OddNames {
public:
    explicit OddNames(ListReading& reading) : reading_(reading), names_(reading.entries.names) {}

    /// For each blank row and each filled one, whether or not it gives an entry.
    void note_gap() { after_gap_ = true; }
    void note_row(std::uint64_t line);

    /// For an entry that has other cells beside it, and so is no mere line of text.
    void note_cells(std::size_t entry) {
        has_cells_.resize(entry + 1);
        has_cells_.back() = true;
    }

    /// `layout` is null for a plain list.
    void finish(const TableLayout* layout);

private:
    struct Stretch {
        std::uint64_t first_line = 0;
        std::size_t rows = 0;
    };

    bool is_alone(std::size_t entry) const {
        return entry >= has_cells_.size() || !has_cells_[entry];
    }
    void doubt(std::size_t entry, std::string_view what, const std::string& test = {}) {
        reading_.doubts.add_odd(reading_.entries.lines[entry], names_[entry], what, test);
    }
    void check_each();
    void check_vacancies(const TableLayout* layout);
    void check_summaries();
    void check_remarks();
    std::set<std::size_t> outer_entries() const;
    void check_edges(bool has_header);

    ListReading& reading_;
    const Names& names_;
    std::vector<Stretch> stretches_;  // parted by blank rows; the first few hundred
    bool after_gap_ = true;
    std::vector<bool> has_cells_;
};

/// The first filled cell of a row that has one.
std::string_view label_of(const CsvRow& row);

/// Judges the rows of a table of several columns by their cells.
class OddRows {
public:
    OddRows(const TableLayout& layout, Doubts& doubts) : layout_(layout), doubts_(doubts) {}

    /// Each row that is an entry so far, in order.
    void take(const CsvRow& row, std::string_view name, bool after_gap);

    void finish() const;

private:
    static constexpr std::size_t edge_rows = 3;

    struct Row {
        std::size_t place = 0;
        std::uint64_t line = 0;
        std::size_t filled = 0;
        std::string text;
        Summary summary = Summary::none;
        bool is_total = false;
        bool is_sum = false;        // one of its figures is the sum of those above it
        bool is_set_apart = false;  // by a blank row above, or by being first without separators
        std::size_t echoes = 0;     // cells that repeat their column's heading
        std::vector<CellKind> kinds;

        bool has_more_words() const;  // than its entry
    };
    using Rows = std::vector<const Row*>;

    struct Column {
        std::array<std::size_t, 4> kinds{};  // how many cells of each
        std::uint64_t sum = 0;               // of those that are whole numbers
        std::size_t summed = 0;              // how many of them are above 0
    };

    const Row& from_last(std::size_t back) const { return last_[(rows_ - 1 - back) % edge_rows]; }

    void describe(const CsvRow& cells, std::string_view name, Row& row);
    void doubt(const Row& row, std::string_view what) const {
        doubts_.add_odd(row.line, row.text, what);
    }
    void check_further_headers() const;
    void check_summaries(std::span<const Row> block) const;
    void check_lone_cells() const;
    void check_edges(std::size_t top, std::size_t bottom) const;
    bool is_unlike(const Row& row, const Rows& outer) const;

    const TableLayout& layout_;
    Doubts& doubts_;
    std::size_t rows_ = 0;
    std::vector<Column> columns_;
    std::vector<Row> summaries_;
    std::vector<Row> lone_cells_;
    std::size_t fewest_filled_ = SIZE_MAX;  // of rows that are neither of those
    std::vector<Row> echoes_;               // the first few, as of the next two
    std::vector<Row> first_;
    std::vector<Row> after_gaps_;
    std::array<Row, edge_rows> last_;  // a ring
};

}  // namespace coinwise::draw
