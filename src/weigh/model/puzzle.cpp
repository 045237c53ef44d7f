#include "weigh/model/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/options.hpp"

namespace coinwise::weigh {
namespace {

void validate_listed_cases(const Puzzle& puzzle) {
    require_within(puzzle.cases.size(), limits::listed_cases, "listed cases");
    std::set<std::string> seen;
    for (const ListedCase& listed : puzzle.cases) {
        const std::string text = to_string(listed.fakes);
        const auto is_as_first = [&](const Fake& fake) {
            return has_weights(listed.fakes)
                       ? listed.fakes.size() == puzzle.coins && fake.direction == Direction::heavier
                       : fake.weight == Weight();
        };
        if (!std::all_of(listed.fakes.begin(), listed.fakes.end(), is_as_first)) {
            throw Error(fmt::format("{} is not a case; give a weight for each of the {}",
                                    in_quotes(text), counted(puzzle.coins, "coin")));
        }
        Coin previous = 0;
        for (const Fake& fake : listed.fakes) {
            if (fake.coin <= previous || fake.coin > puzzle.coins ||
                fake.direction > Direction::lighter) {
                throw Error(fmt::format(
                    "{} is not a case; give coins from 1 to {}, ascending, each with + or -",
                    in_quotes(text), puzzle.coins));
            }
            if (!instrument_of(puzzle.scale).tells_direction &&
                fake.direction == Direction::lighter) {
                throw Error(fmt::format(
                    "{} has a light coin, which means nothing with {}; leave the signs out",
                    in_quotes(text), mention(option::scale, option::scale.word(puzzle.scale))));
            }
            previous = fake.coin;
        }
        if (!seen.insert(text + ":" + (listed.label.empty() ? text : listed.label)).second) {
            throw Error(fmt::format("the case {} is listed twice; keep one", in_quotes(text)));
        }
    }
}

void validate_with_weights(const Puzzle& puzzle) {
    const std::string goal = mention(option::goal, option::goal.word(puzzle.goal));
    if (puzzle.weights.empty() && puzzle.goal >= Goal::sort) {
        throw Error(fmt::format("{} is only for {}; add that, or leave it out", goal,
                                mention(option::weights)));
    }
    if (!has_weights(puzzle)) return;
    const std::string weights =
        puzzle.weights.empty() ? "a case of known weights" : mention(option::weights);
    refuse_together(!has_two_pans(puzzle), mention(option::scale, option::scale.word(puzzle.scale)),
                    weights, "known weights are compared on a balance");
    refuse_together(puzzle.spare > 0, mention(option::spare), weights,
                    "nothing says what a spare coin weighs");
    if (puzzle.weights.empty()) return;
    refuse_together(!puzzle.cases.empty(), mention(option::cases), weights,
                    "each says what the cases are");
    const auto refuse_for_fakes = [&](bool is_given, const std::string& what) {
        refuse_together(is_given, what, weights, "no coin is a fake");
    };
    refuse_for_fakes(puzzle.fakes != 1 || puzzle.most_fakes > 1U, mention(option::fakes));
    refuse_for_fakes(puzzle.direction != Direction::heavier, mention(option::direction));
    refuse_for_fakes(puzzle.adjacent, mention(option::adjacent));
    refuse_for_fakes(puzzle.goal != Goal::both && puzzle.goal < Goal::sort, goal);
    require_weight_each(puzzle, puzzle.weights.size());
    require_listable(puzzle, limits::cases, "for known weights");
}

void validate_claim(const Puzzle& puzzle, const Case& claim) {
    refuse_together(puzzle.goal != Goal::both && puzzle.goal != Goal::sort,
                    mention(option::goal, option::goal.word(puzzle.goal)), mention(option::claim),
                    "the whole case is to be proved");
    require_case(puzzle, claim, option::claim);
}

void validate_combination(const Puzzle& puzzle) {
    if (puzzle.bag_size == 0) throw Error("the bags are empty; give 1 or more coins a bag");
    require_within(puzzle.bag_size, limits::bag_size, "coins in a bag");
    if (puzzle.bag_size > 1 && !instrument_of(puzzle.scale).reads_numbers) {
        throw Error(fmt::format("{} is only for {}; add that, or leave it out",
                                mention(option::bag_size), mention(option::scale, "digital")));
    }
    const bool is_counted = puzzle.cases.empty();
    const bool only_tests = !instrument_of(puzzle.scale).tells_direction;
    const std::string scale = mention(option::scale, option::scale.word(puzzle.scale));
    const std::string direction =
        mention(option::direction, option::direction.word(puzzle.direction));
    const std::string goal = mention(option::goal, option::goal.word(puzzle.goal));
    refuse_together(puzzle.spare > 0 && !has_two_pans(puzzle), mention(option::spare), scale,
                    "there is no other pan to level");
    refuse_together(puzzle.adjacent && !is_counted, mention(option::adjacent),
                    mention(option::cases), "the list says where the fakes are");
    if (!is_counted) return;
    refuse_together(only_tests && puzzle.direction != Direction::heavier, direction, scale,
                    "a test does not weigh");
    refuse_together(only_tests && puzzle.goal == Goal::direction, goal, scale,
                    "a test does not weigh");
    refuse_together(puzzle.direction > Direction::unknown && puzzle.goal == Goal::direction, goal,
                    direction, "the fakes have no one direction");
    if (puzzle.direction == Direction::opposite && puzzle.fakes % 2 == 1 &&
        widest_case(puzzle) < puzzle.fakes) {
        throw Error(fmt::format("{} needs an even number of fakes; give one, as in {}", direction,
                                mention(option::fakes, "2")));
    }
}

std::uint64_t distinct_listed_cases(const Puzzle& puzzle) {
    std::vector<const Case*> cases;
    cases.reserve(puzzle.cases.size());
    for (const ListedCase& listed : puzzle.cases) cases.push_back(&listed.fakes);
    std::sort(cases.begin(), cases.end(),
              [](const Case* a, const Case* b) { return case_order(*a, *b); });
    return std::unique(cases.begin(), cases.end(),
                       [](const Case* a, const Case* b) { return *a == *b; }) -
           cases.begin();
}

std::uint64_t count_orders(const std::vector<Weight>& weights) {
    std::uint64_t orders = 1;
    std::uint64_t unplaced = weights.size();
    for (const Weight weight : std::set(weights.begin(), weights.end())) {
        const std::uint64_t alike = std::count(weights.begin(), weights.end(), weight);
        orders = capped_product(orders, capped_binomial(unplaced, alike));
        unplaced -= alike;
    }
    return orders;
}

/// In how many ways so many fakes can be heavy or light.
std::uint64_t count_signs(Direction direction, std::uint64_t fakes) {
    if (direction == Direction::mixed) return fakes < 64 ? std::uint64_t{1} << fakes : UINT64_MAX;
    if (direction == Direction::opposite) {
        return fakes % 2 == 0 ? capped_binomial(fakes, fakes / 2) : 0;
    }
    return fakes > 0 && direction == Direction::unknown ? 2 : 1;
}

}  // namespace

void refuse_together(bool both, const std::string& one, const std::string& other,
                     std::string_view why) {
    if (both) {
        throw Error(
            fmt::format("{} does not go with {}, since {}; leave one out", one, other, why));
    }
}

void validate(const Puzzle& puzzle) {
    if (puzzle.coins == 0) throw Error("there are no coins; give 1 or more");
    require_within(puzzle.coins, limits::balance_coins, "coins");
    require_within(puzzle.spare, limits::balance_coins, "spare coins");
    require_within(puzzle.lies, limits::lies, "lies");
    if (puzzle.pan_capacity == 0U) throw Error("the pan capacity is 0; give 1 or more");
    validate_weights(puzzle);
    validate_with_weights(puzzle);
    if (!puzzle.cases.empty()) {
        validate_listed_cases(puzzle);
    } else if (puzzle.fakes > puzzle.coins) {
        throw Error(fmt::format("{} cannot be among {}; give fewer fakes",
                                counted(puzzle.fakes, "fake"), counted(puzzle.coins, "coin")));
    } else if (puzzle.most_fakes.value_or(puzzle.fakes) < puzzle.fakes) {
        throw Error("the range of fakes runs backwards; put the smaller number first");
    } else if (puzzle.adjacent && widest_case(puzzle) > 1) {
        require_within(widest_case(puzzle), limits::fakes, "fakes");
        require_within(puzzle.coins, limits::unlike_coins, "coins with adjacent fakes");
        require_listable(puzzle, limits::listed_cases, "for adjacent fakes");
    } else if (puzzle.direction > Direction::unknown &&
               widest_case(puzzle) > limits::signed_fakes) {
        require_listable(puzzle, limits::cases, "with so many heavy and light fakes");
    }
    require_within(widest_case(puzzle), limits::fakes, "fakes");
    validate_combination(puzzle);
    if (puzzle.claim) validate_claim(puzzle, *puzzle.claim);
}

void require_weight_each(const Puzzle& puzzle, std::size_t weights) {
    if (weights == puzzle.coins) return;
    throw Error(fmt::format("there {} {} for {}; give one weight for each coin",
                            weights == 1 ? "is" : "are", counted(weights, "weight"),
                            counted(puzzle.coins, "coin")));
}

void require_case(const Puzzle& puzzle, const Case& fakes, const Option& given_as) {
    if (AnswerKey(puzzle).place_of(fakes)) return;
    std::string mend = "give its fakes with signs, as in 3+";
    if (!puzzle.cases.empty()) mend = "give one of those that are listed";
    if (!puzzle.weights.empty()) {
        mend =
            "give the weights " + to_string(case_of(puzzle.weights)) + " in the order of the coins";
    }
    throw Error(fmt::format("{} is {}, which is not a case of this puzzle; {}", mention(given_as),
                            in_quotes(to_string(fakes)), mend));
}

void validate(const Puzzle& puzzle, const Log& log) {
    require_within(log.size(), limits::weighings, "weighings");
    for (std::size_t i = 0; i < log.size(); ++i) {
        if (!instrument_of(puzzle.scale).can_show(log[i].result)) {
            throw Error(fmt::format("weighing {} has the result of another scale; give one of this",
                                    i + 1));
        }
        if (!illegality(puzzle, log[i].weighing)) continue;
        std::string_view legal = "one pan of the coins that there are";
        if (has_two_pans(puzzle)) legal = "equal pans of different coins";
        if (allows_unequal_pans(puzzle)) legal = "two pans of different coins";
        throw Error(
            fmt::format("weighing {} is not allowed; give {}, within the capacity", i + 1, legal));
    }
}

bool suits_certificates(const Puzzle& puzzle) {
    return seeks_fakes(puzzle) && !puzzle.adjacent && !puzzle.planned &&
           !instrument_of(puzzle.scale).reads_numbers &&
           puzzle.pan_capacity.value_or(UINT64_MAX) >=
               puzzle.coins / (has_two_pans(puzzle) ? 2 : 1);
}

bool names_the_one_fake(const Puzzle& puzzle) {
    return seeks_fakes(puzzle) && widest_case(puzzle) == 1 &&
           (!answers_are_shared(puzzle) || puzzle.goal == Goal::one_fake);
}

bool answers_are_shared(const Puzzle& puzzle) {
    return !puzzle.cases.empty() || puzzle.claim ||
           (puzzle.goal != Goal::coins && puzzle.goal != Goal::both && puzzle.goal != Goal::sort);
}

bool allows_signs(Direction direction, std::size_t heavy, std::size_t light) {
    switch (direction) {
        case Direction::heavier: return light == 0;
        case Direction::lighter: return heavy == 0;
        case Direction::unknown: return heavy == 0 || light == 0;
        case Direction::opposite: return heavy == light;
        case Direction::mixed: break;
    }
    return true;
}

std::size_t most_fakes_that_are(Direction way, const Puzzle& puzzle) {
    std::size_t most = 0;
    for (const ListedCase& listed : puzzle.cases) {
        const auto is_that_way = [&](const Fake& fake) { return fake.direction == way; };
        most = std::max<std::size_t>(
            most, std::count_if(listed.fakes.begin(), listed.fakes.end(), is_that_way));
    }
    if (!puzzle.cases.empty() ||
        (puzzle.direction < Direction::unknown && puzzle.direction != way)) {
        return most;
    }
    return widest_case(puzzle) / (puzzle.direction == Direction::opposite ? 2 : 1);
}

std::size_t widest_case(const Puzzle& puzzle) {
    std::uint64_t widest = std::min(puzzle.most_fakes.value_or(puzzle.fakes), puzzle.coins);
    if (puzzle.direction == Direction::opposite) widest -= widest % 2;
    if (!puzzle.cases.empty() || !puzzle.weights.empty()) widest = puzzle.weights.size();
    for (const ListedCase& listed : puzzle.cases) {
        widest = std::max<std::uint64_t>(widest, listed.fakes.size());
    }
    return static_cast<std::size_t>(std::min<std::uint64_t>(widest, SIZE_MAX));
}

std::uint64_t count_cases(const Puzzle& puzzle) {
    if (!puzzle.cases.empty()) return distinct_listed_cases(puzzle);
    if (!puzzle.weights.empty()) return count_orders(puzzle.weights);
    const std::uint64_t most = std::min(puzzle.most_fakes.value_or(puzzle.fakes), puzzle.coins);
    Uint128 count = 0;
    for (std::uint64_t fakes = puzzle.fakes; fakes <= most && count < UINT64_MAX; ++fakes) {
        const std::uint64_t places = puzzle.adjacent && fakes > 0
                                         ? puzzle.coins - fakes + 1
                                         : capped_binomial(puzzle.coins, fakes);
        count += Uint128{places} * count_signs(puzzle.direction, fakes);
    }
    return static_cast<std::uint64_t>(std::min(count, Uint128{UINT64_MAX}));
}

void require_listable(const Puzzle& puzzle, std::uint64_t limit, std::string_view purpose) {
    const std::uint64_t count = count_cases(puzzle);
    if (count > limit) {
        throw LimitError(fmt::format(
            "this puzzle has {} cases, past the limit of {} {}; use fewer coins or {}",
            count == UINT64_MAX ? "more than 10^19" : with_commas(count), with_commas(limit),
            purpose, puzzle.weights.empty() ? "fakes" : "fewer different weights"));
    }
    if (puzzle.coins > limits::listed_coins) {
        throw LimitError(fmt::format("{} coins are past the limit of {} {}; use fewer",
                                     with_commas(puzzle.coins), with_commas(limits::listed_coins),
                                     purpose));
    }
}

}  // namespace coinwise::weigh
