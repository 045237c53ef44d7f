#include "weigh/formats/proof_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/check/award.hpp"
#include "weigh/check/certificate_checker.hpp"
#include "weigh/formats/certificate_file.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::uint64_t most_claimed = limits::cases;  // a stopgap may weigh coin after coin
constexpr std::uint64_t most_refuted = 2 * limits::weighings;

/// "1+ 1+ 2-", "none", "3+ lies=1 answers=2". Classes and sets of answers count from 1 and 0.
std::string kind_text(const bound::Kind& kind) {
    Case fakes;
    for (const char32_t fake : kind.fakes) {
        fakes.push_back({fake / 2 + 1, fake % 2 == 0 ? Direction::heavier : Direction::lighter});
    }
    std::string text = to_string(fakes);
    if (kind.lies > 0) text += fmt::format(" lies={}", kind.lies);
    if (kind.answers > 0) text += fmt::format(" answers={}", kind.answers);
    return text;
}

/// Reads what `to_string` writes of a case, and passes any other word to `other`.
template <class Other>
Case fakes_from(const JsonField& field, Other other) {
    Case fakes;
    for (const std::string_view word : split(field.text())) {
        const auto number = to_count(word.substr(0, word.size() - 1));
        if (number > 0U && number <= limits::listed_coins &&
            (word.back() == '+' || word.back() == '-')) {
            fakes.push_back(
                {*number, word.back() == '+' ? Direction::heavier : Direction::lighter});
        } else if (word != "none" && !other(word)) {
            field.fail(fmt::format("has {}, which is no case; write as in \"1+ 2-\"",
                                   in_quotes(field.text())));
        }
    }
    return fakes;
}

bound::Kind kind_from(const JsonField& field) {
    bound::Kind kind;
    const auto read_number = [&](std::string_view word) {
        const std::size_t value = word.find('=') + 1;
        const auto number = to_count(word.substr(value));
        const bool is_lies = word.substr(0, value) == "lies=";
        if (!number || *number > UINT32_MAX || (!is_lies && word.substr(0, value) != "answers=")) {
            return false;
        }
        (is_lies ? kind.lies : kind.answers) = static_cast<std::uint32_t>(*number);
        return true;
    };
    for (const Fake& fake : fakes_from(field, read_number)) {
        kind.fakes += static_cast<char32_t>(2 * (fake.coin - 1) +
                                            (fake.direction == Direction::lighter ? 1 : 0));
    }
    std::sort(kind.fakes.begin(), kind.fakes.end());
    return kind;
}

Json refuted_json(const std::vector<bound::Refuted>& refuted) {
    Json::Array positions;
    std::uint64_t written = 0;
    for (const bound::Refuted& listed : refuted) {
        Json::Array groups;
        for (const bound::Group& group : listed.position.groups) {
            require_within(written += group.size() + 2, limits::proof_kinds,
                           "kinds of case in a proof");
            Json::Array kinds;
            for (const bound::Kind& kind : group) kinds.emplace_back(kind_text(kind));
            groups.emplace_back(std::move(kinds));
        }
        positions.push_back(
            Json::object({{"too_few", listed.too_few}, {"classes", listed.position.sizes}}));
        positions.back().set("groups", std::move(groups));
    }
    return positions;
}

bound::Refuted refuted_from(const JsonField& field) {
    bound::Refuted listed{.too_few = field["too_few"].count(1, most_refuted)};
    for (const JsonField& size : field["classes"].items()) {
        listed.position.sizes.push_back(size.count(1, limits::balance_coins));
    }
    for (const JsonField& group : field["groups"].items()) {
        bound::Group& kinds = listed.position.groups.emplace_back();
        for (const JsonField& kind : group.items()) kinds.push_back(kind_from(kind));
        std::sort(kinds.begin(), kinds.end());
        if (std::adjacent_find(kinds.begin(), kinds.end()) != kinds.end()) {
            group.fail("has a kind twice; keep one");
        }
    }
    return listed;
}

