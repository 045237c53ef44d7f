// What earlier draws say of this one: who is to stay out, and which groups or pairs are not to come
// again. Each is read from a receipt, or from a list or a table.
#include <fmt/format.h>

#include "base/limits/common.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/reading.hpp"
#include "draw/options.hpp"
#include "text/json.hpp"

namespace coinwise::draw {
namespace {

/// In UTF-8 or UTF-16, with or without a byte order mark.
bool opens_with_brace(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string_view::npos && bytes[first] == '{';
}

/// Nothing unless the input is JSON. It can then still be read.
std::optional<Json> receipt_in(Input& input) {
    const std::string& name = input.name;
    std::string bytes;
    std::string buffer(4096, '\0');
    while (const std::size_t got = input.bytes(buffer.data(), buffer.size())) {
        require_within(bytes.size() + got, limits::text_bytes, "bytes of " + name);
        bytes.append(buffer, 0, got);
    }
    if (opens_with_brace(bytes) || lower_case(name).ends_with(".json")) {
        TextReader receipt(name, std::move(bytes));
        return parse_json(receipt);
    }
    if (lower_case(name).ends_with(".html")) {
        fail_at(name, 0, "a page cannot say who was chosen; give the receipt that ends in .json");
    }
    input.bytes = byte_source(std::move(bytes));
    return std::nullopt;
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

std::vector<std::string> chosen_by(const Json& receipt, const std::string& file) {
    const JsonField root(receipt, file);
    std::vector<std::string> chosen;
    for (const std::string_view key : {"chosen", "draws"}) {
        if (const auto field = root.find(key)) gather_strings(field->json(), chosen);
    }
    if (chosen.empty()) {
        fail_at(file, 0,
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

EarlierResult result_of_receipt(const JsonField& receipt, const std::string& file) {
    const auto options = receipt.find("options");
    const std::string verb = options ? (*options)["verb"].text() : "";
    EarlierResult result{.is_match = verb == "match" || receipt.find("pairs"), .name = file};
    std::vector<JsonField> draws;
    if (const auto only = receipt.find(result.is_match ? "pairs" : "groups")) draws = {*only};
    if (receipt.find("draws") && is_among(verb, "match groups")) draws = receipt["draws"].items();
    for (const JsonField& draw : draws) {
        for (const JsonField& group : draw.items()) {
            result.groups.push_back(mapped(group.items(), &JsonField::text));
        }
    }
    return result;
}

std::optional<std::size_t> column_headed(const CsvRow& row, std::string_view headings) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (is_among(likeness_key(row.cells[i]), headings)) return i;
    }
    return std::nullopt;
}

/// Reads on below `header`. Nothing if that heads no result.
std::optional<EarlierResult> result_below(const CsvRow& header, CsvReader& reader,
                                          const std::string& file) {
    const auto giver = column_headed(header, "giver from");
    const auto receiver = column_headed(header, "receiver recipient to");
    EarlierResult result{.is_match = giver && receiver, .name = file};
    const auto key = result.is_match ? giver : column_headed(header, "group team");
    const auto entry = result.is_match ? receiver : column_headed(header, "entry name");
    const std::size_t draw = column_headed(header, "draw").value_or(SIZE_MAX);
    if (!key || !entry) return std::nullopt;

    std::map<std::pair<std::string, std::string>, std::size_t> places;  // by draw and group
    for (CsvRow row; reader.next(row);) {
        if (row.extent() == 0) continue;
        if (row.cell(*key).empty() || row.cell(*entry).empty() || row.extent() > header.extent() ||
            row.open_quote || row.stray_quote || row.may_hide_rows) {
            fail_at(file, row.line,
                    "this row does not hold one " + header.cells[*key] + " and one " +
                        header.cells[*entry] + "; mend its cells or quotes, or remove it");
        }
        if (result.is_match) {
            result.groups.push_back({row.cells[*key], row.cells[*entry]});
            continue;
        }
        const auto [place, is_new] = places.try_emplace(
            {std::string(row.cell(draw)), likeness_key(row.cells[*key])}, places.size());
        if (is_new) result.groups.emplace_back();
        result.groups[place->second].push_back(row.cells[*entry]);
    }
    return result;
}

EarlierResult result_of_table(TextReader& text) {
    std::optional<EarlierResult> found;
    for (const SheetText& sheet : read_sheets(text)) {
        for (const char separator : std::string_view(sheet.is_grid ? "\t" : ",;\t|")) {
            CsvReader reader(sheet.text, separator);
            for (CsvRow row; !sheet.hidden && reader.next(row);) {
                auto result = result_below(row, reader, text.name());
                if (result && found) {
                    fail_at(text.name(), 0,
                            "it holds several results; save each in a file of its own");
                }
                if (result) found = std::move(result);
            }
        }
    }
    return found.value_or(EarlierResult());
}

}  // namespace

EarlierResult read_result(Input input) {
    const std::string file = input.name;
    const std::optional<Json> receipt = receipt_in(input);
    TextReader text(receipt ? Input() : std::move(input));
    EarlierResult result =
        receipt ? result_of_receipt({*receipt, file}, file) : result_of_table(text);
    if (!result.groups.empty()) return result;
    fail_at(file, 0,
            "it holds no pairs or groups; give a receipt, or a table headed giver,receiver or "
            "group,entry");
}

std::string not_in_list(const Names& names) {
    return fmt::format("{} names {}, who {} not in the list", mention(option::exclude),
                       some_quoted(names, 10), names.size() == 1 ? "is" : "are");
}

Names read_exclusions(Input input, const ListOptions& options) {
    const std::string name = input.name;
    if (const auto receipt = receipt_in(input)) return chosen_by(*receipt, name);
    TextReader text(std::move(input));
    std::vector<std::string> names;
    for (const SheetText& sheet : read_sheets(text)) {
        if (!sheet.hidden) gather_lines(sheet, name, options, names);
    }
    std::erase(names, "");
    if (names.empty()) text.warn(0, "this file is empty, so nobody was left out");
    return names;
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
        reading.doubts.add_odd(
            entries.lines[i], entries.names[i],
            fmt::format("may be the {} that {} names", in_quotes(unknown[found.front().first]),
                        mention(option::exclude)));
    }
}

}  // namespace coinwise::draw
