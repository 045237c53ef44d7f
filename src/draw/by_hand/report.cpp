// The checker's findings: whether a procedure is fair, and if not, why.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <utility>

#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/check.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace by_hand {
namespace {

/// The first flaw, or else the most and the least likely outcome.
std::string unfair_reason(const Audit& audit) {
    if (!audit.odds) return audit.flaws.front();
    const Level& least = audit.odds->levels.front();
    const Level& most = audit.odds->levels.back();
    return fmt::format(
        "the chance of taking {} is {}, but that of taking {} is {}",
        spell_numbers(audit.outcomes.at(most.first)), to_string(audit.odds->probability(most)),
        spell_numbers(audit.outcomes.at(least.first)), to_string(audit.odds->probability(least)));
}

/// Of an unfair procedure, from the likeliest down.
Table levels_table(const Audit& audit) {
    constexpr std::size_t shown_at_each_end = 5;
    const std::vector<Level>& levels = audit.odds->levels;
    Table table{{"Chance", "Outcomes", "For example"}, {}, "rrl"};
    for (std::size_t i = levels.size(); i-- > 0;) {
        if (i < shown_at_each_end || i + shown_at_each_end >= levels.size()) {
            table.rows.push_back({to_string(audit.odds->probability(levels[i])),
                                  with_commas(levels[i].outcomes),
                                  spell_numbers(audit.outcomes.at(levels[i].first))});
        } else if (i == shown_at_each_end) {
            table.rows.push_back({"...", "", mention(option::outcomes) + " lists them all"});
        }
    }
    return table;
}

/// Finds throws that lead to the outcome, so that a person can see an unfairness for themselves,
/// and tells of them.
std::string trace(const Procedure& procedure, ProcedureCheck::Extreme& extreme) {
    constexpr std::size_t most_shown = 3;
    const auto spell = [&](const Faces& throws) { return spell_throws(procedure, throws); };
    const auto is_wanted = [&](std::uint32_t number) {
        return std::binary_search(extreme.outcome.begin(), extreme.outcome.end(), number);
    };
    std::uint64_t tries = 0;
    std::multimap<std::size_t, Faces> shortest;
    std::map<Faces, Faces, std::greater<>>
        carriers;  // for each carried string, a try that carries it
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart != nullptr) {
            carriers.try_emplace(one.restart->carried, one.throws);
        } else if (all_of(one.taken, is_wanted)) {
            shortest.emplace(one.throws.size(), one.throws);
            if (++tries > most_shown) shortest.erase(std::prev(shortest.end()));
        }
    });
    if (tries == 0) return "No throws lead to it.";
    extreme.throws = mapped(shortest, [&](const auto& one) { return spell(one.second); });
    const Faces& best = shortest.begin()->second;
    if (best.empty()) return "It is taken without a throw.";

    std::vector<std::string> ways = extreme.throws;
    if (tries > most_shown) ways.push_back(counted(tries - most_shown, "other string"));
    std::string how = fmt::format("It comes from {}.", in_words(ways, "or"));
    for (const auto& [carried, restarting] : carriers) {
        if (carried.empty() || !starts_with(best, carried)) continue;
        const Faces rest(best.begin() + std::ssize(carried), best.end());
        return fmt::format("{} After {} has started over, it needs {}.", how, spell(restarting),
                           rest.empty() ? "no further throw" : "only " + spell(rest));
    }
    return how;
}

// In these two, each part goes into the text and the fields together, so that they say the same.

void tell_odds(const Procedure& procedure, const Audit& audit, const LeastThrows& least,
               ProcedureCheck& report, Document& document) {
    const Distribution& odds = *audit.odds;
    // Of an unfair procedure that takes one number at a time, only the odds of one pick are known.
    const bool is_whole = audit.fair() || !procedure.one_at_a_time;
    const std::string count = is_whole ? with_commas(report.outcomes) : with_commas(procedure.n);
    const std::string ways =
        is_whole ? fmt::format("the {} ways to choose {} of {}", count, procedure.k, procedure.n)
                 : fmt::format("the {} numbers of one pick", count);
    const auto tell_extreme = [&](std::string_view lead, const Level& level) {
        ProcedureCheck::Extreme extreme{audit.outcomes.at(level.first),
                                        to_string(odds.probability(level))};
        const std::string how = trace(procedure, extreme);
        document.paragraph(fmt::format("{}: {}. {}", lead, spell_numbers(extreme.outcome), how));
        return extreme;
    };
    if (!audit.fair()) {
        document.paragraph(fmt::format(
            "Not fair: each of {} should have the chance 1/{}, but they have these:", ways, count));
        document.table(levels_table(audit));
        report.most = tell_extreme("Most likely", odds.levels.back());
        report.least = tell_extreme("Least likely", odds.levels.front());
    } else if (audit.outcomes.size() == 1) {
        document.paragraph("Fair: there is only one way to choose them all.");
    } else {
        document.paragraph(
            fmt::format("Fair: each of {} has exactly the chance 1/{}.", ways, count));
    }
    if (!is_whole) return;
    report.expected = to_string(odds.expected);
    report.first_try = to_string(odds.first_try);
    document.paragraph((procedure.one_at_a_time ? "" : first_try_sentence(odds.first_try) + " ") +
                       cost_sentence(odds.expected, least, procedure.sides(), audit.fair()));
}

