// One reading of a list by one set of options, and the steps that make it.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "coinwise/draw_list.hpp"
#include "draw/lists/doubts.hpp"
#include "draw/lists/tables.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {

struct ListReading;

/// Entries that are to stay out of a draw, such as last week's winners.
class Exclusions {
public:
    explicit Exclusions(const Names& names);

    /// Whether an entry is one of them. That name then counts as found.
    bool covers(std::string_view entry);

    /// A name that was not found is a doubt if a near one was. Refuses a list that they emptied.
    void finish(ListReading& reading) const;

private:
    Names names_;
    std::vector<bool> found_;
    std::map<std::string, std::size_t> by_likeness_;
};

/// Says that an exclusion names those to no effect.
std::string not_in_list(const Names& names);

struct ListReading {
    ListReading(const std::string& file, const ListOptions& given);

    bool skips(std::uint64_t line) const {
        return std::binary_search(options.skip_lines.begin(), options.skip_lines.end(), line);
    }

    /// The entry that was read from that line, if one was.
    std::optional<std::size_t> entry_on(std::uint64_t line) const;

    /// Whether the row of that entry is left out for being hidden. Unless asked for, it is a doubt.
    bool hides(const SheetText& sheet, std::uint64_t line, std::string_view name);

    /// For a cell of an entry, which may be null.
    void doubt_format(const SheetText::Formatted* cell);

    /// With the skipped lines in order, and every further column to be read among the attributes:
    /// those of `never`, `pots` and `tickets` last, in that order.
    ListOptions options;
    Names excluded_tickets;
    List entries;
    Doubts doubts;
    Exclusions exclusions;
    Names warnings;  // of what cannot change the result
};

/// A word list that numbers its words by rolls of dice, from 11111 to 66666 or the like. Such lists
/// are often signed. Ask of each trimmed line that is not blank, in order.
class DiceRun {
public:
    explicit DiceRun(std::string_view text);

    bool is_found() const { return !lines_.empty(); }

    /// Whether PGP put that line above or below the text.
    bool is_of_signature(std::string_view line);

    /// Whether a line is of the signature of a run. Any other outside the run is a doubt.
    bool leaves_out(std::string_view content, std::uint64_t line, Doubts& doubts);

private:
    Lines lines_;
    bool in_head_ = false;
    bool in_signature_ = false;
};

/// Whether the `sheets` are one list with an entry a line, and if so, its text. That of a workbook
/// is made in `room`.
std::optional<std::string_view> plain_text_of(const Sheets& sheets, const ListReading& reading,
                                              std::string& room);

void read_plain_list(const SheetText& sheet, std::string_view text, ListReading& reading);
void read_table(const TableLayout& layout, ListReading& reading);

/// `layout` is null for a plain list.
void settle_duplicates(ListReading& reading, const TableLayout* layout);

/// Once all rows are read: reads the weights, settles duplicates, and takes the columns of tickets,
/// pots and nevers from among the attributes.
void read_columns(const TableLayout& layout, ListReading& reading);

/// `cells` has one for each entry.
void read_tickets(const Names& cells, const std::string& heading, ListReading& reading);

}  // namespace coinwise::draw
