#include "weigh/explain/figures.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/remaining.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::size_t most_coins_on_drawn_pan = 6;
constexpr std::size_t most_drawn_weighings = 12;
constexpr std::uint64_t most_named_suspects = 24;

/// If the coin has one and the same in all those cases.
Json weight_in(std::span<const Case> cases, Coin coin) {
    const auto at = static_cast<std::size_t>(coin - 1);
    const auto agrees = [&](const Case& fakes) {
        return has_weights(fakes) && at < fakes.size() && fakes[at] == cases[0][at];
    };
    if (cases.empty() || !all_of(cases, agrees)) return nullptr;
    return to_string(cases[0][at].weight);
}

/// What a player knows: the claim, or else all that the log leaves. None if those are too many.
std::vector<Case> cases_known(const Puzzle& puzzle, const Log& log) {
    if (puzzle.claim) return {*puzzle.claim};
    Standing standing = standing_after(puzzle, log, limits::deduced_cases);
    return standing.count == standing.cases.size() ? std::move(standing.cases)
                                                   : std::vector<Case>();
}

Json pan_json(const Setup& setup, const Pan& pan, std::span<const Case> marked) {
    const auto is_marked = [&](Coin coin) {
        return any_of(marked, [&](const Case& fakes) {
            return !has_weights(fakes) && contains(mapped(fakes, &Fake::coin), coin);
        });
    };
    const std::vector<Portion> portions = portions_of(pan);
    std::uint64_t size = 0;
    for (const Portion& portion : portions) size += portion.bags.last - portion.bags.first + 1;
    // A crowded pan keeps one place for the count of the rest.
    const std::size_t places = most_coins_on_drawn_pan * (has_two_pans(setup.puzzle) ? 1 : 2);
    const std::size_t room = places - (size > places ? 1 : 0);
    std::map<Coin, std::uint64_t> drawn;  // with how often each is taken
    const auto offer = [&](Run wanted) {
        for (const Portion& portion : portions) {
            for (Coin coin = std::max(wanted.first, portion.bags.first);
                 coin <= std::min(wanted.last, portion.bags.last) && drawn.size() < room; ++coin) {
                drawn.emplace(coin, portion.each);
            }
        }
    };
    for (const Case& fakes : marked) {
        for (const Fake& fake : fakes) offer({fake.coin, fake.coin});
    }
    offer({0, UINT64_MAX});
    Json::Array coins;
    for (const auto& [coin, times] : drawn) {
        coins.push_back(Json::object({{"name", setup.notation.text(coin)},
                                      {"marked", is_marked(coin)},
                                      {"weight", weight_in(marked, coin)},
                                      {"times", times}}));
    }
    return Json::object({{"coins", coins},
                         {"more", std::to_string(size - drawn.size())},
                         {"size", std::to_string(size_of(pan))}});
}

/// The subtree that follows `log`, or null if no case does. Each node uses up one of `room`.
Json drawn_node(const Setup& setup, const Strategy& strategy, const Log& log, std::uint64_t& room) {
    if (room-- == 0) throw LimitError("the tree is too large to draw");
    const Standing standing = standing_after(setup.puzzle, log);
    if (standing.count == 0) return nullptr;
    Json node = Json::object({{"suspects", suspects_json(setup, log)}});
    if (const auto& found = standing.found) {
        return node.set("answer", has_weights(found->fakes) ? "weights " + to_string(*found)
                                                            : setup.notation.prose(*found));
    }
    const auto weighing = strategy.next(mapped(log, &Observation::result));
    if (!weighing) return node;
    Json::Array branches;
    for (const Result result : drawn_results(setup.puzzle, log, *weighing)) {
        branches.push_back(Json::object(
            {{"result", to_string(result)},
             {"node", drawn_node(setup, strategy, extended(log, *weighing, result), room)}}));
    }
    return node.set("weighing", brief(setup.notation, *weighing))
        .set("branches", std::move(branches));
}

bool fits_table(const Puzzle& puzzle) {
    constexpr std::uint64_t most_coins_on_table = 18;
    return puzzle.coins + puzzle.spare <= most_coins_on_table &&
           count_cases(puzzle) <= limits::deduced_cases;
}

/// What those cases, which are all that are left, say of a coin.
std::string_view suspicion_of(const Puzzle& puzzle, const std::vector<Case>& cases, Coin coin) {
    const auto cases_with = [&](Direction way) {
        const auto holds = [&](const Case& fakes) { return contains(fakes, Fake{coin, way}); };
        return std::count_if(cases.begin(), cases.end(), holds);
    };
    if (has_weights(puzzle)) return "suspect";
    const auto heavy = cases_with(Direction::heavier);
    const auto light = cases_with(Direction::lighter);
    if (heavy + light == 0) return "cleared";
    if (heavy + light == std::ssize(cases)) return "fake";
    const Direction other = heavy > 0 ? Direction::lighter : Direction::heavier;
    if ((heavy > 0 && light > 0) || most_fakes_that_are(other, puzzle) == 0) return "suspect";
    return heavy > 0 ? "heavy" : "light";
}

