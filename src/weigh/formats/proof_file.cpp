// A claim, with all that the two checkers need to bear it out, as docs/weigh-proof-files.md defines
// it. A reader throws Error if a member is not of its shape; whether it is sound is for a checker.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/hints.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

/// "1+ 1+ 2-", "none", "3+ lies=1 answers=2"; "1@2" is a coin of the second least weight. Classes
/// and sets of answers count from 1 and 0.
std::string kind_text(const CaseKind& kind) {
    std::vector<std::string> fakes;
    for (const char32_t fake : kind.fakes) {
        const std::size_t value = value_of(fake);
        fakes.push_back(
            value < Values::lightest
                ? fmt::format("{}{}", class_of(fake) + 1, "+-"[value])
                : fmt::format("{}@{}", class_of(fake) + 1, value - Values::lightest + 1));
    }
    std::string text = fakes.empty() ? "none" : join(fakes, " ");
    if (kind.lies > 0) text += fmt::format(" lies={}", kind.lies);
    if (kind.answers > 0) text += fmt::format(" answers={}", kind.answers);
    return text;
}

std::optional<char32_t> fake_from(std::string_view word) {
    const std::size_t mark = word.find_first_of("+-@");
    const auto number = to_count(word.substr(0, mark));
    if (mark == std::string_view::npos || !(number > 0U && number <= limits::listed_coins)) {
        return std::nullopt;
    }
    if (word.substr(mark) == "+") return fake_in(*number - 1, Values::heavy);
    if (word.substr(mark) == "-") return fake_in(*number - 1, Values::light);
    const auto rank = to_count(word.substr(mark + 1));
    if (word[mark] != '@' || !(rank > 0U && rank <= limits::different_weights)) return std::nullopt;
    return fake_in(*number - 1, Values::lightest + *rank - 1);
}

CaseKind kind_from(const JsonField& field) {
    CaseKind kind;
    for (const std::string_view word : split(field.text())) {
        const auto number = to_count(word.substr(word.find('=') + 1));
        const bool fits = number && *number <= UINT32_MAX;
        if (const auto fake = fake_from(word)) {
            kind.fakes += *fake;
        } else if (fits && word.starts_with("lies=")) {
            kind.lies = static_cast<std::uint32_t>(*number);
        } else if (fits && word.starts_with("answers=")) {
            kind.answers = static_cast<std::uint32_t>(*number);
        } else if (word != "none") {
            field.fail(fmt::format("has {}, which is no case; write as in \"1+ 2-\"",
                                   in_quotes(field.text())));
        }
    }
    std::sort(kind.fakes.begin(), kind.fakes.end());
    return kind;
}

/// "2x1 2x-1 8, 3": for each class, the size of each lot and what its coins do.
std::string load_text(const Load& load) {
    std::string text;
    for (std::size_t i = 0; i < load.size(); ++i) {
        if (i > 0) text += load[i].of_class == load[i - 1].of_class ? " " : ", ";
        text += std::to_string(load[i].size);
        if (load[i].pull != 0) text += fmt::format("x{}", load[i].pull);
    }
    return text;
}

/// "4: 0 1, 3": the position, and the lots of each of its classes.
std::string link_text(const Link& link) {
    std::string text = fmt::format("{}:", link.position);
    for (const std::vector<std::uint64_t>& lots : link.parts) {
        text += text.back() == ':' ? " " : ", ";
        text += lots.empty() ? "none" : fmt::to_string(fmt::join(lots, " "));
    }
    return text;
}

Link link_from(std::string_view text, const JsonField& field) {
    const auto number = [&](std::string_view word) {
        const auto found = to_count(trim(word));
        if (!found) {
            field.fail(fmt::format("has {}, which leads nowhere; end it as in \"4: 0 1, 3\"",
                                   in_quotes(field.text())));
        }
        return *found;
    };
    const std::size_t colon = text.find(':');
    Link link{number(colon == std::string_view::npos ? "" : text.substr(0, colon))};
    for (const std::string_view part : split(text.substr(colon + 1), ",")) {
        link.parts.push_back(mapped(split(trim(part) == "none" ? "" : part), number));
    }
    return link;
}

