// From the rules as they are stated to the results that they allow, and back into words.
#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "draw/event/terms.hpp"

namespace coinwise::draw {
namespace {

/// By first appearance from 1, and 0 for a blank.
std::vector<std::uint32_t> numbered(const std::vector<std::string>& values) {
    std::map<std::string_view, std::uint32_t> numbers = {{"", 0}};
    return mapped(values, [&](const std::string& value) {
        return numbers.emplace(value, numbers.size()).first->second;
    });
}

Names names_of(const std::vector<std::uint32_t>& some, const Event& event) {
    return mapped(some, [&](std::uint32_t entry) { return event.entry(entry); });
}

/// There are never many `names`.
std::string conflict_sentence(Names rules, const Names& names, bool of_match) {
    constexpr std::size_t most_named = 36;
    if (rules.empty()) return "nobody may give to themselves, so a match takes two entries or more";
    if (rules.size() > most_named) {
        rules[most_named - 1] = counted(rules.size() - most_named + 1, "other");
        rules.resize(most_named);
    }
    return fmt::format(
        "no {} can keep the {} {}{}{}; nothing was drawn, so loosen {}",
        of_match ? "match" : "groups of these sizes", rules.size() == 1 ? "rule" : "rules",
        in_words(rules), rules.size() == 1 ? "" : " at once",
        names.empty() ? "" : ", for " + in_words(names), rules.size() == 1 ? "it" : "one");
}

}  // namespace

void ColumnRule::hide() {
    const std::vector<std::uint32_t> numbers = numbered(values);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (numbers[i] > 0) values[i] = std::to_string(numbers[i]);
    }
    is_hidden = true;
}

std::string fault_in(const Rule& line, bool of_match) {
    const std::string_view word = rule_words.word(line.kind);
    if (line.is_of_a_gift() && !of_match) {
        return fmt::format("{}: is a rule of a match; for groups write {}: A | B", word,
                           line.kind == RuleKind::never ? "apart" : "together");
    }
    if (line.kind == RuleKind::together && of_match) {
        return "together: is a rule of groups; a match takes apart:, never: and always:";
    }
    if (line.is_of_a_gift() && line.entries.size() != 2) {
        return fmt::format("write a giver and a receiver, as in {}: A -> B", word);
    }
    if (line.entries.size() < 2) return "name two entries or more, with | between them";
    return as_set(line.entries).size() < line.entries.size() ? "it names one entry twice; keep one"
                                                             : "";
}

Arrangements arrangements_of(const Rulebook& book, const Event& event, const Design& design) {
    const bool of_match = event.verb == DrawVerb::match;
    Rules rules;
    for (const ColumnRule& rule : book.columns) {
        rules.push_back(
            {of_match ? RuleKind::apart_by : RuleKind::spread_by, {}, numbered(rule.values)});
    }
    rules.insert(rules.end(), book.lines.begin(), book.lines.end());
    if (book.one_circle) rules.push_back({RuleKind::one_circle});
    try {
        return {design, std::move(rules), event.rules_method};
    } catch (const RulesConflict& found) {
        const Names all = rules_in_words(book, event);
        Names origins = book.origins;
        origins.insert(origins.begin(), book.columns.size(), "");
        origins.resize(all.size());
        Names conflict;
        Names told;
        for (const std::size_t rule : found.rules) {
            conflict.push_back(all[rule]);
            told.push_back(fmt::format("\"{}\"{}{}", all[rule],
                                       origins[rule].empty() ? "" : " from ", origins[rule]));
        }
        throw ImpossibleRules(conflict_sentence(told, names_of(found.entries, event), of_match),
                              conflict);
    }
}

Names rules_in_words(const Rulebook& book, const Event& event) {
    Names lines = mapped(book.columns, [&](const ColumnRule& rule) {
        return (event.verb == DrawVerb::match ? "apart by " : "spread by ") + rule.column;
    });
    for (const Rule& rule : book.lines) {
        lines.push_back(
            fmt::format("{}: {}", rule_words.word(rule.kind),
                        join(names_of(rule.entries, event), rule.is_of_a_gift() ? " -> " : " | ")));
    }
    if (book.one_circle) lines.emplace_back("one circle");
    return lines;
}

}  // namespace coinwise::draw
