// The cases that a log leaves, counted without listing them. Coins that have always been in the
// same place form a class, and cases that take equally many fakes from each class form a kind:
// they have all given the same results.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

/// How many coins of one class go on each pan.
struct Share {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
};

/// The weighing that takes the first coins of each class, levelled with genuine coins.
Weighing weighing_of(const std::vector<Pan>& classes, Pan genuine, std::span<const Share> shares);

class Census {
public:
    /// One case. `twin` is the case before it with the direction reversed.
    struct Live {
        Case fakes;
        unsigned lies_left = 0;
        std::size_t listed = 0;
        bool twin = false;
    };

    Census(const Puzzle& puzzle, const Log& log);

    std::uint64_t cases() const { return capped(cases_); }

    /// Only those of two fakes can pass 64 bits.
    Uint128 exact_cases() const { return cases_; }

    /// Classes that hold a possible fake. Each is tidy.
    const std::vector<Pan>& classes() const { return classes_; }

    /// Every other coin, the spare ones included.
    const Pan& genuine() const { return genuine_; }

    /// Visits each case until `visit` says false.
    void for_each(const std::function<bool(const Live&)>& visit) const;

    /// One or two cases of each kind: enough to tell whether all cases share an answer.
    void for_samples(const std::function<bool(const Live&)>& visit) const;

    /// How many cases honestly give each result, with a share of each class on the pans.
    std::array<std::uint64_t, 3> results(std::span<const Share> shares) const;

    /// That weighing, levelled with genuine coins.
    Weighing weighing(std::span<const Share> shares) const {
        return weighing_of(classes_, genuine_, shares);
    }

private:
    struct Pick {
        std::uint32_t coin_class = 0;
        std::uint8_t count = 0;
        bool light = false;
    };

    struct Kind {
        std::vector<Pick> picks;
        std::array<int, 2> lies_left{};  // as picked, and reversed; negative if ruled out
        std::size_t listed = 0;
    };

    class Gatherer;

    bool visit_kind(const Kind& kind, std::uint64_t most,
                    const std::function<bool(const Live&)>& visit) const;
    void drop_cleared_classes();

    std::vector<Pan> classes_;
    std::vector<std::uint64_t> sizes_;
    Pan genuine_;
    std::vector<Kind> kinds_;
    Uint128 cases_ = 0;
};

}  // namespace coinwise::weigh