Json::Array table_coins(const Setup& setup, const Log& log) {
    const Puzzle& puzzle = setup.puzzle;
    const std::vector<Case> cases = cases_known(puzzle, log);
    Json::Array coins;
    for (Coin coin = 1; coin <= puzzle.coins + puzzle.spare; ++coin) {
        coins.push_back(Json::object({{"name", setup.notation.text(coin)},
                                      {"known", suspicion_of(puzzle, cases, coin)},
                                      {"weight", weight_in(cases, coin)}}));
    }
    return coins;
}

}  // namespace

Json scale_json(const Setup& setup, const Weighing& weighing, std::span<const Case> marked) {
    return Json::object({{"text", brief(setup.notation, weighing)},
                         {"scale", option::scale.word(setup.puzzle.scale)},
                         {"left", pan_json(setup, weighing.left, marked)},
                         {"right", pan_json(setup, weighing.right, marked)}});
}

Json scale_after(const Setup& setup, const Weighing& weighing, const Log& log) {
    if (!has_weights(setup.puzzle)) return scale_json(setup, weighing);
    return scale_json(setup, weighing, cases_known(setup.puzzle, log));
}

Json suspects_json(const Setup& setup, const Log& log) {
    Standing standing = standing_after(setup.puzzle, log, most_named_suspects);
    if (standing.count > most_named_suspects) standing.cases.clear();
    const auto names =
        mapped(standing.cases, [&](const Case& one) { return setup.notation.text(one); });
    return Json::object({{"count", standing.exact_count}, {"names", names}});
}

std::vector<Result> drawn_results(const Puzzle& puzzle, const Log& log, const Weighing& weighing) {
    if (has_two_pans(puzzle)) return {Result::left, Result::balance, Result::right};
    std::vector<Result> results = possible_results(puzzle, weighing);
    if (!instrument_of(puzzle.scale).reads_numbers) return results;
    if (puzzle.lies == 0) results = Remaining(puzzle, log).likely_readings(weighing);
    std::erase_if(results, [&](Result result) {
        return puzzle.lies > 0 && Remaining(puzzle, extended(log, weighing, result)).count() == 0;
    });
    std::sort(results.begin(), results.end());
    return results;
}

Json tree_json(const Setup& setup, const Strategy& strategy) {
    if (setup.puzzle.planned || count_cases(setup.puzzle) > limits::page_nodes) return nullptr;
    try {
        std::uint64_t room = limits::page_nodes;
        return drawn_node(setup, strategy, {}, room);
    } catch (const LimitError&) {
        return nullptr;
    }
}

Json scales_json(const Setup& setup, const Log& log, std::span<const Case> marked) {
    if (log.size() > most_drawn_weighings) return Json::Array();
    return mapped(log, [&](const Observation& seen) {
        return scale_json(setup, seen.weighing, marked).set("result", to_string(seen.result));
    });
}

Json board_json(const Setup& setup, const Log& log) {
    const Puzzle& puzzle = setup.puzzle;
    const bool names_coins =
        seeks_fakes(puzzle) && widest_case(puzzle) == 1 && count_cases(puzzle) == puzzle.coins;
    const auto weights = mapped(std::multiset(puzzle.weights.begin(), puzzle.weights.end()),
                                [](Weight weight) { return to_string(weight); });
    return Json::object({{"description", describe(setup)},
                         {"scale", option::scale.word(puzzle.scale)},
                         {"bagSize", puzzle.bag_size},
                         {"capacity", puzzle.pan_capacity},
                         {"weights", weights},
                         {"mayBeUnequal", allows_unequal_pans(puzzle)},
                         {"hasClaim", puzzle.claim.has_value()},
                         {"step", weighing_noun(puzzle)},
                         {"noun", names_coins ? "suspect" : "case"},
                         {"suspects", suspects_json(setup, log)},
                         {"coins", fits_table(puzzle) ? Json(table_coins(setup, log)) : Json()}});
}

Json load_json(const Setup& setup, const Weighing& weighing) {
    Json::Array placements;
    const auto place = [&](const Pan& pan, std::string_view side) {
        for (const Portion& portion : portions_of(pan)) {
            for (Coin coin = portion.bags.first; coin <= portion.bags.last; ++coin) {
                placements.push_back(
                    Json::object({{"coin", coin}, {"side", side}, {"times", portion.each}}));
            }
        }
    };
    if (fits_table(setup.puzzle)) {
        place(weighing.left, "left");
        place(weighing.right, "right");
    }
    return Json::object({{"left", setup.notation.load_text(weighing.left)},
                         {"right", setup.notation.load_text(weighing.right)},
                         {"placements", placements}});
}

}  // namespace coinwise::weigh
