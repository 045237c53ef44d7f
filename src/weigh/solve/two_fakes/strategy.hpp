// A certificate as a strategy on real coins, with pans as ranges.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "coinwise/weigh.hpp"
#include "weigh/check/certificate.hpp"
#include "weigh/model/steps.hpp"
#include "weigh/solve/two_fakes/ternary.hpp"

namespace coinwise::weigh::two_fakes {

class CertifiedStrategy final : public Strategy {
public:
    /// Requires that the checker has accepted the certificate for this many coins.
    CertifiedStrategy(std::shared_ptr<const Certificate> certificate, std::uint64_t coins,
                      Direction direction)
        : certificate_(std::move(certificate)), coins_(coins), direction_(direction) {}

    std::optional<Weighing> next(std::span<const Result> results) const override;
    Rule rule() const override { return Rule::certificate; }
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    class Stage;

    /// Its place among a position's links, which are for heavy fakes.
    std::size_t link_for(Result result) const;

    void stream_from(const Stage& stage, StepSink& sink, std::size_t depth, Result after) const;

    std::shared_ptr<const Certificate> certificate_;
    std::uint64_t coins_;
    Direction direction_;
};

// The strategy behind the lemma: shapes that share no coin, and whose cores are powers of three,
// fall into exact thirds of the same kind.

/// Coins by their places: left, right and off the scale.
using Placed = std::array<Pan, 3>;

/// Puts so many of `coins` on each pan. If some are missing, the pans are served first.
Placed placed(Pan coins, Size left, Size right);

Pan joined(Pan one, const Pan& other);

/// One fake in the core and one among the rows; or, in a clique, both in the core as well.
struct Shape {
    Size places = 1;  // in the core: a power of three, of which some may be empty
    Pan core;
    Pan rows;
    bool is_clique = false;

    Count cases() const;
};

/// The lemma's weighing, with pans not yet level, and the shapes that each result leaves.
struct Thirds {
    Weighing weighing;
    std::array<std::vector<Shape>, 3> results;
};

Thirds thirds_of(const std::vector<Shape>& shapes);

}  // namespace coinwise::weigh::two_fakes
