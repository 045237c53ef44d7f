// Rules and prizes as people write them, and entries as people name them.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "draw/formats/typed.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/options.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {
namespace {

/// The places among `some` entries of those that `name` means: spelled so, or else alike.
std::vector<std::size_t> places_named(std::string_view name, const std::vector<std::uint64_t>& some,
                                      const Event& event) {
    const std::string key = likeness_key(trim(name));
    std::vector<std::size_t> same;
    std::vector<std::size_t> alike;
    for (std::size_t place = 0; place < some.size(); ++place) {
        const std::string other = event.entry(some[place]);
        if (likeness_key(other) == key) (other == trim(name) ? same : alike).push_back(place);
        const NumberRuns& tickets = event.list.numbers;
        if (tickets.are_held() && other != trim(name) &&
            likeness_key(tickets.run_at(some[place]).holder) == key) {
            alike.push_back(place);
        }
    }
    return same.empty() ? alike : same;
}

/// Finds entries by name.
class Directory {
public:
    explicit Directory(const Event& event) : event_(event) {
        for (std::uint32_t entry = 0; entry < event.list.names.size(); ++entry) {
            alike_[likeness_key(event.list.names[entry])].push_back(entry);
        }
    }

    std::optional<std::uint32_t> find(const std::string& name) const {
        if (!event_.listed()) {
            const auto number = to_count(name);
            for (const NumberRuns::Run& run : event_.list.numbers.runs()) {
                if (number < run.first || number > run.last) continue;
                const std::uint64_t place = run.place + (*number - run.first);
                if (place < UINT32_MAX) return static_cast<std::uint32_t>(place);
            }
            return std::nullopt;
        }
        const auto found = alike_.find(likeness_key(name));
        if (found == alike_.end()) return std::nullopt;
        const std::vector<std::size_t> places = places_named(name, found->second, event_);
        if (places.size() == 1) return static_cast<std::uint32_t>(found->second[places[0]]);
        throw Error(fmt::format("{} could be any of {}; tell them apart in the list",
                                in_quotes(name), counted(places.size(), "entry", "entries")));
    }

private:
    const Event& event_;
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
        throw Error(in_quotes(line) +
                    " is no rule; start it with apart:, together:, never: or always:");
    }
    return rule_words.parse(trim(line.substr(0, colon)), "the kind of rule");
}

std::vector<std::string> names_in(std::string_view text, const Rule& rule) {
    std::string parted(text);
    if (rule.is_of_a_gift()) {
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
        choices.push_back(remedy("replace winner " + place, option::absent_place, place));
    }
    throw DoubtError(fmt::format("{} winners are called {}", places.size(), in_quotes(name)),
                     std::move(choices));
}