constexpr std::string_view arrow = " -> ";

/// Numbers of coins are text, since many readers of JSON would round them.
Json position_json(const Certificate::Node& position) {
    std::uint64_t unit = 0;
    for (const auto* numbers : {&position.sizes, &position.left, &position.right}) {
        for (const std::uint64_t number : *numbers) unit = std::gcd(unit, number);
    }
    const auto in_units = [&](std::vector<std::uint64_t> numbers) {
        for (std::uint64_t& number : numbers) number /= std::max<std::uint64_t>(unit, 1);
        return fmt::to_string(fmt::join(numbers, " "));
    };
    Json json = Json::object({});
    if (unit > 1) json.set("unit", std::to_string(unit));
    json.set("classes", in_units(position.sizes));
    if (!position.left.empty()) json.set("left", in_units(position.left));
    if (!position.right.empty()) json.set("right", in_units(position.right));
    if (!position.links.empty()) json.set("if", mapped(position.links, link_text));
    Json::Array pairs;
    for (const auto& [a, b] : position.pairs) pairs.emplace_back(Json::Array{a, b});
    if (!pairs.empty()) json.set("pairs", std::move(pairs));
    return json;
}

std::vector<std::uint64_t> numbers_from(const JsonField& list) {
    return mapped(list.items(), [](const JsonField& item) { return item.count(0, UINT64_MAX); });
}

Certificate::Node position_from(const JsonField& field) {
    const std::uint64_t unit = field.find("unit") ? field["unit"].count(1, UINT64_MAX) : 1;
    const auto coins_from = [&](const JsonField& text) {
        return mapped(split(text.text()), [&](std::string_view word) {
            const auto number = to_count(word);
            if (!number || *number > UINT64_MAX / unit) {
                text.fail(fmt::format(
                    "has {}, which in its unit is no count of coins; write as in \"5 3\"",
                    in_quotes(word)));
            }
            return *number * unit;
        });
    };
    Certificate::Node position{coins_from(field["classes"])};
    if (const auto left = field.find("left")) position.left = coins_from(*left);
    if (const auto right = field.find("right")) position.right = coins_from(*right);
    if (!field.find("if")) return position;
    for (const JsonField& link : field["if"].items()) {
        position.links.push_back(link_from(link.text(), link));
    }
    return position;
}

/// The first format has lists for those texts.
Certificate::Node first_position_from(const JsonField& field) {
    Certificate::Node position{numbers_from(field["classes"])};
    if (!field.find("left") && !field.find("right") && !field.find("if")) return position;
    position.left = numbers_from(field["left"]);
    position.right = numbers_from(field["right"]);
    for (const std::string_view name : {"left", "right", "balance"}) {
        const JsonField written = field["if"][name];
        position.links.push_back({written["position"].count(0, UINT64_MAX),
                                  mapped(written["parts"].items(), numbers_from)});
    }
    return position;
}

/// Adds the positions to `file`, with every hint that the kernel asks for as it follows them.
void add_refuted(Json& file, const Puzzle& puzzle, const BoundClaim& claim,
                 const std::deque<Refuted>& refuted, const Budget& budget) {
    Counts counts(puzzle);
    BoundChecker checker(counts);
    for (const Refuted& listed : refuted) checker.list(listed);
    Effort effort(budget, Effort::unlimited, 3'000'000);
    const Hints matched = hints_by_matching(counts, checker, effort);
    std::uint64_t written = 0;
    const auto count = [&](std::uint64_t more) {
        require_within(written += more, limits::proof_kinds, "kinds of case and hints in a proof");
    };
    std::deque<Json::Array> hints;
    const auto noted = [&](const Gap& gap, const Position& left, std::uint64_t too_few) {
        std::optional<Link> link = matched(gap, left, too_few);
        count(1);
        hints.resize(checker.listed().size());
        if (link && gap.position) {
            hints[*gap.position].emplace_back(
                fmt::format("{}{}{}", load_text(*gap.weighing), arrow, link_text(*link)));
        } else if (link) {
            file.set("start", link_text(*link));
        }
        return link;
    };
    if (checker.first_gap(claim, noted, effort)) {
        throw std::logic_error("the checker rejected the proof that was to be saved");
    }
    hints.resize(checker.listed().size());
    Json::Array positions;
    for (const Refuted& listed : checker.listed()) {
        Json::Array groups;
        for (const Group& group : listed.position.groups) {
            count(group.size() + 2);
            groups.emplace_back(mapped(group, kind_text));
        }
        Json json = Json::object({{"too_few", listed.too_few}, {"classes", listed.position.sizes}});
        json.set("groups", std::move(groups)).set("hints", std::move(hints[positions.size()]));
        positions.push_back(std::move(json));
    }
    file.set("refuted", std::move(positions));
}

