// A list with one entry a line, and word lists that are numbered by dice.

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "draw/lists/odd_rows.hpp"
#include "draw/lists/reading.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

using Rolls = std::vector<std::uint64_t>;

/// The rolls that a line opens with, as in "1265 word" or "1-20-6 word".
Rolls faces_of(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789-");
    if (end == std::string_view::npos ||
        std::string_view(" \t,;").find(line[end]) == std::string::npos) {
        return {};
    }
    const std::string_view label = line.substr(0, end);
    if (is_digits(label)) {
        return mapped(label, [](char digit) -> std::uint64_t { return digit - '0'; });
    }
    return mapped(split(label, "-"),
                  [](std::string_view face) { return to_count(face).value_or(0); });
}

/// Follows the labels, and learns the die's sides from the first carry.
struct Odometer {
    void take(const Rolls& faces, std::uint64_t line) {
        if (!lines.empty() && follows(faces)) {
            last = faces;
            lines.push_back(line);
        } else if (faces.size() >= 2 && all_of(faces, [](auto face) { return face == 1; })) {
            *this = {faces, {line}};
        } else if (faces.size() == last.size()) {
            *this = {};  // ordinary numbering, which goes on from 16 to 17
        }
    }

    bool follows(const Rolls& faces) {
        constexpr std::uint64_t fewest_sides = 4;
        if (faces.size() != last.size()) return false;
        if (sides == 0 && faces.back() == 1 && last.back() >= fewest_sides) sides = last.back();
        Rolls next = last;
        std::size_t place = next.size() - 1;
        for (; place > 0 && next[place] == sides; --place) next[place] = 1;
        ++next[place];
        return faces == next;
    }

    bool is_complete() const {
        return sides > 0 && all_of(last, [&](auto face) { return face == sides; });
    }

    Rolls last{};
    Lines lines{};
    std::uint64_t sides = 0;
};

/// The lines of a sheet that has only one column, but for any rows that are skipped.
std::optional<std::string> only_column_of(const SheetText& sheet, const ListReading& reading) {
    std::string lines;
    std::uint64_t line = 1;
    std::size_t extent = 0;
    CsvReader reader(sheet.text, '\t');
    for (CsvRow row; reader.next(row);) {
        if (row.extent() == 0) continue;
        if (!reading.skips(row.line)) {
            if (row.filled_cells() > 1 || (extent != 0 && row.extent() != extent)) {
                return std::nullopt;
            }
            extent = row.extent();
        }
        lines.append(row.line - line, '\n').append(row.cell(row.extent() - 1));
        line = row.line;
    }
    return lines;
}

/// A table from a pipe has no file name to give it away.
std::optional<CsvRow> as_header(std::string_view line) {
    CsvRow row;
    const std::size_t cut = line.find_first_of(",;\t");
    CsvReader(line, cut == std::string_view::npos ? '\n' : line[cut]).next(row);
    const bool is_header =
        has_heading(row) || may_be_heading(row.cell(0)) || lower_case(line).starts_with("sep=");
    return is_header ? std::optional(row) : std::nullopt;
}

/// False if the text seems to be no list of lines at all.
bool check_first_line(std::string_view text, std::uint64_t line, Doubts& doubts) {
    const std::string_view start = text.substr(0, 2);
    if (start == "{" || start == "[" || start == "{\"" || start == "[\"" || start == "[{") {
        doubts.add(line, "this looks like JSON, and not like one entry a line");
        return false;
    }
    const auto header = as_header(text);
    if (!header) return true;
    // Skipping a line of several cells would leave a table to be read as whole lines.
    const std::string doubt = in_quotes(text) + " looks like a header";
    if (header->cells.size() > 1) {
        doubts.add(line, doubt, {naming_a_column(*header).front()});
        return false;
    }
    doubts.add_row(line, doubt);
    return true;
}

