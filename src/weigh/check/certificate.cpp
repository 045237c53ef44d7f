// By induction from the last position to the first: each is solved in so many weighings, even if
// some of its coins are missing, as long as enough others are there to level the pans.
#include "weigh/check/certificate.hpp"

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
            const Node& position = positions_[at_];
            check_classes(position);
            position.links.empty() ? check_end(position) : check_weighing(position);
        }
        return {true, facts_[0].weighings, facts_[0].coins_if_short[0], coins_};
    }

private:
    using Node = Certificate::Node;
    using Numbers = std::vector<std::uint64_t>;
    using Pairs = std::vector<std::array<std::uint64_t, 2>>;
    /// For each part, the class of the next position that takes it in, if any does.
    using Homes = std::vector<std::optional<std::uint64_t>>;

    /// What has been shown of a position.
    struct Facts {
        std::set<Fakes> kinds;
        std::uint64_t weighings = 0;
        std::uint64_t coins = 0;  // a puzzle of so many can level every pan from here on
        Numbers coins_if_short;   // or of so many, if this class lacks as many as the start does
    };

    static Uint128 total_of(const Numbers& numbers) {
        Uint128 total = 0;
        for (const std::uint64_t number : numbers) total += number;
        return total;
    }

    static Fakes kind_of(std::uint64_t a, std::uint64_t b) {
        return {fake_in(std::min(a, b), false), fake_in(std::max(a, b), false)};
    }

    void require(bool holds, const char* otherwise) const {
        if (!holds) throw CertificateFinding{.position = at_, .fault = otherwise};
    }

    void check_classes(const Node& position) {
        require(total_of(position.sizes) <= coins_, "it has more coins than the start");
        for (const auto& [a, b] : position.pairs) {
            require(std::max(a, b) < position.sizes.size(), "a pair names a class that it lacks");
            require(facts_[at_].kinds.insert(kind_of(a, b)).second, "a pair stands twice");
        }
    }

    void check_end(const Node& position) {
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
                        !facts_[at_].kinds.contains(kind_of(rows, rows)),
                    "it is an end, but two of its shapes share coins");
            has_partner[core] = has_partner[rows] = true;
            cases += size * position.sizes[rows];
        }
        Facts& facts = facts_[at_];
        for (Uint128 room = 1; room < cases; room *= 3) ++facts.weighings;
        facts.coins = static_cast<std::uint64_t>(total_of(position.sizes));
        facts.coins_if_short.assign(position.sizes.size(), facts.coins);
    }

    void check_weighing(const Node& position) {
        const std::size_t classes = position.sizes.size();
        require(position.left.size() == classes && position.right.size() == classes,
                "a pan does not give one number for each class");
        require(position.links.size() == 3, "its weighing does not have three results");
        Numbers parts;
        Parts cuts;
        for (std::size_t c = 0; c < classes; ++c) {
            const std::uint64_t left = position.left[c];
            const std::uint64_t right = position.right[c];
            require(Uint128{left} + right <= position.sizes[c],
                    "it weighs more coins than a class has");
            cuts.push_back({3 * c, 3 * c + 1, 3 * c + 2});
            parts.insert(parts.end(), {left, right, position.sizes[c] - left - right});
        }
        const Uint128 left = total_of(position.left);
        const Uint128 right = total_of(position.right);
        Facts& facts = facts_[at_];
        facts.coins = static_cast<std::uint64_t>(total_of(position.sizes) + std::max(left, right) -
                                                 std::min(left, right));
        require(facts.coins <= coins_, "too few coins are cleared to level its pans");

        // Coins that the start lacks do no harm while they would have stayed off the scale.
        for (std::size_t c = 0; c < classes; ++c) {
            facts.coins_if_short.push_back(coins_ - parts[3 * c + 2]);
        }
        for (std::size_t result = 0; result < 3; ++result) {
            const Homes homes = homes_of(parts, position.links[result]);
            check_result(cuts, parts, homes, all_results[result]);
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

    Homes homes_of(const Numbers& parts, const Link& link) const {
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
    void check_result(const Parts& cuts, const Numbers& parts, const Homes& homes,
                      Result result) const {
        constexpr std::array<int, 3> pulls = {1, -1, 0};
        const Facts& next = facts_[positions_[at_].links[index_of(result)].position];
        const auto is_kept = [&](const Fakes& piece) {
            const std::size_t one = class_of(piece[0]);
            const std::size_t other = class_of(piece[1]);
            return result_of(pulls[one % 3] + pulls[other % 3]) != result ||
                   (homes[one] && homes[other] &&
                    next.kinds.contains(kind_of(*homes[one], *homes[other])));
        };
        for (const Fakes& kind : facts_[at_].kinds) {
            require(for_each_piece(kind, cuts, parts, is_kept),
                    "a result has cases that the position it leads to lacks");
        }
    }

    const std::vector<Node>& positions_;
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
