// The checker's findings: whether a procedure is fair, and if not, why.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

std::string flaw_sentence(const Procedure& procedure, const Flaw& flaw) {
    using Kind = Flaw::Kind;
    const std::string throws = spell_throws(procedure, flaw.throws);
    const std::string subject = throws.empty() ? "the row" : throws;
    switch (flaw.kind) {
        case Kind::gap:
            return fmt::format(
                "no row says what to do after {0}; add one near here, such as {0} "
                "-> again",
                throws);
        case Kind::overlap:
            return fmt::format(
                "{} fits both this row and the one on line {}; remove one, or "
                "change it so that neither opening begins with the other",
                throws.empty() ? "every try" : throws, flaw.other_line);
        case Kind::wrong_size:
            return fmt::format("{} takes {}, which is {}; make it take {}", subject,
                               spell_numbers(flaw.taken), counted(flaw.taken.size(), "number"),
                               procedure.taken_in_a_try());
        case Kind::repeat:
            return fmt::format("{} takes {} twice; make it take {}", subject,
                               *std::adjacent_find(flaw.taken.begin(), flaw.taken.end()),
                               counted(procedure.taken_in_a_try(), "different number"));
        case Kind::long_carry:
            return fmt::format(
                "the restart carries {}, but a try is over before those are used "
                "up; carry fewer",
                throws);
        case Kind::endless: break;
    }
    if (throws.empty()) return "the draw never ends, since every try starts over; let one finish";
    return fmt::format(
        "once {} is carried the draw never ends, since every try from then on "
        "starts over; write a plain again, or let one of those tries finish",
        throws);
}

std::string flaw_reason(const Procedure& procedure, const Flaw& flaw) {
    return fmt::format("line {}: {}", flaw.line_number, flaw_sentence(procedure, flaw));
}

/// The first flaw, or else the most and the least likely outcome.
std::string unfair_reason(const Procedure& procedure, const Audit& audit) {
    if (!audit.odds) return flaw_reason(procedure, audit.flaws.front());
    const Level& least = audit.odds->levels.front();
    const Level& most = audit.odds->levels.back();
    return fmt::format(
        "the chance of taking {} is {}, but that of taking {} is {}",
        spell_numbers(audit.outcomes.at(most.first)), to_string(audit.odds->probability(most)),
        spell_numbers(audit.outcomes.at(least.first)), to_string(audit.odds->probability(least)));
}

/// Each part goes into the text and the fields together, so that the two say the same.
class Reporter {
public:
    Reporter(const Procedure& procedure, std::string_view name)
        : procedure_(procedure),
          name_(name),
          audit_(locating(name, 0, [&] { return check(procedure); })),
          least_(least_throws(audit_.choices, procedure.sides())) {}

    ProcedureCheck write(bool every_outcome) && {
        report_ = {
            .fair = audit_.fair(),
            .k = procedure_.k,
            .n = procedure_.n,
            .outcomes = audit_.choices.str(),
            .optimum = least_.exact ? to_string(least_.throws) : to_decimal(least_.throws, 20),
            .optimum_exact = least_.exact};
        if (!audit_.fair()) report_.reason = unfair_reason(procedure_, audit_);
        if (audit_.odds) {
            add_odds(*audit_.odds);
            if (every_outcome) add_every_outcome(*audit_.odds);
        } else {
            add_flaws();
        }
        report_.explanation = as_caller_reads(to_text(document_));
        report_.document = std::make_shared<Document>(std::move(document_));
        return std::move(report_);
    }

private:
    /// Of an unfair procedure that takes one number at a time, only those of one pick are known.
    bool has_whole_odds() const {
        return audit_.odds && (audit_.fair() || !procedure_.one_at_a_time);
    }

    void add_flaws() {
        std::vector<std::string> placed;
        for (const Flaw& flaw : audit_.flaws) {
            report_.flaws.push_back(flaw_reason(procedure_, flaw));
            placed.push_back(fmt::format("{}, {}.", name_, report_.flaws.back()));
        }
        document_.paragraph("Not fair: as it is written, the procedure does not work.");
        document_.bullets(std::move(placed));
    }

    void add_odds(const Distribution& odds) {
        const std::string count =
            has_whole_odds() ? with_commas(audit_.choices.str()) : with_commas(procedure_.n);
        const std::string ways =
            has_whole_odds()
                ? fmt::format("the {} ways to choose {} of {}", count, procedure_.k, procedure_.n)
                : fmt::format("the {} numbers of one pick", count);
        if (!audit_.fair()) {
            document_.paragraph(fmt::format(
                "Not fair: each of {} should have the chance 1/{}, but they have these:", ways,
                count));
            add_levels(odds);
            report_.most = tell_extreme("Most likely", odds, odds.levels.back());
            report_.least = tell_extreme("Least likely", odds, odds.levels.front());
        } else if (audit_.outcomes.size() == 1) {
            document_.paragraph("Fair: there is only one way to choose them all.");
        } else {
            document_.paragraph(
                fmt::format("Fair: each of {} has exactly the chance 1/{}.", ways, count));
        }
        if (!has_whole_odds()) return;
        report_.expected = to_string(odds.expected);
        report_.first_try = to_string(odds.first_try);
        document_.paragraph(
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
        document_.table(std::move(table));
    }

    ProcedureCheck::Extreme tell_extreme(std::string_view lead, const Distribution& odds,
                                         const Level& level) {
        const Numbers outcome = audit_.outcomes.at(level.first);
        const Routes routes = find_routes(procedure_, outcome);
        auto throws = mapped(routes.shortest,
                             [&](const Faces& one) { return spell_throws(procedure_, one); });
        ProcedureCheck::Extreme extreme{outcome, to_string(odds.probability(level)), throws};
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
        document_.paragraph(fmt::format("{}: {}. {}", lead, spell_numbers(outcome), how));
        return extreme;
    }

    void add_every_outcome(const Distribution& odds) {
        const auto chances =
            mapped(odds.levels, [&](const Level& one) { return to_string(odds.probability(one)); });
        Table table{{"Outcome", "Chance"}, {}, "lr"};
        const Outcomes outcomes(has_whole_odds() ? procedure_.k : 1, procedure_.n);
        for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
            const Numbers outcome = outcomes.at(i);
            const std::string chance =
                audit_.fair() ? to_string(Fraction(1, audit_.choices)) : chances[odds.level_of[i]];
            table.rows.push_back({fmt::to_string(fmt::join(outcome, " ")), chance});
            report_.chances.emplace(outcome, chance);
        }
        document_.table(std::move(table));
    }

    const Procedure& procedure_;
    std::string_view name_;
    Audit audit_;
    LeastThrows least_;
    ProcedureCheck report_;
    Document document_;
};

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
                                          name, unfair_reason(procedure, audit)));
    }
    return {std::move(name), std::move(text), std::move(procedure)};
}

}  // namespace by_hand

ProcedureCheck check_procedure(Input text, bool list_chances) {
    if (text.name.empty()) text.name = "procedure";
    const std::string name = text.name;
    const by_hand::Procedure procedure = by_hand::read_procedure(std::move(text));
    if (list_chances) {
        require_within(capped(Uint128{procedure.k} * capped_binomial(procedure.n, procedure.k)),
                       limits::procedure_listed_numbers, "numbers to list",
                       "leave out " + mention(option::outcomes));
    }
    return by_hand::Reporter(procedure, name).write(list_chances);
}

}  // namespace coinwise::draw
