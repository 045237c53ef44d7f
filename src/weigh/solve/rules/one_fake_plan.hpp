// Plans for at most one fake, by rule. A plan gives each coin an address: its place in each
// weighing. The results then spell the fake's address, or its mirror image if the fake is light.
// The addresses must differ, and each weighing must have equal pans.
//
// Known direction: split the coins in thirds, each third in thirds, and so on, and weigh all the
// first thirds against all the second. Every group levels the pans by itself.
//
// Unknown direction (Dyson, 1946): number the places left, right, table as 0, 1, 2. Of an address
// and its mirror image, just one first changes by +1 mod 3. Those fall into triples v, v+1, v+2,
// and each triple levels the pans by itself.
//
// The few coins that these rules leave over get addresses from a small search.
#pragma once

#include <cstdint>
#include <vector>

#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

/// A place is named by the result that a heavy coin gives there.
using Address = std::vector<Result>;

class OneFakePlan final : public Plan {
public:
    /// Requires is_one_fake(puzzle), and a goal that names the coin.
    explicit OneFakePlan(const Puzzle& puzzle);

    const Argument& proof() const { return proof_; }

    /// The rows that the rule needs, whatever the proof says.
    std::size_t length() const override { return length_; }

    /// The first row is immediate. Any other visits every coin, and has a limit.
    Weighing row(std::size_t index) const override;

    Rule rule() const override { return Rule::addresses; }

    Address address(Coin coin) const;

    /// For an unknown direction, how many triples there are, and how many the rule passes over.
    std::uint64_t triples() const { return ruled_ / 3; }
    std::uint64_t skipped_triples() const { return skipped_; }

    /// The coins after this one have their addresses from the search.
    Coin last_by_rule() const { return ruled_; }

private:
    void arrange_known(const Puzzle& puzzle);
    bool thirds_tell_all_apart() const;
    void arrange_unknown(const Puzzle& puzzle);
    std::uint64_t third(std::uint64_t size, bool is_last_group, std::size_t rows_left) const;
    Result place(Coin coin, std::size_t row) const;

    Coin coins_;
    bool unknown_;
    bool none_;
    Argument proof_;
    std::size_t length_ = 0;
    std::uint64_t ruled_ = 0;
    std::uint64_t skipped_ = 0;
    std::vector<Address> extras_;
};

/// The same plan listed, with its coins renumbered in order of address so that it reads well.
ListedPlan sorted_by_address(const OneFakePlan& plan, Coin coins);

}  // namespace coinwise::weigh