void doubt_separators(ListReading& reading) {
    const Names& names = reading.entries.names;
    const std::uint64_t line = reading.entries.lines.front();
    // A number before each name changes nothing.
    const auto has_tab = [](const std::string& name) {
        return name.find('\t', is_digit(name[0]) ? name.find('\t') + 1 : 0) != std::string::npos;
    };
    if (!reading.doubts.about(line).empty()) return;
    if (names.size() == 1 && split(names[0], ",;\t").size() > 2) {
        reading.doubts.add(
            line, "this line is the only entry, but may hold several, which each need a line");
    } else if (all_of(names, has_tab)) {
        CsvRow top;
        CsvReader(names[0], '\t').next(top);
        reading.doubts.add(line, "every line has tabs, so this may be a table",
                           naming_a_column(top));
    }
}

}  // namespace

bool DiceRun::is_of_signature(std::string_view line) {
    if (line.starts_with("-----BEGIN PGP SIGN")) {
        in_head_ = line.starts_with("-----BEGIN PGP SIGNED");
        in_signature_ = !in_head_;
        return true;
    }
    in_head_ = in_head_ && line.starts_with("Hash:");
    const bool is_included = in_head_ || in_signature_;
    in_signature_ = in_signature_ && !line.starts_with("-----END PGP");
    return is_included;
}

DiceRun::DiceRun(std::string_view text) {
    Odometer run;
    bool goes_on = false;  // as seats in rows of four do, from 44 to 51
    for_each_line(text, [&](std::string_view content, std::uint64_t line) {
        if (!is_digit(content.front())) return;
        const Rolls faces = faces_of(content.substr(0, 100));
        if (!run.is_complete()) return run.take(faces, line);
        goes_on = goes_on || faces.size() == run.last.size();
    });
    if (run.is_complete() && !goes_on) lines_ = std::move(run.lines);
}

bool DiceRun::leaves_out(std::string_view content, std::uint64_t line, Doubts& doubts) {
    if (!is_found() || std::binary_search(lines_.begin(), lines_.end(), line)) return false;
    if (is_of_signature(content)) return true;
    doubts.add_odd(line, content, "is outside the complete run of dice numbers");
    return false;
}

std::optional<std::string_view> plain_text_of(const Sheets& sheets, const ListReading& reading,
                                              std::string& room) {
    const ListOptions& options = reading.options;
    const bool asks_for_table = !options.columns.empty() || options.weights ||
                                !options.attributes.empty() || !options.where.empty() ||
                                options.table;
    if (asks_for_table || sheets.size() > 1) return std::nullopt;
    const SheetText& sheet = *sheets.front();
    if (sheet.is_grid) {
        auto lines = only_column_of(sheet, reading);
        if (!lines) return std::nullopt;
        return room = std::move(*lines);
    }
    const std::string file = lower_case(reading.entries.file);
    if (file.ends_with(".csv") || file.ends_with(".tsv")) return std::nullopt;
    return sheet.text;
}

void read_plain_list(const SheetText& sheet, std::string_view text, ListReading& reading) {
    List& entries = reading.entries;
    Doubts& doubts = reading.doubts;
    DiceRun run(text);
    bool is_judged = !run.is_found() && !reading.options.no_header;
    entries.names.reserve(std::count(text.begin(), text.end(), '\n') + 1);
    entries.lines.reserve(entries.names.capacity());
    OddNames odd_names(reading);
    std::uint64_t previous = 0;
    for_each_line(text, [&](std::string_view name, std::uint64_t line) {
        if (line > std::exchange(previous, line) + 1) odd_names.note_gap();
        if (reading.skips(line)) return;
        odd_names.note_row(line);
        if (run.leaves_out(name, line, doubts) || reading.exclusions.covers(name) ||
            reading.hides(sheet, line, name)) {
            return;
        }
        if (is_judged && run.is_of_signature(name)) {
            doubts.add_row(line, name.starts_with("-----BEGIN")
                                     ? in_quotes(name) + " opens the lines of a signature"
                                     : "");
        } else if (is_judged && entries.names.empty()) {
            is_judged = check_first_line(name, line, doubts);
        }
        entries.names.emplace_back(name);
        entries.lines.push_back(line);
    });
    for (const SheetText::Formatted& cell : sheet.formatted) {
        if (reading.entry_on(cell.place.line)) reading.doubt_format(&cell);
    }
    if (is_judged && !entries.names.empty()) {
        odd_names.finish(nullptr);
        doubt_separators(reading);
    }
    settle_duplicates(reading, nullptr);
}

}  // namespace coinwise::draw
