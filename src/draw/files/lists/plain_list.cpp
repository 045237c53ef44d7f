// A list with one entry a line.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "draw/entry_options.hpp"
#include "draw/files/lists/dice_run.hpp"
#include "draw/files/lists/reading.hpp"
#include "draw/files/lists/row_words.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {
namespace {

/// A table from a pipe has no file name to give it away.
bool looks_like_header(std::string_view line) {
    const auto cells = split(line, ",;\t");
    return std::any_of(cells.begin(), cells.end(), [](std::string_view cell) {
        return reads_as_heading(cell) || lower_case(cell).starts_with("sep=");
    });
}

class PlainList {
public:
    explicit PlainList(ListReading& reading)
        : reading_(reading), entries_(reading.entries), doubts_(reading.doubts) {}

    void read(std::string_view text) {
        DiceRun run(text);
        const bool is_judged = !run.is_found() && !reading_.options.no_header;
        entries_.names.reserve(std::count(text.begin(), text.end(), '\n') + 1);
        entries_.lines.reserve(entries_.names.capacity());
        const std::vector<std::uint64_t>& skipped = reading_.options.skip_lines;
        for_each_line(text, [&](std::string_view name, std::uint64_t line) {
            if (std::binary_search(skipped.begin(), skipped.end(), line)) return;
            if (run.leaves_out(name, line, doubts_)) return;
            if (reading_.exclusions.covers(name) || (is_judged && is_no_entry(name, line))) return;
            entries_.names.emplace_back(name);
            entries_.lines.push_back(line);
        });
        if (!is_judged || entries_.names.empty()) return;
        check_summaries();
        check_headings();
        check_edge(0);
        check_edge(entries_.names.size() - 1);
        check_separators();
    }

private:
    bool is_no_entry(std::string_view name, std::uint64_t line) {
        const auto doubt = [&](std::string_view what) {
            doubts_.add(line, fmt::format("{} {}", in_quotes(name), what));
            return true;
        };
        const auto doubt_as_table = [&](std::string_view what) {
            doubts_.offer(
                fmt::format("name the entries' column with {}, or give {} if it is an entry",
                            mention(option::column), mention(option::no_header)));
            return doubt(what);
        };
        const bool is_first = !std::exchange(started_, true);
        if (signature_.include(name)) {
            if (SignatureLines::opens_them(name)) return doubt("opens the lines of a signature");
            doubts_.add_to_last(line);
            return true;
        }
        if (is_first && opens_json(name)) {
            doubts_.object(
                line,
                fmt::format(
                    "this looks like JSON; save one entry a line, or give {} if each line is one",
                    mention(option::no_header)));
            return true;
        }
        if (is_first && looks_like_header(name)) {
            if (name.find_first_of(",;\t") == std::string::npos) {
                return doubt_as_table("looks like a header");
            }
            // Skipping this line would leave a table to be read as whole lines.
            doubts_.object(line, fmt::format("{} looks like a header; name the entries' column "
                                             "with {}, or give {} if it is an entry",
                                             in_quotes(name), mention(option::column),
                                             mention(option::no_header)));
            return true;
        }
        if (name.size() >= 2 && name.find_first_not_of(",;") == std::string_view::npos) {
            return doubt_as_table("looks like an empty row of a table");
        }
        if (is_spreadsheet_error(name)) return doubt("is a spreadsheet's error, not an entry");
        if (reads_as_placeholder(name)) {
            offer_no_header();
            return doubt("looks like a placeholder");
        }
        if (reads_as_vacancy(name)) {
            doubts_.suspect(line, in_quotes(name) + " may be a placeholder");
        }
        return false;
    }

    void offer_no_header() {
        doubts_.offer(fmt::format("give {} if every line is an entry", mention(option::no_header)));
    }

    /// A list of words may hold "total" anywhere, but not where a footer would be.
    void check_summaries() {
        constexpr std::size_t edge = 3;
        const std::size_t count = entries_.names.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (i >= edge && i + edge < count) i = count - edge;
            const std::string& name = entries_.names[i];
            const Summary summary = summary_in(name);
            const bool is_total = i + 1 == count && opens_as_total(name);
            if (is_total || summary == Summary::phrase) {
                doubts_.add(entries_.lines[i], fmt::format("{} looks like a {}", in_quotes(name),
                                                           is_total ? "total" : "summary"));
                offer_no_header();
            } else if (i + 1 == count && summary >= Summary::hint && count > 1) {
                doubts_.suspect(entries_.lines[i], in_quotes(name) + " may be a summary");
            }
        }
    }

    void check_headings() {
        const std::vector<std::string>& names = entries_.names;
        const auto suspect = [&](std::size_t i) {
            doubts_.suspect(entries_.lines[i], in_quotes(names[i]) + " may be a heading");
        };
        const std::string_view first = names.front();
        if (names.size() > 1 &&
            (may_be_heading(first) ||
             may_be_heading(first.substr(0, first.find_first_of(",;\t"))) || is_rule(names[1]))) {
            suspect(0);
        }
        for (std::size_t i = 0; i + 1 < names.size(); ++i) {
            if (names[i].ends_with(':') && !names[i + 1].ends_with(':')) suspect(i);
        }
    }

    void check_edge(std::size_t edge) {
        if (!is_unlike(edge)) return;
        doubts_.suspect(entries_.lines[edge],
                        in_quotes(entries_.names[edge]) + " is unlike the other lines");
    }

    void check_separators() {
        const std::vector<std::string>& names = entries_.names;
        const auto has_tab = [](const std::string& name) {
            return name.find('\t') != std::string::npos;
        };
        if (names.size() == 1 && split(names[0], ",;\t").size() > 2) {
            doubts_.warn(entries_.lines[0], "this line is the only entry",
                         "if it holds several, put each on a line of its own");
        } else if (std::all_of(names.begin(), names.end(), has_tab)) {
            doubts_.warn(0, "every line has tabs, and was read whole",
                         fmt::format("if this is a table, name the entries' column with {}",
                                     mention(option::column)));
        }
    }

    /// Whether it alone is set apart by a blank line, or of another kind, or a remark among names.
    bool is_unlike(std::size_t edge) const {
        const std::vector<std::string>& names = entries_.names;
        const std::vector<std::uint64_t>& lines = entries_.lines;
        if (names.size() < 4) return false;
        const auto all_inner = [&](auto holds) {
            return std::all_of(names.begin() + 1, names.end() - 1, holds);
        };
        const CellKind usual = kind_of(names[1]);
        if (kind_of(names[edge]) != usual &&
            all_inner([&](const std::string& name) { return kind_of(name) == usual; })) {
            return true;
        }
        if (reads_as_remark(names[edge]) && all_inner(std::not_fn(reads_as_remark))) {
            return true;
        }
        const std::size_t above = edge == 0 ? 0 : edge - 1;
        const bool lines_were_dropped =
            !reading_.options.skip_lines.empty() || !reading_.options.exclude.empty();
        return !lines_were_dropped && lines[above + 1] > lines[above] + 1 &&
               lines[lines.size() - 2] - lines[1] == lines.size() - 3;
    }

    ListReading& reading_;
    Entries& entries_;
    Doubts& doubts_;
    bool started_ = false;
    SignatureLines signature_;
};

}  // namespace

void read_plain_list(std::string_view text, ListReading& reading) {
    PlainList(reading).read(text);
    settle_duplicates(reading, nullptr);
}

}  // namespace coinwise::draw
