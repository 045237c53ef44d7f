// A position as a graph whose edges are the cases, with coins of the same neighbours in one class.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "weigh/check/certificate.hpp"
#include "weigh/solve/two_fakes/ternary.hpp"

namespace coinwise::weigh::two_fakes {

/// The search passes over any weighing that would make more.
inline constexpr std::size_t most_classes = 14;

using Set = std::uint64_t;  // of classes or of parts, a bit each

template <typename T>
using PerClass = std::array<T, most_classes>;

constexpr Set only(std::size_t member) {
    return Set{1} << member;
}

constexpr bool has(Set set, std::size_t member) {
    return (set & only(member)) != 0;
}

constexpr std::size_t first_of(Set set) {
    return static_cast<std::size_t>(std::countr_zero(set));
}

template <typename Visit>
constexpr void for_each_in(Set set, Visit visit) {
    for (; set != 0; set &= set - 1) visit(first_of(set));
}

struct Graph {
    std::size_t classes = 0;
    PerClass<Size> sizes{};
    PerClass<Set> neighbours{};  // a class is its own if both fakes may lie in it

    static Graph complete(Size coins) { return {1, {coins}, {only(0)}}; }

    Set all() const { return only(classes) - 1; }
    bool is_clique(std::size_t c) const { return has(neighbours[c], c); }
    Size coins_in(Set set) const;
    Set component_of(std::size_t c) const;

    /// The cases with a fake in `set` and the other in `set` too.
    Count cases_in(Set set) const;
    Count cases() const { return cases_in(all()); }

    bool operator==(const Graph&) const = default;
};

/// How many coins of a class go on the left pan, and how many on the right.
struct Cut {
    Size left = 0;
    Size right = 0;
};

using Move = PerClass<Cut>;

/// The cases that tip the scale to the left, and those that tip it to the right.
std::array<Count, 2> tipping_cases(const Graph& graph, const Move& move);

/// The cleared coins that it takes to level the pans.
Size makeweight(const Graph& graph, const Move& move);

struct Outcome {
    Graph graph;            // by ascending size, so that equal positions mostly compare equal
    PerClass<Set> parts{};  // that make up each class, numbered as in a certificate
};

/// What is left after left, right or balance: 0, 1 or 2. None if it has too many classes.
std::optional<Outcome> outcome_of(const Graph& graph, const Move& move, std::size_t result);

/// If the lemma solves the graph within `room` cases and `coins` coins, padding included, its
/// cores.
std::optional<Set> lemma_cores(const Graph& graph, Count room, Size coins);

// Guesses how many positions it will take to bring one to the lemma. Only speed depends on it.

/// Classes of which no two hold a case together, chosen to leave cores of few ternary digits.
Set usual_rows(const Graph& graph);

/// In parts of a position, `digit` to each, for a graph that may have `room` cases.
std::int64_t estimate(const Graph& graph, Count room);

}  // namespace coinwise::weigh::two_fakes