Refuted refuted_from(const JsonField& field) {
    Refuted listed{.too_few = field["too_few"].count(1, 2 * limits::weighings)};
    for (const JsonField& size : field["classes"].items()) {
        listed.position.sizes.push_back(size.count(1, limits::balance_coins));
    }
    for (const JsonField& group : field["groups"].items()) {
        Group& kinds = listed.position.groups.emplace_back(mapped(group.items(), kind_from));
        std::sort(kinds.begin(), kinds.end());
        if (std::adjacent_find(kinds.begin(), kinds.end()) != kinds.end()) {
            group.fail("has a kind twice; keep one");
        }
    }
    return listed;
}

/// Those that the file gives. It must outlive them.
Hints hints_from(const JsonField& file) {
    using ByWeighing = std::unordered_map<std::string_view, JsonField>;
    return [file, listed = file["refuted"].items(), known = ByWeighing(), of = SIZE_MAX](
               const Gap& gap, const Position& /*left*/,
               std::uint64_t /*too_few*/) mutable -> std::optional<Link> {
        if (!gap.position) {
            const auto start = file.find("start");
            return start ? std::optional(link_from(start->text(), *start)) : std::nullopt;
        }
        if (std::exchange(of, *gap.position) != *gap.position) {
            known = {};
            for (const JsonField& hint : listed.at(of)["hints"].items()) {
                known.emplace(std::string_view(hint.text()).substr(0, hint.text().find(arrow)),
                              hint);
            }
        }
        const auto found = known.find(load_text(*gap.weighing));
        if (found == known.end()) return std::nullopt;
        const std::string_view text = found->second.text();
        return link_from(text.substr(std::min(found->first.size() + arrow.size(), text.size())),
                         found->second);
    };
}

Certificate certificate_from(const JsonField& field, std::uint64_t version) {
    Certificate certificate;
    for (const JsonField& written : field.items()) {
        Certificate::Node& position = certificate.positions.emplace_back(
            version == 1 ? first_position_from(written) : position_from(written));
        if (!position.links.empty() || !written.find("pairs")) continue;
        for (const JsonField& pair : written["pairs"].items()) {
            const std::vector<std::uint64_t> classes = numbers_from(pair);
            if (classes.size() != 2) pair.fail("has a pair that is not two classes; give two");
            position.pairs.push_back({classes[0], classes[1]});
        }
    }
    return certificate;
}

constexpr std::uint64_t most_claimed = limits::cases;  // a stopgap may weigh coin after coin

BoundClaim claim_from(const JsonField& root, const Puzzle& puzzle) {
    BoundClaim claim{root["lower_bound"].count(0, 100 * limits::fakes)};
    if (const auto opening = root.find("opening")) claim.opening = weighing_from(*opening);
    if (const auto cases = root.find("inseparable")) {
        const Notation by_number({}, puzzle);
        for (const JsonField& field : cases->items()) {
            try {
                claim.inseparable.push_back(by_number.fakes(field.text()));
            } catch (const Error& error) {
                field.fail("is no case: " + message_of(error));
            }
        }
    }
    return claim;
}

