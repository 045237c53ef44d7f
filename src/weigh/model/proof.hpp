// Why a number of weighings cannot suffice, as data that the reports put into words.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/numbers.hpp"
#include "coinwise/weigh.hpp"
#include "weigh/model/certificate.hpp"
#include "weigh/model/refuted.hpp"

namespace coinwise::weigh {

struct Proof {
    using Kind = ProofKind;

    /// A first weighing by its suspects on each pan, and what each result of it then needs.
    struct Opening {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::array<std::uint64_t, 3> need{};
    };

    Kind kind = Kind::trivial;
    std::uint64_t too_few = 0;  // the number of weighings that is ruled out
    std::uint64_t cases = 0;
    std::uint64_t need = 0;
    std::uint64_t room = 0;
    std::uint64_t nodes = 0;
    std::vector<Case> pair;           // if inseparable
    std::vector<Opening> openings;    // all of them, or the best and its neighbours
    std::uint64_t opening_count = 0;  // how many there are in all
    bool follows_opening = false;     // it is about the weighings after a given first one
    std::optional<Result> after;      // and, in a tree, about those after this result
    std::uint64_t results = 0;        // that one weighing can have, if the general search counted
    std::uint64_t most_served = 0;  // where there is a choice, the most cases that one answer fits
    bool counts_sole_answers = false;  // instead: those that are the only right one in some case
    bool ignores_signs = false;        // of a digital scale's results, and of the one fake

    /// What an exhaustive search of trees hands over; once `is_checked`, all that the checker used.
    std::shared_ptr<const std::vector<bound::Refuted>> refuted;
    bool is_checked = false;

    /// For a count of cases past 64 bits, where `cases`, `need` and `room` stop.
    Uint128 vast_need = 0;
    Uint128 vast_room = 0;

    Uint128 exact_need() const { return vast_need > 0 ? vast_need : need; }
    Uint128 exact_room() const { return vast_need > 0 ? vast_room : room; }

    /// If so, `need` is the fewest weighings over all the `cases`.
    bool is_about_average() const {
        return kind == Kind::huffman || kind == Kind::exhaustive_average;
    }

    /// The fewest weighings that it leaves possible, added up over so many cases.
    std::uint64_t least_in_all(std::uint64_t count) const {
        if (is_about_average()) return need;
        return kind == Kind::trivial ? lower_bound() * count : count;
    }

    /// The fewest weighings that the proof leaves possible.
    std::uint64_t lower_bound() const {
        if (kind == Kind::inseparable) return 0;
        return (kind == Kind::trivial ? 0 : too_few + 1) + (follows_opening ? 1 : 0);
    }
};

/// 3^k, stopping at the largest 64-bit number.
constexpr std::uint64_t power_of_three(std::uint64_t k) {
    if (k > 40) return UINT64_MAX;
    std::uint64_t power = 1;
    for (; k > 0; --k) power *= 3;
    return power;
}

/// a * b, stopping at the largest 64-bit number.
constexpr std::uint64_t capped_product(std::uint64_t a, std::uint64_t b) {
    return __builtin_mul_overflow(a, b, &a) ? UINT64_MAX : a;
}

/// The least k with 3^k >= count.
constexpr unsigned ternary_digits(std::uint64_t count) {
    unsigned k = 0;
    while (power_of_three(k) < count) ++k;
    return k;
}

/// The bound that comes of `need` answers and three results to a weighing.
inline Proof counting_proof(std::uint64_t cases, std::uint64_t need) {
    if (need <= 1) return {.cases = cases};
    const unsigned too_few = ternary_digits(need) - 1;
    return {Proof::Kind::counting, too_few, cases, need, power_of_three(too_few)};
}

/// The same where each case is an answer of its own.
inline Proof counting_proof(Uint128 cases) {
    Proof proof = counting_proof(capped(cases), capped(cases));
    if (cases <= UINT64_MAX) return proof;
    proof.vast_need = cases;
    for (proof.vast_room = proof.room; 3 * proof.vast_room < cases; proof.vast_room *= 3) {
        ++proof.too_few;
    }
    proof.room = capped(proof.vast_room);
    return proof;
}

/// What a construction or a search comes back with. The checker has the last word on it.
struct Proposal {
    Proof proof;
    std::shared_ptr<const Strategy> strategy;  // null if none is in hand
    std::uint64_t weighings = 0;
    bool replayed = false;
    std::optional<Average> average;                  // if that was minimised
    std::shared_ptr<const Certificate> certificate;  // a checked one, for as many weighings

    bool meets_bound() const { return strategy && weighings == proof.lower_bound(); }
};

}  // namespace coinwise::weigh
