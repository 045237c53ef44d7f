#include "weigh/explain/proof_check_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

std::string proved_claim(const Puzzle& puzzle, const ProofVerdict& verdict) {
    const std::string fewest = weighings_text(puzzle, verdict.lower_bound);
    if (verdict.is_unsolvable) return "no strategy solves this puzzle";
    if (verdict.status == Status::optimal) return "the fewest is " + fewest;
    if (!verdict.weighings) return "it takes at least " + fewest;
    return fmt::format("the fewest is from {} to {}", verdict.lower_bound,
                       weighings_text(puzzle, *verdict.weighings));
}

}  // namespace

std::string claim_sentence(const Setup& setup, const ProofVerdict& verdict) {
    return fmt::format(
        "It proves that {}{}.", proved_claim(setup.puzzle, verdict),
        verdict.opening ? ", with the opening " + brief(setup.notation, *verdict.opening) : "");
}

Document proof_check_report(const Setup& setup, const ProofVerdict& verdict) {
    std::string words = "Not valid. " + verdict.reason;
    if (verdict.valid) {
        words = "Valid. " + claim_sentence(setup, verdict);
        if (const auto serves = verdict.serves) {
            words += fmt::format(
                " Its certificate covers every case, for any count of coins from {} to {}.",
                with_commas(serves->first), with_commas(serves->last));
        } else if (verdict.weighings) {
            words += " Its strategy serves every case.";
        }
        if (verdict.positions > 0) {
            words += fmt::format(" Every {} was ruled out in {}.", weighing_noun(setup.puzzle),
                                 counted(verdict.positions, "position"));
        }
    }
    Document document;
    return document.paragraph(words).paragraph("The puzzle: " + describe(setup));
}

Json proof_check_json(const Setup& setup, const ProofVerdict& verdict) {
    Json json = Json::object({{"valid", verdict.valid}});
    if (verdict.valid) {
        json.set("status", word_for(verdict.status))
            .set("weighings", verdict.weighings)
            .set("lower_bound", verdict.lower_bound);
    } else {
        json.set("status", nullptr)
            .set("weighings", nullptr)
            .set("lower_bound", nullptr)
            .set("reason", verdict.reason)
            .set("place", verdict.place);
    }
    if (const auto serves = verdict.serves) {
        json.set("serves", Json::object({{"from", std::to_string(serves->first)},
                                         {"to", std::to_string(serves->last)}}));
    }
    return json.set("puzzle", puzzle_json(setup));
}

}  // namespace coinwise::weigh