Rules read_rules(const Event& event) {
    const bool of_match = event.verb == DrawVerb::match;
    const Directory directory(event);
    TextReader text(event.rules_name, event.rules);
    LineReader lines(text);
    Rules rules;
    std::vector<std::string> unknown;
    while (const auto line = lines.next()) {
        const std::string_view content = without_padding(*line);
        if (content.empty() || content.starts_with('#')) continue;
        locating(text.name(), lines.number(), [&] {
            require_within(lines.number(), limits::rule_lines, "lines of rules");
            Rule rule{kind_of_line(content)};
            const auto names = names_in(content.substr(content.find(':') + 1), rule);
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

ColumnRule pots_of(const Event& event) {
    const List& list = event.list;
    ColumnRule pots{"pots of " + list.ranked_by, Names(list.names.size())};
    for (std::size_t rank = 0; rank < list.ranking.size() && event.count > 0; ++rank) {
        if (list.ranking[rank] < pots.values.size()) {
            pots.values[list.ranking[rank]] = std::to_string(rank / event.count + 1);
        }
    }
    if (event.verb != DrawVerb::groups || !event.listed() || contains(pots.values, "")) {
        throw Error(mention(option::pots) + " is for groups, and must rank each entry once");
    }
    return pots;
}

/// Two who name each other are kept apart, which the methods for households can count.
void add_nevers(const Event& event, Rules& lines) {
    const std::set<std::pair<std::size_t, std::size_t>> barred(event.list.never.begin(),
                                                               event.list.never.end());
    for (const auto& [one, other] : barred) {
        if (std::max(one, other) >= event.entries() || one == other) {
            throw Error(mention(option::never) + " must name two different entries");
        }
        const bool is_mutual = barred.contains({other, one});
        if (is_mutual && other < one) continue;
        lines.push_back(
            {is_mutual || event.verb != DrawVerb::match ? RuleKind::apart : RuleKind::never,
             {static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(other)}});
    }
}

void refuse_unless_as_written(const std::string& file, const Names& doubts, const char* meaning) {
    if (doubts.empty()) return;
    throw DoubtError(located(file, 0, join(doubts, "; ")), {remedy(meaning, option::as_written)});
}

/// Someone who seems to have left may be a newcomer under another spelling.
void doubt_leavers(const Names& left, const std::multiset<std::uint32_t>& stayed,
                   const Event& event, const std::string& file) {
    Names doubts;
    if (stayed.empty()) doubts.emplace_back("none of its entries is in this draw");
    const NearTexts near(left);
    const std::size_t roles = event.verb == DrawVerb::match ? 2 : 1;  // giver and receiver
    for (std::uint32_t entry = 0; entry < event.list.names.size() && doubts.size() < 20; ++entry) {
        const std::string& name = event.list.names[entry];
        if (const auto found = near.to(name); !found.empty() && stayed.count(entry) < roles) {
            doubts.push_back(fmt::format("{} may be the list's {}, unless you write them alike",
                                         in_quotes(left[found[0].first]), in_quotes(name)));
        }
    }
    refuse_unless_as_written(file, doubts, "take them to have left");
}

void add_earlier(const EarlierResult& earlier, const Event& event, Rulebook& book) {
    if (earlier.is_match != (event.verb == DrawVerb::match)) {
        fail_at(earlier.name, 0,
                fmt::format("it holds {}; give a result of this kind of draw",
                            earlier.is_match ? "the pairs of a match" : "groups"));
    }
    const Directory directory(event);
    Names left;
    std::multiset<std::uint32_t> stayed;
    book.origins.resize(book.lines.size());
    for (const Names& group : earlier.groups) {
        if (earlier.is_match && group.size() != 2) fail_at(earlier.name, 0, "a pair is not of two");
        Rule rule{earlier.is_match ? RuleKind::never : RuleKind::apart};
        for (const std::string& name : group) {
            auto entry = locating(earlier.name, 0, [&] { return directory.find(name); });
            // A saved table puts this mark before what could be a formula.
            if (!entry && name.starts_with('\'')) entry = directory.find(name.substr(1));
            if (entry) rule.entries.push_back(*entry);
            if (!entry) left.push_back(name);
        }
        stayed.insert(rule.entries.begin(), rule.entries.end());
        if (as_set(rule.entries).size() < 2) continue;
        if (!earlier.is_match) rule.entries = as_set(std::move(rule.entries));
        book.lines.push_back(std::move(rule));
    }
    book.origins.resize(book.lines.size(), earlier.name);
    if (!event.as_written) doubt_leavers(left, stayed, event, earlier.name);
}

/// How many of what: "2x Book" or "2 × Book", but not "4x4 ride".
std::pair<std::uint64_t, std::string> lot_in(std::string_view typed) {
    const std::size_t digits = std::min(typed.find_first_not_of("0123456789"), typed.size());
    const std::string_view rest = trim(typed.substr(digits));
    for (const std::string_view sign : {"x ", "X ", "× "}) {
        if (digits == 0 || !rest.starts_with(sign)) continue;
        return {
            parse_count(typed.substr(0, digits), "the number of a prize", 1, limits::drawn_entries),
            std::string(trim(rest.substr(sign.size())))};
    }
    return {1, std::string(typed)};
}

}  // namespace

Names prizes_of(const Event& event) {
    Names prizes;
    std::uint64_t total = 0;
    for (const std::string& typed : event.prizes) {
        const auto [count, prize] = lot_in(trim(typed));
        if (prize.empty() || any_of(prize, [](unsigned char c) { return c < ' '; })) {
            throw Error("the prize " + in_quotes(typed) + " is not one line of text");
        }
        total += count;
        if (total <= event.count) prizes.resize(static_cast<std::size_t>(total), prize);
    }
    if (total > 0) require_prizes(total, event.count);
    return prizes;
}

void doubt_holders(const Event& event) {
    std::set<std::string> different;
    for (const NumberRuns::Run& run : event.list.numbers.runs()) different.insert(run.holder);
    const Names holders(different.begin(), different.end());
    const NearTexts near(holders);
    Names doubts;
    for (std::size_t i = 0; i < holders.size() && doubts.size() < 20; ++i) {
        for (const auto& [other, how] : near.to(holders[i])) {
            if (other <= i || how != Nearness::marks) continue;
            doubts.push_back(fmt::format("{} and {} can both win, unless you write them alike",
                                         in_quotes(holders[i]), in_quotes(holders[other])));
        }
    }
    refuse_unless_as_written(event.list.file, doubts, "take them for different people");
}

Rulebook read_rulebook(const Event& event) {
    Rulebook book{.one_circle = event.one_circle};
    for (const auto& [column, cells] : event.list.attributes) {
        if (cells.size() != event.entries()) {
            throw Error(in_quotes(column) + " has not one value for each entry");
        }
        // Values that differ only in case, spacing or Unicode form are one, in their first
        // spelling.
        ColumnRule& rule = book.columns.emplace_back(ColumnRule{std::string(trim(column))});
        for (const std::size_t first : first_alike(cells)) rule.values.push_back(cells[first]);
    }
    if (!event.list.ranking.empty()) book.columns.push_back(pots_of(event));
    for (ColumnRule& rule : book.columns) {
        if (!event.show_values) rule.hide();
    }
    if (!event.rules.empty()) {
        book.lines = blaming(option::rules.name, [&] { return read_rules(event); });
    }
    add_nevers(event, book.lines);
    for (const EarlierResult& earlier : event.avoid) {
        blaming(option::avoid.name, [&] { add_earlier(earlier, event, book); });
    }
    require_within(book.lines.size(), limits::rule_lines, "lines of rules");
    return book;
}

std::vector<std::uint64_t> absent_winners(const Absence& absence, const Drawing& drawing) {
    const auto& [names, places] = absence;
    std::vector<std::uint64_t> winners = drawing.standing();
    winners.resize(static_cast<std::size_t>(drawing.terms.event.count));
    require_within(drawing.absent.size() + std::max(names.size(), places.size()),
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
        named[places_named(name, winners, drawing.terms.event)].push_back(name);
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
