#include "draw/files/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "draw/files/likeness.hpp"
#include "draw/options.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {
namespace {

/// The places among `some` entries of those that `name` means: spelled so, or else alike.
std::vector<std::size_t> places_named(std::string_view name, const std::vector<std::uint64_t>& some,
                                      const Entries& entries) {
    const std::string key = likeness_key(trim(name));
    std::vector<std::size_t> same;
    std::vector<std::size_t> alike;
    for (std::size_t place = 0; place < some.size(); ++place) {
        const std::string other = entries.name(some[place]);
        if (likeness_key(other) == key) (other == trim(name) ? same : alike).push_back(place);
    }
    return same.empty() ? alike : same;
}

/// Finds entries by name.
class Directory {
public:
    explicit Directory(const Entries& entries) : entries_(entries) {
        for (std::uint32_t entry = 0; entry < entries.names.size(); ++entry) {
            alike_[likeness_key(entries.names[entry])].push_back(entry);
        }
    }

    std::optional<std::uint32_t> find(const std::string& name) const {
        if (!entries_.listed()) {
            const auto number = to_count(name);
            if (number < entries_.first ||
                *number - entries_.first >= std::min<std::uint64_t>(entries_.count, UINT32_MAX)) {
                return std::nullopt;
            }
            return static_cast<std::uint32_t>(*number - entries_.first);
        }
        const auto found = alike_.find(likeness_key(name));
        if (found == alike_.end()) return std::nullopt;
        const std::vector<std::size_t> places = places_named(name, found->second, entries_);
        if (places.size() == 1) return static_cast<std::uint32_t>(found->second[places[0]]);
        throw Error(fmt::format("{} could be any of {}; tell them apart in the list",
                                in_quotes(name), counted(places.size(), "entry", "entries")));
    }

private:
    const Entries& entries_;
    std::map<std::string, std::vector<std::uint64_t>> alike_;
};

/// Without the bullet, the quotes and the empty cells that a document or a spreadsheet adds.
std::string_view without_padding(std::string_view line) {
    line = trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) {
        line = line.substr(1, line.size() - 2);
    }
    return line.starts_with("- ") || line.starts_with("* ") ? trim(line.substr(1)) : line;
}

Rule::Kind kind_of_line(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
        throw Error(in_quotes(line) + " is no rule; start it with apart:, together: or never:");
    }
    return static_cast<Rule::Kind>(
        which_word(rule_words, trim(line.substr(0, colon)), "the kind of rule"));
}

std::vector<std::string> names_in(std::string_view text, Rule::Kind kind) {
    std::string parted(text);
    if (kind == Rule::Kind::never) {
        if (parted.find('|') != std::string::npos) return {parted};
        // Word processors make the later ones of the first.
        for (const char* arrow : {"-->", "->", "→", "–>", "—>"}) {
            parted = replace_all(parted, arrow, "|");
        }
    }
    std::vector<std::string> names;
    for (const std::string_view name : split(parted, "|")) {
        if (!trim(name).empty()) names.emplace_back(trim(name));
    }
    return names;
}

}  // namespace

Rules read_rules(TextReader& text, const Entries& entries, bool of_match) {
    const Directory directory(entries);
    LineReader lines(text);
    Rules rules;
    std::vector<std::string> unknown;
    while (const auto line = lines.next()) {
        const std::string_view content = without_padding(*line);
        if (content.empty() || content.starts_with('#')) continue;
        locating(text.name(), lines.number(), [&] {
            require_within(lines.number(), limits::rule_lines, "lines of rules");
            Rule rule{kind_of_line(content)};
            const auto names = names_in(content.substr(content.find(':') + 1), rule.kind);
            for (const std::string& name : names) {
                if (const auto entry = directory.find(name)) {
                    rule.entries.push_back(*entry);
                } else {
                    unknown.push_back(
                        fmt::format("{} on line {}", in_quotes(name), lines.number()));
                }
            }
            // Names joined by commas are one unknown name, and are better told how to be parted.
            if (rule.entries.size() < names.size() && names.size() > 1) return;
            if (const std::string fault = fault_in(rule, of_match); !fault.empty()) {
                throw Error(in_quotes(content) + " is no rule: " + fault);
            }
            rules.push_back(std::move(rule));
        });
    }
    if (!unknown.empty()) {
        constexpr std::size_t most_named = 20;
        if (unknown.size() > most_named) unknown[most_named - 1] = "others";
        unknown.resize(std::min(unknown.size(), most_named));
        fail_at(text.name(), 0,
                fmt::format("{} {} not in the draw; write each name as the list has it",
                            in_words(unknown), unknown.size() == 1 ? "is" : "are"));
    }
    if (rules.empty()) text.warn(0, "it holds no rule");
    return rules;
}

ColumnRule column_rule(std::string column, std::vector<std::string> cells) {
    const std::vector<std::size_t> first = first_alike(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cells[first[i]];
    return {std::move(column), std::move(cells)};
}

std::vector<std::uint64_t> absent_winners(const std::vector<std::string>& names,
                                          const Drawing& drawing) {
    const Entries& entries = drawing.request.entries;
    std::vector<std::uint64_t> winners = drawing.standing();
    winners.resize(static_cast<std::size_t>(drawing.request.options.count));
    std::vector<bool> is_absent(winners.size());
    for (const std::string& name : names) {
        const std::vector<std::size_t> places = places_named(name, winners, entries);
        const auto place = std::find_if(places.begin(), places.end(),
                                        [&](std::size_t one) { return !is_absent[one]; });
        if (place == places.end()) {
            throw Error(fmt::format("{} is {}; {} shows who the winners are", in_quotes(name),
                                    places.empty() ? "not a winner" : "named twice",
                                    mention_verb("draw verify")));
        }
        is_absent[*place] = true;
    }
    std::vector<std::uint64_t> absent;
    for (std::size_t place = 0; place < winners.size(); ++place) {
        if (is_absent[place]) absent.push_back(winners[place]);
    }
    return absent;
}

}  // namespace coinwise::draw
