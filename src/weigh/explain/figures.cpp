#include "weigh/explain/figures.hpp"

#include <algorithm>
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

/// Those by which a player knows what coins weigh: the claim, or else all that the log leaves.
std::vector<Case> weights_after(const Puzzle& puzzle, const Log& log) {
    if (!has_weights(puzzle)) return {};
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
    const auto times_taken = [&](Coin coin) {
        const Portion* found = first_where(portions, [&](Portion portion) {
            return portion.bags.first <= coin && coin <= portion.bags.last;
        });
        return found == nullptr ? 0 : found->each;
    };
    std::uint64_t size = 0;
    for (const Portion& portion : portions) size += portion.bags.last - portion.bags.first + 1;
    // A crowded pan keeps one place for the count of the rest.
    const std::size_t places = most_coins_on_drawn_pan * (has_two_pans(setup.puzzle) ? 1 : 2);
    const std::size_t room = places - (size > places ? 1 : 0);
    std::vector<Coin> drawn;
    const auto offer = [&](Coin coin) {
        if (drawn.size() < room && !contains(drawn, coin)) drawn.push_back(coin);
    };
    for (const Case& fakes : marked) {
        for (const Fake& fake : fakes) {
            if (times_taken(fake.coin) > 0) offer(fake.coin);
        }
    }
    for (const Portion& portion : portions) {
        for (Coin coin = portion.bags.first; coin <= portion.bags.last && drawn.size() < room;
             ++coin) {
            offer(coin);
        }
    }
    std::sort(drawn.begin(), drawn.end());
    Json::Array coins;
    for (const Coin coin : drawn) {
        coins.push_back(Json::object({{"name", setup.notation.text(coin)},
                                      {"marked", is_marked(coin)},
                                      {"weight", weight_in(marked, coin)},
                                      {"times", times_taken(coin)}}));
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

/// In how many of the cases left a coin is heavy, and light.
struct Suspicion {
    std::uint64_t heavy = 0;
    std::uint64_t light = 0;

    std::string_view word(std::uint64_t cases, bool is_signed) const {
        if (heavy + light == 0) return "cleared";
        if (heavy + light == cases) return "fake";
        if (!is_signed || (heavy > 0 && light > 0)) return "suspect";
        return heavy > 0 ? "heavy" : "light";
    }
};

Json::Array table_coins(const Setup& setup, const Log& log) {
    const Puzzle& puzzle = setup.puzzle;
    Standing standing = standing_after(puzzle, log, limits::deduced_cases);
    if (puzzle.claim) standing = {.count = 1, .cases = {*puzzle.claim}};
    std::vector<Suspicion> suspicions(static_cast<std::size_t>(puzzle.coins + puzzle.spare));
    for (const Case& fakes : standing.cases) {
        for (const Fake& fake : fakes) {
            Suspicion& of_coin = suspicions[static_cast<std::size_t>(fake.coin - 1)];
            ++(fake.direction == Direction::heavier ? of_coin.heavy : of_coin.light);
        }
    }
    const bool is_signed = most_fakes_that_are(Direction::heavier, puzzle) > 0 &&
                           most_fakes_that_are(Direction::lighter, puzzle) > 0;
    Json::Array coins;
    for (const Suspicion& suspicion : suspicions) {
        const Coin coin = coins.size() + 1;
        coins.push_back(Json::object(
            {{"name", setup.notation.text(coin)},
             {"known", has_weights(puzzle) ? "suspect" : suspicion.word(standing.count, is_signed)},
             {"weight", weight_in(standing.cases, coin)}}));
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
    return scale_json(setup, weighing, weights_after(setup.puzzle, log));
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
