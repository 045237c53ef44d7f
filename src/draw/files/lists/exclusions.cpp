#include "draw/files/lists/exclusions.hpp"

#include <fmt/format.h>

#include "base/limits/common.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/entry_options.hpp"
#include "draw/files/likeness.hpp"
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

void gather_lines(const SheetText& sheet, bool is_csv, std::vector<std::string>& names) {
    if (!sheet.is_grid && !is_csv) {
        for (const std::string_view line : split(sheet.text, "\n")) names.emplace_back(trim(line));
        return;
    }
    CsvReader reader(sheet.text, sheet.is_grid ? '\t' : '\n');
    for (CsvRow row; reader.next(row);) names.emplace_back(trim(join(row.cells, " ")));
}

}  // namespace

std::vector<std::string> read_exclusions(Input input) {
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
        if (!sheet.hidden) gather_lines(sheet, lower_case(name).ends_with(".csv"), names);
    }
    std::erase(names, "");
    if (names.empty()) text.warn(0, "this file is empty, so nobody was left out");
    return names;
}

Exclusions::Exclusions(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (by_likeness_.emplace(likeness_key(name), names_.size()).second) {
            names_.push_back({name});
        }
    }
}

bool Exclusions::covers(std::string_view entry) {
    if (names_.empty() || entry.empty()) return false;
    const auto match = by_likeness_.find(likeness_key(entry));
    if (match == by_likeness_.end()) return false;
    names_[match->second].found = true;
    return true;
}

void Exclusions::finish(const Entries& entries, Doubts& doubts) const {
    std::vector<std::string> unknown;
    for (const Name& name : names_) {
        if (!name.found) unknown.push_back(name.text);
    }
    if (entries.names.empty() && unknown.size() < names_.size()) {
        fail_at(entries.file, 0, mention(option::exclude) + " leaves nobody to draw");
    }
    if (unknown.empty()) return;
    doubts.warn(0,
                fmt::format("{} names {}, who {} not in the list", mention(option::exclude),
                            some_quoted(unknown, 10), unknown.size() == 1 ? "is" : "are"),
                "check the spelling");
}

}  // namespace coinwise::draw