BoundClaim claim_from(const JsonField& root) {
    BoundClaim claim{root["lower_bound"].count(0, most_refuted)};
    if (const auto opening = root.find("opening")) claim.opening = weighing_from(*opening);
    if (const auto cases = root.find("inseparable")) {
        for (const JsonField& field : cases->items()) {
            const Case& fakes = claim.inseparable.emplace_back(
                fakes_from(field, [](std::string_view) { return false; }));
            const auto descends = [](Fake a, Fake b) { return a.coin >= b.coin; };
            if (std::adjacent_find(fakes.begin(), fakes.end(), descends) != fakes.end()) {
                field.fail("has coins that do not ascend; sort them");
            }
        }
    }
    return claim;
}

/// "2 of class 1 on the left, 2 of class 1 on the right".
std::string lots_text(const Puzzle& puzzle, const std::vector<bound::Lot>& lots) {
    std::vector<std::string> parts;
    for (const bound::Lot& lot : lots) {
        if (lot.pull == 0) continue;
        std::string place = lot.pull == 1 ? "" : fmt::format(", {} coins from each", lot.pull);
        if (has_two_pans(puzzle)) place = lot.pull > 0 ? " on the left" : " on the right";
        parts.push_back(fmt::format("{} of class {}{}", lot.size, lot.of_class + 1, place));
    }
    return parts.empty() ? "nothing" : in_words(parts);
}

struct Flaw {
    std::string place;
    std::string reason;
};

Flaw flaw_in_bound(const Puzzle& puzzle, const BoundFinding& finding) {
    if (finding.position) {
        const std::string which = fmt::format("Position {} of \"refuted\"", *finding.position + 1);
        return {fmt::format("/refuted/{}", *finding.position),
                finding.weighing ? fmt::format("{} is not refuted. No count and no listed position "
                                               "rules out the {} that takes {}.",
                                               which, weighing_noun(puzzle),
                                               lots_text(puzzle, *finding.weighing))
                                 : which + " is no position of this puzzle."};
    }
    if (finding.is_unsolvable) {
        return {"/inseparable",
                "Those under \"inseparable\" are not cases of this puzzle that share no answer and "
                "rank the coins alike."};
    }
    return {"/lower_bound",
            fmt::format("The lower bound of {} is not proved. No count and no listed position "
                        "rules out {} for this puzzle.",
                        finding.fewest, weighings_text(puzzle, finding.fewest - 1))};
}

std::optional<Flaw> flaw_in_certificate(const JsonFile& file, const Puzzle& puzzle,
                                        const Terms& terms, const CertificateFinding& finding,
                                        const ProofVerdict& claimed) {
    if (file.has_strategy() || claimed.opening || !claimed.weighings) {
        return Flaw{"/certificate",
                    R"(A certificate needs its "weighings", and no other strategy or "opening".)"};
    }
    if (!finding.valid) {
        return Flaw{fmt::format("/certificate/{}", finding.position),
                    fmt::format("Position {} of its certificate fails: {}.", finding.position,
                                finding.fault)};
    }
    if (!is_two_fakes(puzzle)) {
        return Flaw{"/certificate",
                    "A certificate only names two fakes of a known direction, on a balance that "
                    "never lies, with no plan and no limit on the pans."};
    }
    if (!finding.serves(puzzle.coins)) {
        return Flaw{"/certificate/0",
                    fmt::format("Its certificate serves from {} to {} coins, not {}.",
                                with_commas(finding.fewest_coins), with_commas(finding.most_coins),
                                with_commas(puzzle.coins))};
    }
    const std::uint64_t allowed = std::min(*claimed.weighings, terms.within.value_or(UINT64_MAX));
    if (finding.weighings <= allowed) return std::nullopt;
    return Flaw{"/weighings", fmt::format("Its certificate takes {}, not {}.",
                                          weighings_text(puzzle, finding.weighings), allowed)};
}