/// "2 of class 1 on the left, 2 of class 1 on the right".
std::string lots_text(const Puzzle& puzzle, const Load& lots) {
    std::vector<std::string> parts;
    for (const Lot& lot : lots) {
        if (lot.pull == 0) continue;
        std::string place = lot.pull == 1 ? "" : fmt::format(", {} coins from each", lot.pull);
        if (has_two_pans(puzzle)) place = lot.pull > 0 ? " on the left" : " on the right";
        parts.push_back(fmt::format("{} of class {}{}", lot.size, lot.of_class + 1, place));
    }
    return parts.empty() ? "nothing" : in_words(parts);
}

/// Thrown at the first thing that a proof does not bear out.
struct Flaw {
    std::string place;
    std::string reason;
};

void verify_bound(const JsonField& root, const Puzzle& puzzle, const BoundClaim& claim,
                  std::vector<Refuted> refuted, const Budget& budget) {
    const auto in_position = [](std::size_t number, const std::string& fault) {
        return Flaw{fmt::format("/refuted/{}", number),
                    fmt::format("Position {} of \"refuted\" {}.", number, fault)};
    };
    Counts counts(puzzle);
    BoundChecker checker(counts);
    for (std::size_t number = 0; number < refuted.size(); ++number) {
        if (!checker.list(std::move(refuted[number]))) {
            throw in_position(number, "is no unsettled position of this puzzle");
        }
    }
    Effort effort(budget);
    // The first format has none. Those of the matcher are trusted no more than a file's.
    const bool has_hints = format_version(root, proof_kind, newest_proof) > 1;
    const std::optional<Gap> gap = checker.first_gap(
        claim, has_hints ? hints_from(root) : hints_by_matching(counts, checker, effort), effort);
    if (!gap) return;
    if (gap->position && *gap->position < refuted.size()) {
        throw in_position(*gap->position,
                          fmt::format("is not refuted. No count and no listed position rules out "
                                      "the {} that takes {}",
                                      weighing_noun(puzzle), lots_text(puzzle, *gap->weighing)));
    }
    if (!claim.inseparable.empty() &&
        !are_inseparable(counts.key(), {}, claim.inseparable, budget)) {
        throw Flaw{"/inseparable",
                   "Those under \"inseparable\" are not cases of this puzzle that share no answer "
                   "and look alike in every weighing."};
    }
    throw Flaw{"/lower_bound",
               fmt::format("The lower bound of {} is not proved. No count and no listed position "
                           "rules out {} for this puzzle.",
                           claim.fewest, weighings_text(puzzle, claim.fewest - 1))};
}

void verify_certificate(const JsonFile& file, const Puzzle& puzzle, const Terms& terms,
                        const CertificateFinding& finding, const ProofVerdict& claimed) {
    if (file.has_strategy() || claimed.opening || !claimed.weighings) {
        throw Flaw{"/certificate",
                   R"(A certificate needs its "weighings", and no other strategy or "opening".)"};
    }
    if (!finding.valid) {
        throw Flaw{fmt::format("/certificate/{}", finding.position),
                   fmt::format("Position {} of its certificate fails: {}.", finding.position,
                               finding.fault)};
    }
    if (!finding.serves(puzzle.coins)) {
        throw Flaw{"/certificate/0",
                   fmt::format("Its certificate serves from {} to {} coins, not {}.",
                               with_commas(finding.fewest_coins), with_commas(finding.most_coins),
                               with_commas(puzzle.coins))};
    }
    const std::uint64_t allowed = std::min(*claimed.weighings, terms.within.value_or(UINT64_MAX));
    if (finding.weighings <= allowed) return;
    throw Flaw{"/weighings", fmt::format("Its certificate takes {}, not {}.",
                                         weighings_text(puzzle, finding.weighings), allowed)};
}

