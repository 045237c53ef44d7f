#include "draw/files/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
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

RuleKind kind_of_line(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
        throw Error(in_quotes(line) + " is no rule; start it with apart:, together: or never:");
    }
    return static_cast<RuleKind>(
        which_word(rule_words, trim(line.substr(0, colon)), "the kind of rule"));
}

std::vector<std::string> names_in(std::string_view text, RuleKind kind) {
    std::string parted(text);
    if (kind == RuleKind::never) {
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

[[noreturn]] void refuse_namesakes(const std::string& name,
                                   const std::vector<std::size_t>& places) {
    constexpr std::size_t most_offered = 10;
    std::vector<DoubtError::Choice> choices;
    for (std::size_t i = 0; i < std::min(places.size(), most_offered); ++i) {
        const std::string place = std::to_string(places[i] + 1);
        choices.push_back(
            {"replace winner " + place, {{std::string(option::absent_place.name), place}}});
    }
    throw DoubtError(fmt::format("{} winners are called {}", places.size(), in_quotes(name)),
                     std::move(choices));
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
    if (rules.empty()) {
        fail_at(text.name(), 0,
                "it holds no rule; write one, such as apart: A | B, or leave out " +
                    mention(option::rules));
    }
    return rules;
}

ColumnRule column_rule(std::string column, std::vector<std::string> cells, bool show_values) {
    const std::vector<std::size_t> first = first_alike(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cells[first[i]];
    ColumnRule rule{std::move(column), std::move(cells)};
    if (!show_values) rule.hide();
    return rule;
}

std::vector<std::uint64_t> absent_winners(const std::vector<std::string>& names,
                                          const std::vector<std::uint64_t>& places,
                                          const Drawing& drawing) {
    std::vector<std::uint64_t> winners = drawing.standing();
    winners.resize(static_cast<std::size_t>(drawing.request.options.count));
    require_within(drawing.request.absent.size() + std::max(names.size(), places.size()),
                   limits::replacements, "replacements");
    std::vector<bool> is_absent(winners.size());
    for (const std::uint64_t place : places) {
        if (place == 0 || place > winners.size()) {
            throw Error(fmt::format("no winner has place {}; give {} from 1 to {}", place,
                                    mention(option::absent_place), winners.size()));
        }
        is_absent[static_cast<std::size_t>(place - 1)] = true;
    }
    // By the places that a name could mean: the name, as often as it was given.
    std::map<std::vector<std::size_t>, std::vector<std::string>> named;
    for (const std::string& name : names) {
        named[places_named(name, winners, drawing.request.entries)].push_back(name);
    }
    for (const auto& [alike, given] : named) {
        if (given.size() > alike.size()) {
            throw Error(fmt::format("{} is {}; {} shows who the winners are", in_quotes(given[0]),
                                    alike.empty() ? "not a winner" : "named twice",
                                    mention_verb("draw verify")));
        }
        std::size_t placed = 0;
        for (const std::size_t place : alike) {
            if (given.size() == alike.size()) is_absent[place] = true;
            placed += is_absent[place] ? 1 : 0;
        }
        if (placed < given.size()) refuse_namesakes(given[0], alike);
    }
    std::vector<std::uint64_t> absent;
    for (std::size_t place = 0; place < winners.size(); ++place) {
        if (is_absent[place]) absent.push_back(winners[place]);
    }
    return absent;
}

}  // namespace coinwise::draw
