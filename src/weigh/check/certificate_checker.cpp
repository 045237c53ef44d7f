// By induction from the last position to the first: each is solved in so many weighings, even if
// some of its coins are missing, as long as enough others are there to level the pans.
#include "weigh/check/certificate_checker.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/numbers.hpp"

namespace coinwise::weigh {
namespace {

class CertificateChecker {
public:
    explicit CertificateChecker(const Certificate& certificate)
        : positions_(certificate.positions), facts_(positions_.size()) {}

    /// Throws the finding if it is a fault.
    CertificateFinding check() {
        require(!positions_.empty() && positions_[0].sizes.size() == 1 &&
                    positions_[0].pairs == Pairs{{0, 0}},
                "it is not the start, where any two coins of one class may be fake");
        coins_ = positions_[0].sizes[0];
        require(coins_ < std::uint64_t{1} << 62U, "it has too many coins");
        for (at_ = positions_.size(); at_-- > 0;) {
            const Position& position = positions_[at_];
            check_classes(position);
            position.links.empty() ? check_end(position) : check_weighing(position);
        }
        return {true, facts_[0].weighings, facts_[0].coins_if_short[0], coins_};
    }

private:
    using Position = Certificate::Position;
    using Numbers = std::vector<std::uint64_t>;
    using Pair = std::array<std::uint64_t, 2>;
    using Pairs = std::vector<Pair>;
    /// For each part, the class of the next position that takes it in, if any does.
    using Homes = std::vector<std::optional<std::uint64_t>>;

    /// What has been shown of a position.
    struct Facts {
        std::set<Pair> pairs;
        std::uint64_t weighings = 0;
        std::uint64_t coins = 0;  // a puzzle of so many can level every pan from here on
        Numbers coins_if_short;   // or of so many, if this class lacks as many as the start does
    };

    static Uint128 sum(const Numbers& numbers) {
        Uint128 total = 0;
        for (const std::uint64_t number : numbers) total += number;
        return total;
    }

    static Pair ascending(std::uint64_t a, std::uint64_t b) {
        return {std::min(a, b), std::max(a, b)};
    }

    void require(bool holds, const char* otherwise) const {
        if (!holds) throw CertificateFinding{.position = at_, .fault = otherwise};
    }

    void check_classes(const Position& position) {
        require(sum(position.sizes) <= coins_, "it has more coins than the start");
        for (const auto& [a, b] : position.pairs) {
            require(std::max(a, b) < position.sizes.size(), "a pair names a class that it lacks");
            require(facts_[at_].pairs.insert(ascending(a, b)).second, "a pair stands twice");
        }
    }

    void check_end(const Position& position) {
        require(position.left.empty() && position.right.empty(), "its weighing leads nowhere");
        std::vector<bool> has_partner(position.sizes.size());
        Uint128 cases = 0;
        for (const auto& [core, rows] : position.pairs) {
            const Uint128 size = position.sizes[core];
            Uint128 power = 1;
            while (power < size) power *= 3;
            require(power == size, "it is an end, but a core is no power of three");
            if (core == rows) {
                cases += size * (size - 1) / 2;
                continue;
            }
            require(!has_partner[core] && !has_partner[rows] &&
                        !facts_[at_].pairs.contains({rows, rows}),
                    "it is an end, but two of its shapes share coins");
            has_partner[core] = has_partner[rows] = true;
            cases += size * position.sizes[rows];
        }
        Facts& facts = facts_[at_];
        for (Uint128 room = 1; room < cases; room *= 3) ++facts.weighings;
        facts.coins = static_cast<std::uint64_t>(sum(position.sizes));
        facts.coins_if_short.assign(position.sizes.size(), facts.coins);
    }

