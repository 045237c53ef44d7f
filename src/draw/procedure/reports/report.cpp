#include "draw/procedure/reports/report.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/options.hpp"
#include "draw/procedure/files/reasons.hpp"
#include "draw/procedure/files/wording.hpp"
#include "draw/procedure/reports/cost.hpp"
#include "draw/procedure/routes.hpp"

namespace coinwise::draw::by_hand {
namespace {

std::vector<std::string> as_entries(const Numbers& numbers) {
    std::vector<std::string> entries;
    entries.reserve(numbers.size());
    for (const std::uint32_t number : numbers) entries.push_back(std::to_string(number));
    return entries;
}

/// Each part goes into the text and the JSON together, so that the two say the same.
class Reporter {
public:
    Reporter(const Procedure& procedure, std::string_view name)
        : procedure_(procedure),
          name_(name),
          audit_(check_named(procedure, name)),
          least_(least_throws(audit_.choices, procedure.sides())),
          report_{audit_.fair(), {}, Json::object({{"fair", audit_.fair()}})} {}

    ProcedureReport write(bool every_outcome) && {
        Json& json = report_.json;
        if (!audit_.fair()) json.set("reason", unfair_reason(procedure_, audit_));
        json.set("choose", procedure_.k).set("of", std::to_string(procedure_.n));
        json.set("outcomes", audit_.choices.str());
        json.set("expected", has_whole_odds() ? Json(to_string(audit_.odds->expected)) : Json());
        json.set("optimum",
                 least_.exact ? to_string(least_.throws) : to_decimal(least_.throws, 20));
        json.set("optimum_exact", least_.exact);
        if (audit_.odds) {
            add_odds(*audit_.odds);
            if (every_outcome) add_every_outcome(*audit_.odds);
        } else {
            add_flaws();
        }
        return std::move(report_);
    }

private:
    /// Of an unfair procedure that takes one number at a time, only those of one pick are known.
    bool has_whole_odds() const {
        return audit_.odds && (audit_.fair() || !procedure_.one_at_a_time);
    }

    void add_flaws() {
        std::vector<std::string> reasons;
        std::vector<std::string> placed;
        for (const Flaw& flaw : audit_.flaws) {
            reasons.push_back(flaw_reason(procedure_, flaw));
            placed.push_back(fmt::format("{}, {}.", name_, reasons.back()));
        }
        report_.document.paragraph("Not fair: as it is written, the procedure does not work.");
        report_.document.bullets(std::move(placed));
        report_.json.set("flaws", reasons);
    }

    void add_odds(const Distribution& odds) {
        const std::string count =
            has_whole_odds() ? with_commas(audit_.choices.str()) : with_commas(procedure_.n);
        const std::string ways =
            has_whole_odds()
                ? fmt::format("the {} ways to choose {} of {}", count, procedure_.k, procedure_.n)
                : fmt::format("the {} numbers of one pick", count);
        if (has_whole_odds()) report_.json.set("first_try", to_string(odds.first_try));
        if (!audit_.fair()) {
            report_.document.paragraph(fmt::format(
                "Not fair: each of {} should have the chance 1/{}, but they have these:", ways,
                count));
            add_levels(odds);
            add_extreme("most", "Most likely", odds, odds.levels.back());
            add_extreme("least", "Least likely", odds, odds.levels.front());
        } else if (audit_.outcomes.size() == 1) {
            report_.document.paragraph("Fair: there is only one way to choose them all.");
        } else {
            report_.document.paragraph(
                fmt::format("Fair: each of {} has exactly the chance 1/{}.", ways, count));
        }
        if (!has_whole_odds()) return;
        report_.document.paragraph(
            (procedure_.one_at_a_time ? "" : first_try_sentence(odds.first_try) + " ") +
            cost_sentence(odds.expected, least_, procedure_.sides(), audit_.fair()));
    }

    void add_levels(const Distribution& odds) {
        constexpr std::size_t shown_at_each_end = 5;
        Table table{{"Chance", "Outcomes", "For example"}, {}, "rrl"};
        for (std::size_t i = odds.levels.size(); i-- > 0;) {
            const Level& level = odds.levels[i];
            if (i < shown_at_each_end || i + shown_at_each_end >= odds.levels.size()) {
                table.rows.push_back({to_string(odds.probability(level)),
                                      with_commas(level.outcomes),
                                      spell_numbers(audit_.outcomes.at(level.first))});
            } else if (i == shown_at_each_end) {
                table.rows.push_back({"...", "", mention(option::outcomes) + " lists them all"});
            }
        }
        report_.document.table(std::move(table));
    }

    void add_extreme(std::string_view key, std::string_view lead, const Distribution& odds,
                     const Level& level) {
        const Numbers outcome = audit_.outcomes.at(level.first);
        const Routes routes = find_routes(procedure_, outcome);
        std::vector<std::string> throws;
        throws.reserve(routes.shortest.size() + 1);
        for (const auto& one : routes.shortest) throws.push_back(spell_throws(procedure_, one));
        report_.json.set(key, Json::object({{"outcome", as_entries(outcome)},
                                            {"probability", to_string(odds.probability(level))},
                                            {"throws", throws}}));

        if (routes.tries > throws.size()) {
            throws.push_back(counted(routes.tries - throws.size(), "other string"));
        }
        std::string how = "No throws lead to it.";
        if (routes.tries > 0) how = fmt::format("It comes from {}.", in_words(throws, "or"));
        if (routes.tries > 0 && throws.front().empty()) how = "It is taken without a throw.";
        if (routes.shortcut) {
            const std::string rest = spell_throws(procedure_, routes.shortcut->finishing);
            how += fmt::format(" After {} has started over, it needs {}.",
                               spell_throws(procedure_, routes.shortcut->restarting),
                               rest.empty() ? "no further throw" : "only " + rest);
        }
        report_.document.paragraph(fmt::format("{}: {}. {}", lead, spell_numbers(outcome), how));
    }

    void add_every_outcome(const Distribution& odds) {
        std::vector<std::string> chances;
        chances.reserve(odds.levels.size());
        for (const auto& level : odds.levels) chances.push_back(to_string(odds.probability(level)));
        Table table{{"Outcome", "Chance"}, {}, "lr"};
        Json::Array listed;
        const Outcomes outcomes(has_whole_odds() ? procedure_.k : 1, procedure_.n);
        for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
            const std::vector<std::string> entries = as_entries(outcomes.at(i));
            const std::string chance =
                audit_.fair() ? to_string(Fraction(1, audit_.choices)) : chances[odds.level_of[i]];
            table.rows.push_back({join(entries, " "), chance});
            listed.push_back(Json::object({{"outcome", entries}, {"probability", chance}}));
        }
        report_.document.table(std::move(table));
        report_.json.set("probabilities", std::move(listed));
    }

    const Procedure& procedure_;
    std::string_view name_;
    Audit audit_;
    LeastThrows least_;
    ProcedureReport report_;
};

}  // namespace

ProcedureReport report_on(const Procedure& procedure, std::string_view name, bool every_outcome) {
    if (every_outcome) {
        require_within(capped(Uint128{procedure.k} * capped_binomial(procedure.n, procedure.k)),
                       limits::procedure_listed_numbers, "numbers to list",
                       "leave out " + mention(option::outcomes));
    }
    return Reporter(procedure, name).write(every_outcome);
}

}  // namespace coinwise::draw::by_hand
