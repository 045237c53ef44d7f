// Entries that are numbers: runs as they are typed, a column of tickets, and those to leave out.
#include <fmt/format.h>

#include <algorithm>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/reading.hpp"
#include "draw/lists/words.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

using Ranges = std::vector<CountRange>;

/// With two dots and no space in each range.
std::string dotted(std::string_view typed, bool with_dashes) {
    std::string text = replace_all(plain_punctuation(typed), " to ", "..");
    if (with_dashes) text = replace_all(replace_all(text, "#", ""), "-", "..");
    return replace_all(replace_all(text, " ..", ".."), ".. ", "..");
}

/// "6, 8 10..12" is three of them.
Ranges ranges_in(const std::string& text, std::string_view what) {
    return mapped(split(text, ", ;|\t"), [&](std::string_view item) {
        return parse_range(item, what, 0, limits::numbered_entries);
    });
}

/// A number that the text would hold if its commas or spaces marked thousands, if they could.
std::optional<std::uint64_t> as_thousands(const std::string& text) {
    if (text.find_first_of(", ") == std::string::npos) return std::nullopt;
    const std::string items = replace_all(replace_all(text, ", ", ";"), " ", ",");
    for (const std::string_view item : split(items, ";|")) {
        const std::vector<std::string_view> ends = split(item, ".");
        if (item.find(',') == std::string_view::npos || ends.size() > 2) continue;
        const auto value_of = [](std::string_view end) {
            const auto value = to_count(replace_all(std::string(end), ",", ""));
            return value && (is_digits(end) || with_commas(*value) == end) ? value : std::nullopt;
        };
        const auto first = value_of(ends.front());
        const auto last = value_of(ends.back());
        if (first && first <= last) return last;
    }
    return std::nullopt;
}

/// Ascending, and joined where they overlap.
Ranges united(Ranges ranges) {
    std::sort(ranges.begin(), ranges.end(), [](auto a, auto b) { return a.first < b.first; });
    Ranges all;
    for (const CountRange range : ranges) {
        if (all.empty() || range.first > all.back().last) all.push_back(range);
        all.back().last = std::max(all.back().last, range.last);
    }
    return all;
}

auto first_reaching(const Ranges& ascending, std::uint64_t number) {
    return std::partition_point(ascending.begin(), ascending.end(),
                                [&](CountRange range) { return range.last < number; });
}

/// "1,250" is refused where it could be one number or two.
Ranges excluded_by(const std::string& line, CountRange span) {
    if (!has_digit(line)) return {};
    const std::string what = mention(option::exclude);
    const std::string text = dotted(line, true);
    if (text.find_first_not_of("0123456789., ;|\t") != std::string::npos) {
        throw Error(
            fmt::format("{} has {}; with {} give it only numbers and ranges, as in 6, 8 or 10-12",
                        what, in_quotes(line), mention(option::of)));
    }
    Ranges ranges = ranges_in(text, what);
    const auto joined = as_thousands(text);
    const auto is_outside = [&](CountRange one) {
        return one.first < span.first || one.last > span.last;
    };
    if (joined && (*joined <= span.last || any_of(ranges, is_outside))) {
        throw Error(
            fmt::format("{} has {}, which could be one number or several; drop the marks between "
                        "thousands, or put each number on a line",
                        what, in_quotes(line)));
    }
    return ranges;
}

/// Lines that name none of the numbers go into `unknown`.
NumberRuns without(const NumberRuns& numbers, const Names& excluded, Names& unknown) {
    const Ranges present = united(mapped(numbers.runs(), [](const NumberRuns::Run& run) {
        return CountRange{run.first, run.last};
    }));
    if (present.empty()) return numbers;
    Ranges out;
    for (const std::string& line : excluded) {
        const std::size_t before = out.size();
        for (const CountRange range :
             excluded_by(line, {present.front().first, present.back().last})) {
            const auto met = first_reaching(present, range.first);
            if (met != present.end() && met->first <= range.last) out.push_back(range);
        }
        if (out.size() == before) unknown.push_back(line);
    }
    out = united(std::move(out));
    NumberRuns left;
    for (const NumberRuns::Run& run : numbers.runs()) {
        std::uint64_t next = run.first;
        for (auto gap = first_reaching(out, next); gap != out.end() && gap->first <= run.last;
             ++gap) {
            if (gap->first > next) left.add(next, gap->first - 1, run.holder);
            next = gap->last + 1;
        }
        if (next <= run.last) left.add(next, run.last, run.holder);
    }
    if (left.size() == 0) throw Error(mention(option::exclude) + " leaves nobody to draw");
    return left;
}

}  // namespace

void NumberRuns::add(std::uint64_t first, std::uint64_t last, const std::string& holder) {
    if (last < first) throw Error("a run of numbers ends before it starts");
    require_within(std::max(last, size()), limits::numbered_entries, "numbers");
    if (!runs_.empty() && holder.empty() == are_held()) {
        throw Error("some tickets have a holder and others have none");
    }
    if (!runs_.empty() && runs_.back().last + 1 == first && runs_.back().holder == holder) {
        runs_.back().last = last;
    } else {
        runs_.push_back({first, last, holder, size()});
    }
}

const NumberRuns::Run& NumberRuns::run_at(std::uint64_t place) const {
    return *std::partition_point(runs_.begin(), runs_.end() - 1,
                                 [&](const Run& run) { return run.place + run.size() <= place; });
}