    void check_weighing(const Position& position) {
        const std::size_t classes = position.sizes.size();
        require(position.left.size() == classes && position.right.size() == classes,
                "a pan does not give one number for each class");
        require(position.links.size() == 3, "its weighing does not have three results");
        Numbers parts;
        for (std::size_t c = 0; c < classes; ++c) {
            const std::uint64_t left = position.left[c];
            const std::uint64_t right = position.right[c];
            require(Uint128{left} + right <= position.sizes[c],
                    "it weighs more coins than a class has");
            parts.insert(parts.end(), {left, right, position.sizes[c] - left - right});
        }
        const Uint128 left = sum(position.left);
        const Uint128 right = sum(position.right);
        Facts& facts = facts_[at_];
        facts.coins = static_cast<std::uint64_t>(sum(position.sizes) + std::max(left, right) -
                                                 std::min(left, right));
        require(facts.coins <= coins_, "too few coins are cleared to level its pans");

        // Coins that the start lacks do no harm while they would have stayed off the scale.
        for (std::size_t c = 0; c < classes; ++c) {
            facts.coins_if_short.push_back(coins_ - parts[3 * c + 2]);
        }
        for (std::size_t result = 0; result < 3; ++result) {
            const Homes homes = homes_of(parts, position.links[result]);
            check_result(position, parts, homes, result);
            const Facts& next = facts_[position.links[result].position];
            facts.weighings = std::max(facts.weighings, next.weighings + 1);
            facts.coins = std::max(facts.coins, next.coins);
            for (std::size_t c = 0; c < classes; ++c) {
                const auto home = homes[3 * c + 2];
                facts.coins_if_short[c] = std::max(facts.coins_if_short[c],
                                                   home ? next.coins_if_short[*home] : next.coins);
            }
        }
        for (std::uint64_t& coins : facts.coins_if_short) coins = std::min(coins, facts.coins);
    }

    Homes homes_of(const Numbers& parts, const Certificate::Link& link) const {
        require(link.position > at_ && link.position < positions_.size(),
                "a result leads to no later position");
        const Numbers& sizes = positions_[link.position].sizes;
        require(link.parts.size() == sizes.size(),
                "a result does not give the parts of each class that it leads to");
        Homes homes(parts.size());
        for (std::size_t c = 0; c < sizes.size(); ++c) {
            std::uint64_t coins = 0;
            for (const std::uint64_t part : link.parts[c]) {
                require(part < parts.size() && !homes[part],
                        "a result names a part twice, or one that it lacks");
                homes[part] = c;
                coins += parts[part];
            }
            require(coins <= sizes[c],
                    "a result has more coins than fit the class that it leads to");
        }
        return homes;
    }

    /// Every case that gives the result must be a case of the position that it leads to.
    void check_result(const Position& position, const Numbers& parts, const Homes& homes,
                      std::size_t result) const {
        constexpr std::array<int, 3> tilts = {1, -1, 0};  // of the places, and of the results
        const Certificate::Link& link = position.links[result];
        for (const auto& [a, b] : position.pairs) {
            for (std::uint64_t places = 0; places < 9; ++places) {
                const std::uint64_t one = 3 * a + places / 3;
                const std::uint64_t other = 3 * b + places % 3;
                const bool occurs =
                    one == other ? parts[one] > 1 : parts[one] > 0 && parts[other] > 0;
                if (!occurs ||
                    std::clamp(tilts[one % 3] + tilts[other % 3], -1, 1) != tilts[result]) {
                    continue;
                }
                require(
                    homes[one] && homes[other] &&
                        facts_[link.position].pairs.contains(ascending(*homes[one], *homes[other])),
                    "a result has cases that the position it leads to lacks");
            }
        }
    }

    const std::vector<Position>& positions_;
    std::vector<Facts> facts_;
    std::uint64_t coins_ = 0;
    std::size_t at_ = 0;
};

}  // namespace

CertificateFinding check_certificate(const Certificate& certificate) {
    try {
        return CertificateChecker(certificate).check();
    } catch (const CertificateFinding& fault) {
        return fault;
    }
}

}  // namespace coinwise::weigh