std::optional<Flaw> flaw_in_strategy(const JsonFile& file, const Setup& setup, const Terms& terms,
                                     const ProofVerdict& claimed) {
    const std::optional<std::uint64_t> weighings = claimed.weighings;
    const std::string place = file.root().find("plan") ? "/plan" : "/strategy";
    if (file.has_strategy() != weighings.has_value()) {
        return Flaw{"/weighings", "It needs both a strategy and its \"weighings\", or neither."};
    }
    if (!weighings) return std::nullopt;
    std::shared_ptr<const Strategy> strategy;
    const Verdict finding = file.check(setup, terms, claimed.opening ? &strategy : nullptr);
    if (!finding.valid) return Flaw{place, "Its strategy fails. " + fault_sentence(setup, finding)};
    if (finding.weighings > *weighings) {
        return Flaw{"/weighings",
                    fmt::format("Its strategy takes {}, not {}.",
                                weighings_text(setup.puzzle, finding.weighings), *weighings)};
    }
    if (claimed.opening && (!strategy || tidied(strategy->next({}).value_or(Weighing())) !=
                                             tidied(*claimed.opening))) {
        return Flaw{"/opening", "Its strategy does not start with its \"opening\"."};
    }
    return std::nullopt;
}

}  // namespace

Json proof_file_head(const Setup& setup, const Solved& solved) {
    Json json =
        Json::object({{"format", format_tag(proof_kind, 1)}, {"puzzle", puzzle_json(setup)}});
    if (solved.opening) json.set("opening", weighing_json(*solved.opening));
    if (solved.within && solved.status == Status::impossible) json.set("within", solved.within);
    json.set("status", word_for(solved.status))
        .set("weighings", solved.weighings)
        .set("lower_bound", solved.lower_bound);
    if (!solved.proof.pair.empty()) json.set("inseparable", to_strings(solved.proof.pair));
    json.set("refuted", refuted_json(*solved.proof.refuted));
    if (solved.certificate) json.set("certificate", certificate_json(*solved.certificate));
    return json;
}

ProofVerdict check_proof_file(const JsonFile& file, const Setup& setup, const Terms& terms) {
    const JsonField root = file.root();
    const BoundClaim claim = claim_from(root);
    std::vector<bound::Refuted> refuted;
    for (const JsonField& listed : root["refuted"].items()) refuted.push_back(refuted_from(listed));
    ProofVerdict verdict{.lower_bound = claim.fewest,
                         .opening = claim.opening,
                         .positions = refuted.size(),
                         .is_unsolvable = !claim.inseparable.empty()};
    const std::string& said = root["status"].text();
    if (!is_among(said, "optimal impossible bounded")) {
        root["status"].fail("is not optimal, impossible or bounded; give one of those");
    }
    verdict.status = static_cast<Status>(which_word(status_words, said, "status"));
    if (const auto weighings = root.find("weighings")) {
        verdict.weighings = weighings->count(0, most_claimed);
    }
    if (const auto within = root.find("within")) verdict.within = within->count(0, UINT64_MAX);

    std::optional<CertificateFinding> certified;
    if (const auto certificate = root.find("certificate")) {
        certified = check_certificate(certificate_from(*certificate));
    }

    const auto flaw = [&]() -> std::optional<Flaw> {
        if (claim.opening && illegality(setup.puzzle, *claim.opening)) {
            return Flaw{"/opening", "Its \"opening\" cannot be used: " +
                                        objection_to(setup, *claim.opening) + "."};
        }
        auto found = certified ? flaw_in_certificate(file, setup.puzzle, terms, *certified, verdict)
                               : flaw_in_strategy(file, setup, terms, verdict);
        if (found) return found;
        const BoundFinding bound = check_bound(setup.puzzle, claim, refuted);
        if (bound.judgement != Judgement::accepted) return flaw_in_bound(setup.puzzle, bound);
        const auto length =
            verdict.weighings ? std::optional(Length{*verdict.weighings}) : std::nullopt;
        if (award(length, bound, verdict.within) == verdict.status) return std::nullopt;
        return Flaw{"/status",
                    fmt::format("Its strategy and its bound do not make it \"{}\".", said)};
    }();
    verdict.valid = !flaw;
    if (flaw) {
        verdict.place = flaw->place;
        verdict.reason = flaw->reason;
    } else if (certified) {
        verdict.serves = {certified->fewest_coins, certified->most_coins};
    }
    return verdict;
}

}  // namespace coinwise::weigh