std::uint64_t NumberRuns::at(std::uint64_t place) const {
    const Run& run = run_at(place);
    return run.first + (place - run.place);
}

std::vector<NumberRuns::Repeat> NumberRuns::repeats() const {
    auto ascending = mapped(runs_, [](const Run& run) { return &run; });
    std::stable_sort(ascending.begin(), ascending.end(),
                     [](const Run* a, const Run* b) { return a->first < b->first; });
    std::vector<Repeat> found;
    const Run* furthest = nullptr;
    for (const Run* run : ascending) {
        if (furthest != nullptr && run->first <= furthest->last) {
            const std::uint64_t other = furthest->place + (run->first - furthest->first);
            found.push_back({std::min(other, run->place), std::max(other, run->place)});
        }
        if (furthest == nullptr || run->last > furthest->last) furthest = run;
    }
    return found;
}

NumberRuns parse_numbers(std::string_view typed) {
    const std::string what = mention(option::of);
    const std::string text = dotted(trim(typed), false);
    const bool has_range = text.find("..") != std::string::npos;
    const auto joined = as_thousands(text);
    const std::size_t items = split(text, ", ;|\t").size();
    NumberRuns numbers;
    if (!has_range && (joined || items < 2)) {
        numbers.add(1, parse_count(text, what, 1, limits::numbered_entries));
        return numbers;
    }
    const std::string as_one = replace_all(replace_all(text, ", ", ";"), ",", "");
    // Nobody writes 050 for a number of its own, or 1..1 for a range.
    const bool marks_thousands =
        joined && (text.find(",0") != std::string::npos || text.starts_with("1..1,"));
    if (joined && !marks_thousands) {
        const auto reading = [](std::string meaning, const std::string& runs) {
            return remedy(std::move(meaning), option::of, replace_all(runs, ";", ", "));
        };
        throw DoubtError(
            fmt::format("{} is {}, where a comma could mark thousands or part two numbers", what,
                        in_quotes(typed)),
            {reading("read thousands", as_one),
             reading("part them", replace_all(replace_all(text, ", ", ";"), ",", ";"))});
    }
    for (const CountRange range : ranges_in(marks_thousands ? as_one : text, what)) {
        numbers.add(range.first, range.last);
    }
    return numbers;
}

List numbers_without(const NumberRuns& numbers, const Names& excluded,
                     const Input::Listener& on_warning) {
    Names unknown;
    List entries{.numbers = without(numbers, excluded, unknown)};
    if (!unknown.empty() && on_warning) on_warning(Error(not_in_list(unknown)));
    if (numbers.runs().size() != 1 || numbers.size() > limits::list_rows) return entries;
    // The fingerprint of such a draw is that of a list.
    List listed{.file = fmt::format("the numbers {} to {}", numbers.at(0), numbers.runs()[0].last)};
    for (std::uint64_t place = 0; place < entries.numbers.size(); ++place) {
        listed.names.push_back(std::to_string(entries.numbers.at(place)));
    }
    return listed;
}

void read_tickets(const Names& cells, const std::string& heading, ListReading& reading) {
    List& entries = reading.entries;
    const std::vector<std::size_t> first = first_alike(entries.names);
    std::vector<std::uint64_t> starts;                            // each row's first place
    std::vector<std::pair<std::size_t, std::uint64_t>> joinable;  // a row, and its thousands
    std::uint64_t highest = 0;                                    // in the other rows
    for (std::size_t i = 0; i < cells.size(); ++i) {
        starts.push_back(entries.numbers.size());
        const std::string text = dotted(cells[i], true);
        const auto joined = as_thousands(text);
        if (joined) joinable.emplace_back(i, *joined);
        try {
            for (const CountRange range : ranges_in(text, heading)) {
                entries.numbers.add(range.first, range.last, entries.names[first[i]]);
                if (!joined) highest = std::max(highest, range.last);
            }
        } catch (const Error&) {
            reading.doubts.add_unreadable_row(
                entries.lines[i],
                in_quotes(cells[i]) +
                    " is not ticket numbers and rising ranges, as in 101-110, 205");
        }
        if (entries.numbers.size() > starts.back()) continue;
        reading.doubts.add_odd(entries.lines[i], entries.names[i], "has no ticket",
                               cells[i].empty() ? heading + "!=" : "");
    }
    for (const auto& [row, joined] : joinable) {
        const bool is_far_off = highest > 0 && joined / 10 > highest;
        if (is_far_off && cells[row].find(",0") == std::string::npos) continue;
        reading.doubts.add(entries.lines[row],
                           in_quotes(cells[row]) +
                               " is several tickets, unless you drop the marks between thousands");
    }
    const auto line_of = [&](std::uint64_t place) {
        const auto next = std::upper_bound(starts.begin(), starts.end(), place);
        return entries.lines[next - starts.begin() - 1];
    };
    for (const auto [earlier, later] : entries.numbers.repeats()) {
        reading.doubts.add_unreadable(
            line_of(later), fmt::format("ticket {} stands in line {} already, so mend one of them",
                                        entries.numbers.at(later), line_of(earlier)));
    }
    if (reading.excluded_tickets.empty()) return;
    Names unknown;
    entries.numbers = without(entries.numbers, reading.excluded_tickets, unknown);
    if (!unknown.empty()) reading.warnings.push_back(not_in_list(unknown));
}

}  // namespace coinwise::draw
