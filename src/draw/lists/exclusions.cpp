// Who is to stay out of a draw: reading their names, and finding them in the list.
#include <fmt/format.h>

#include <algorithm>

#include "base/amount.hpp"
#include "base/limits/common.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/reading.hpp"
#include "draw/options.hpp"
#include "text/csv.hpp"
#include "text/json.hpp"
#include "text/sheet.hpp"

namespace coinwise::draw {
namespace {

/// In UTF-8 or UTF-16, with or without a byte order mark.
bool opens_with_brace(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string_view::npos && bytes[first] == '{';
}

void gather_strings(const Json& json, std::vector<std::string>& strings) {
    const Json::Value& value = json.value();
    if (const auto* text = std::get_if<std::string>(&value)) strings.push_back(*text);
    if (const auto* items = std::get_if<Json::Array>(&value)) {
        for (const Json& item : *items) gather_strings(item, strings);
    }
    if (const auto* members = std::get_if<Json::Object>(&value)) {
        for (const Json::Member& member : *members) gather_strings(member.value, strings);
    }
}

std::vector<std::string> chosen_by(TextReader& receipt) {
    const Json json = parse_json(receipt);
    const JsonField root(json, receipt.name());
    std::vector<std::string> chosen;
    for (const std::string_view key : {"chosen", "draws"}) {
        if (const auto field = root.find(key)) gather_strings(field->json(), chosen);
    }
    if (chosen.empty()) {
        fail_at(receipt.name(), 0,
                "this file chose nobody; give the receipt of a choice, or one entry a line");
    }
    return chosen;
}

void gather_lines(const SheetText& sheet, const std::string& file, const ListOptions& options,
                  Names& names) {
    if (!sheet.is_grid && !lower_case(file).ends_with(".csv")) {
        for (const std::string_view line : split(sheet.text, "\n")) names.emplace_back(trim(line));
        return;
    }
    if (!sheet.hidden_lines.empty() && !options.visible && !options.as_written) {
        throw DoubtError(located(file, sheet.hidden_lines.front(), "this row is hidden"),
                         {remedy("keep to the visible rows", option::visible),
                          remedy("read them all", option::as_written)});
    }
    CsvReader reader(
        sheet.text, sheet.is_grid ? '\t' : '\n',
        std::span(sheet.hidden_lines).first(options.visible ? sheet.hidden_lines.size() : 0));
    for (CsvRow row; reader.next(row);) names.emplace_back(trim(join(row.cells, " ")));
}

std::string not_in_list(const Names& names) {
    return fmt::format("{} names {}, who {} not in the list", mention(option::exclude),
                       some_quoted(names, 10), names.size() == 1 ? "is" : "are");
}

/// "6, 8 10-12" is three of them. "1,250" is refused where it could be one number or two.
std::vector<CountRange> ranges_in(const std::string& line, CountRange run) {
    const std::string what = mention(option::exclude);
    std::string text = replace_all(replace_all(plain_punctuation(line), "#", ""), "-", "..");
    text = replace_all(replace_all(replace_all(text, " to ", ".."), " ..", ".."), ".. ", "..");
    std::vector<CountRange> ranges;
    for (const std::string_view item : split(text, ", ;\t")) {
        if (!is_digit(item[0])) {
            throw Error(fmt::format(
                "{} has {}; with {} give it only numbers and ranges, as in 6, 8 or 10-12", what,
                in_quotes(line), mention(option::of)));
        }
        ranges.push_back(parse_range(item, what, 0, limits::numbered_entries));
    }
    const auto amount = ranges.size() > 1 ? read_amount(line, '.') : std::nullopt;
    const auto whole = amount ? amount->size.in_units(0, 19) : std::nullopt;
    const auto is_outside = [&](CountRange one) {
        return one.first < run.first || one.last > run.last;
    };
    if (whole && (*whole <= run.last || std::any_of(ranges.begin(), ranges.end(), is_outside))) {
        throw Error(
            fmt::format("{} has {}, which could be one number or several; drop the marks between "
                        "thousands, or put each number on a line",
                        what, in_quotes(line)));
    }
    return ranges;
}

}  // namespace

Names read_exclusions(Input input, const ListOptions& options) {
    const std::string name = input.name;
    std::string bytes;
    std::string buffer(4096, '\0');
    while (const std::size_t got = input.bytes(buffer.data(), buffer.size())) {
        require_within(bytes.size() + got, limits::text_bytes, "bytes of " + name);
        bytes.append(buffer, 0, got);
    }
    if (opens_with_brace(bytes) || lower_case(name).ends_with(".json")) {
        TextReader receipt(name, std::move(bytes));
        return chosen_by(receipt);
    }
    if (lower_case(name).ends_with(".html")) {
        fail_at(name, 0, "a page cannot say who was chosen; give the receipt that ends in .json");
    }
    input.bytes = byte_source(std::move(bytes));
    TextReader text(std::move(input));
    std::vector<std::string> names;
    for (const SheetText& sheet : read_sheets(text)) {
        if (!sheet.hidden) gather_lines(sheet, name, options, names);
    }
    std::erase(names, "");
    if (names.empty()) text.warn(0, "this file is empty, so nobody was left out");
    return names;
}

List numbers_without(std::uint64_t first, std::uint64_t last, const Names& excluded,
                     const Input::Listener& on_warning) {
    if (last < first) throw Error("there are no numbers to draw from");
    require_within(last, limits::numbered_entries, "numbers");
    const CountRange run{first, last};
    require_within(run.last - run.first + 1, limits::list_rows,
                   "numbers with " + mention(option::exclude));
    std::vector<bool> is_out(static_cast<std::size_t>(run.last - run.first + 1));
    Names unknown;
    for (const std::string& line : excluded) {
        const bool has_numbers = std::any_of(line.begin(), line.end(), is_digit);
        bool is_found = false;
        for (const CountRange range :
             has_numbers ? ranges_in(line, run) : std::vector<CountRange>()) {
            if (range.last < run.first || range.first > run.last) continue;
            is_found = true;
            const auto place = [&](std::uint64_t number) {
                return is_out.begin() + static_cast<std::ptrdiff_t>(
                                            std::clamp(number, run.first, run.last) - run.first);
            };
            std::fill(place(range.first), place(range.last) + 1, true);
        }
        if (!is_found) unknown.push_back(line);
    }
    List entries{.file = fmt::format("the numbers {} to {}", run.first, run.last)};
    for (std::size_t i = 0; i < is_out.size(); ++i) {
        if (!is_out[i]) entries.names.push_back(std::to_string(run.first + i));
    }
    if (entries.names.empty()) {
        fail_at(entries.file, 0, mention(option::exclude) + " leaves nobody to draw");
    }
    if (!unknown.empty() && on_warning) on_warning(Error(not_in_list(unknown)));
    return entries;
}

Exclusions::Exclusions(const Names& names) {
    for (const std::string& name : names) {
        if (by_likeness_.emplace(likeness_key(name), names_.size()).second) names_.push_back(name);
    }
    found_.resize(names_.size());
}

bool Exclusions::covers(std::string_view entry) {
    if (names_.empty() || entry.empty()) return false;
    const auto match = by_likeness_.find(likeness_key(entry));
    if (match != by_likeness_.end()) found_[match->second] = true;
    return match != by_likeness_.end();
}

void Exclusions::finish(ListReading& reading) const {
    const List& entries = reading.entries;
    Names unknown;
    for (std::size_t i = 0; i < names_.size(); ++i) {
        if (!found_[i]) unknown.push_back(names_[i]);
    }
    if (entries.names.empty() && unknown.size() < names_.size() && !reading.doubts.any()) {
        fail_at(entries.file, 0, mention(option::exclude) + " leaves nobody to draw");
    }
    if (unknown.empty()) return;
    reading.warnings.push_back(not_in_list(unknown));
    const NearTexts near(unknown);
    for (std::size_t i = 0; i < entries.names.size() && !reading.options.as_written; ++i) {
        const auto found = near.to(entries.names[i]);
        if (found.empty()) continue;
        reading.doubts.add_row(
            entries.lines[i],
            fmt::format("{} may be the {} that {} names", in_quotes(entries.names[i]),
                        in_quotes(unknown[found.front().first]), mention(option::exclude)));
    }
}

}  // namespace coinwise::draw