void tell_every_outcome(const Audit& audit, ProcedureCheck& report, Document& document) {
    const Distribution& odds = *audit.odds;
    const auto chances =
        mapped(odds.levels, [&](const Level& one) { return to_string(odds.probability(one)); });
    Table table{{"Outcome", "Chance"}, {}, "lr"};
    const Outcomes outcomes = audit.fair() ? Outcomes(report.k, report.n) : audit.outcomes;
    for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
        const Numbers outcome = outcomes.at(i);
        const std::string chance =
            audit.fair() ? to_string(Fraction(1, audit.choices)) : chances[odds.level_of[i]];
        table.rows.push_back({fmt::to_string(fmt::join(outcome, " ")), chance});
        report.chances.emplace(outcome, chance);
    }
    document.table(std::move(table));
}

}  // namespace

ProcedureSource fair_procedure(std::string name, std::string text, std::uint64_t k, std::uint64_t n,
                               std::uint64_t sides) {
    Procedure procedure = read_procedure({name, text});
    if (procedure.k != k || procedure.n != n) {
        fail_at(name, 0,
                fmt::format("the procedure chooses {} of {}, not {} of {}; leave out {}, "
                            "or make one with {}",
                            procedure.k, procedure.n, k, n, mention(option::procedure),
                            mention_verb("draw procedure")));
    }
    if (procedure.sides() != sides) {
        fail_at(
            name, 0,
            fmt::format("the procedure is for {}, not {}; {}", thrower_name(procedure.sides()),
                        thrower_name(sides),
                        procedure.sides() == 2
                            ? fmt::format("leave out {}, and flip a coin", mention(option::die))
                            : "give " + mention(option::die, std::to_string(procedure.sides()))));
    }
    const Audit audit = locating(name, 0, [&] { return check(procedure); });
    if (!audit.fair()) {
        throw UnfairProcedure(fmt::format("{}: the procedure is not fair, so nothing was drawn: {}",
                                          name, unfair_reason(audit)));
    }
    return {std::move(name), std::move(text), std::move(procedure)};
}

}  // namespace by_hand

ProcedureCheck check_procedure(Input text, bool list_chances) {
    using namespace by_hand;
    if (text.name.empty()) text.name = "procedure";
    const std::string name = text.name;
    const Procedure procedure = read_procedure(std::move(text));
    if (list_chances) {
        require_within(capped(Uint128{procedure.k} * capped_binomial(procedure.n, procedure.k)),
                       limits::procedure_listed_numbers, "numbers to list",
                       "leave out " + mention(option::outcomes));
    }
    const Audit audit = locating(name, 0, [&] { return check(procedure); });
    const LeastThrows least = least_throws(audit.choices, procedure.sides());
    ProcedureCheck report{
        .fair = audit.fair(),
        .reason = audit.fair() ? "" : unfair_reason(audit),
        .k = procedure.k,
        .n = procedure.n,
        .outcomes = audit.choices.str(),
        .optimum = least.exact ? to_string(least.throws) : to_decimal(least.throws, 20),
        .optimum_exact = least.exact,
        .flaws = audit.flaws};
    Document document;
    if (audit.odds) {
        tell_odds(procedure, audit, least, report, document);
        if (list_chances) tell_every_outcome(audit, report, document);
    } else {
        const auto placed = [&](const std::string& flaw) { return name + ", " + flaw + "."; };
        document.paragraph("Not fair: as it is written, the procedure does not work.")
            .bullets(mapped(audit.flaws, placed));
    }
    report.explanation = as_caller_reads(to_text(document));
    report.document = std::make_shared<Document>(std::move(document));
    return report;
}

}  // namespace coinwise::draw