void verify_strategy(const JsonFile& file, const Setup& setup, const Terms& terms,
                     const ProofVerdict& claimed) {
    const std::optional<std::uint64_t> weighings = claimed.weighings;
    const std::string place = file.root().find("plan") ? "/plan" : "/strategy";
    if (file.has_strategy() != weighings.has_value()) {
        throw Flaw{"/weighings", "It needs both a strategy and its \"weighings\", or neither."};
    }
    if (!weighings) return;
    std::shared_ptr<const Strategy> strategy;
    const Verdict finding = file.check(setup, terms, claimed.opening ? &strategy : nullptr);
    if (!finding.valid) throw Flaw{place, "Its strategy fails. " + fault_sentence(setup, finding)};
    if (finding.weighings > *weighings) {
        throw Flaw{"/weighings",
                   fmt::format("Its strategy takes {}, not {}.",
                               weighings_text(setup.puzzle, finding.weighings), *weighings)};
    }
    if (claimed.opening && (!strategy || tidied(strategy->next({}).value_or(Weighing())) !=
                                             tidied(*claimed.opening))) {
        throw Flaw{"/opening", "Its strategy does not start with its \"opening\"."};
    }
}

}  // namespace

Json proof_file_head(const Setup& setup, const Solution& solved, const Budget& budget) {
    const Solution::Record& record = *solved.record;
    Json json = Json::object(
        {{"format", format_tag(proof_kind, newest_proof)}, {"puzzle", puzzle_json(setup)}});
    if (record.opening) json.set("opening", weighing_json(*record.opening));
    if (record.within && solved.status == Status::impossible) json.set("within", record.within);
    json.set("status", word_for(solved.status))
        .set("weighings", solved.weighings)
        .set("lower_bound", solved.lower_bound);
    const std::vector<Case>& inseparable = solved.proof.inseparable;
    if (!inseparable.empty()) json.set("inseparable", to_strings(inseparable));
    add_refuted(json, setup.puzzle, {solved.lower_bound, inseparable, {}, record.opening},
                record.refuted, budget);
    if (solved.certified) {
        json.set("certificate", mapped(record.certificate->positions, position_json));
    }
    return json;
}

ProofVerdict check_proof_file(const JsonFile& file, const Setup& setup, const Terms& terms) {
    const JsonField root = file.root();
    const BoundClaim claim = claim_from(root, setup.puzzle);
    std::vector<Refuted> refuted = mapped(root["refuted"].items(), refuted_from);
    ProofVerdict verdict{.lower_bound = claim.fewest,
                         .opening = claim.opening,
                         .positions = refuted.size(),
                         .is_unsolvable = !claim.inseparable.empty()};
    const std::string& said = root["status"].text();
    if (!is_among(said, status_words)) {
        root["status"].fail("is not optimal, impossible or bounded; give one of those");
    }
    verdict.status = static_cast<Status>(which_word(status_words, said, "status"));
    if (const auto weighings = root.find("weighings")) {
        verdict.weighings = weighings->count(0, most_claimed);
    }
    if (const auto within = root.find("within")) verdict.within = within->count(0, UINT64_MAX);

    std::optional<CertificateFinding> certified;
    if (const auto certificate = root.find("certificate")) {
        const auto version = format_version(root, proof_kind, newest_proof);
        certified =
            check_certificate(setup.puzzle, certificate_from(*certificate, version), terms.budget);
    }

    try {
        if (claim.opening && illegality(setup.puzzle, *claim.opening)) {
            throw Flaw{"/opening", "Its \"opening\" cannot be used: " +
                                       objection_to(setup, *claim.opening) + "."};
        }
        if (certified) {
            verify_certificate(file, setup.puzzle, terms, *certified, verdict);
        } else {
            verify_strategy(file, setup, terms, verdict);
        }
        verify_bound(root, setup.puzzle, claim, std::move(refuted), terms.budget);
        if (award(claim, verdict.weighings, verdict.within) != verdict.status) {
            throw Flaw{"/status",
                       fmt::format("Its strategy and its bound do not make it \"{}\".", said)};
        }
        verdict.valid = true;
        if (certified) verdict.serves = {certified->fewest_coins, certified->most_coins};
    } catch (const Flaw& flaw) {
        verdict.place = flaw.place;
        verdict.reason = flaw.reason;
    }
    return verdict;
}

}  // namespace coinwise::weigh
