// How often each player wins when the coins are dealt at random.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/generator.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "game/options.hpp"
#include "game/referee.hpp"

namespace coinwise::game {
namespace {

/// Games are played in batches of about this many coins. Each batch has a seed of its own, so
/// changing this would change every sampled result.
constexpr std::uint64_t batch_coins = std::uint64_t{1} << 20U;

/// Without a number of games, every deal is played if there are at most this many.
constexpr std::uint64_t most_exact_deals = std::uint64_t{1} << 24U;

/// How many games of this length to play, and whether they are all the deals.
Odds plan_games(const OddsOptions& options, std::size_t coins) {
    if (options.games) return {.games = *options.games, .coins = coins};
    std::uint64_t deals = 1;
    for (std::size_t i = 0; i < coins && deals <= most_exact_deals; ++i) {
        deals *= options.values.size();
    }
    if (deals <= most_exact_deals) return {.exact = true, .games = deals, .coins = coins};
    return {.games = std::clamp<std::uint64_t>(100'000'000 / coins, 1'000, 100'000),
            .coins = coins};
}

struct Tally {
    std::uint64_t first_wins = 0;
    std::uint64_t ties = 0;
    Worth margin_sum = 0;
};

/// Steps through every deal as an odometer does, from the one numbered `first`.
template <class Coin>
auto every_deal(std::span<const Coin> values, std::size_t count, std::uint64_t first) {
    std::vector<std::size_t> digits(count);
    for (std::size_t& digit : digits) {
        digit = static_cast<std::size_t>(first % values.size());
        first /= values.size();
    }
    return [values, digits](std::span<Coin> coins) mutable {
        for (std::size_t i = 0; i < coins.size(); ++i) coins[i] = values[digits[i]];
        for (std::size_t& digit : digits) {
            if (++digit < values.size()) break;
            digit = 0;
        }
    };
}

template <class Coin, class Deal>
Tally tally_games(Referee<Coin>& referee, std::uint64_t games, Deal deal_into) {
    Tally tally;
    for (std::uint64_t game = 0; game < games; ++game) {
        deal_into(referee.coins());
        const auto margin = referee.margin();
        tally.first_wins += margin > 0 ? 1 : 0;
        tally.ties += margin == 0 ? 1 : 0;
        tally.margin_sum += margin;
    }
    return tally;
}

/// Plays the games of `plan` that are numbered `first` up to `end`.
template <class Coin>
Tally play_batch(const OddsOptions& options, std::span<const Coin> values, const Odds& plan,
                 std::uint64_t first, std::uint64_t end) {
    const auto count = plan.coins;
    Referee<Coin> referee(count, options.ring, {options.first, options.second});
    if (plan.exact) return tally_games(referee, end - first, every_deal(values, count, first));
    Generator generator(child_seed(child_seed(options.seed, plan.coins), first));
    const auto kinds = static_cast<std::uint32_t>(values.size());
    return tally_games(referee, end - first, [&](std::span<Coin> coins) {
        for (Coin& coin : coins) coin = values[generator.below(kinds)];
    });
}

/// With Wilson's 95% confidence interval, which unlike the usual one holds near 0 and 1.
Odds::Share share_of(std::uint64_t hits, const Odds& odds) {
    constexpr double z = 1.959964;  // 95% of a normal distribution lies within this many deviations
    const auto yes = static_cast<double>(hits);
    const auto all = static_cast<double>(odds.games);
    if (odds.exact) return {hits, yes / all, yes / all};
    const double centre = yes + z * z / 2;
    const double spread = z * std::sqrt(yes * (all - yes) / all + z * z / 4);
    return {hits, hits == 0 ? 0 : (centre - spread) / (all + z * z),
            hits == odds.games ? 1 : (centre + spread) / (all + z * z)};
}

void play_games(const OddsOptions& options, Odds& odds) {
    const Layout& values = values_of(options.values);
    const std::uint64_t batch_games = std::max<std::uint64_t>(batch_coins / odds.coins, 1);
    std::vector<Tally> tallies(static_cast<std::size_t>((odds.games - 1) / batch_games + 1));
    parallel_for(tallies.size(), options.jobs, [&](std::size_t batch) {
        const std::uint64_t first = batch * batch_games;
        if (options.progress) {
            options.progress(fmt::format("{}, game {} of {}", counted(odds.coins, "coin"),
                                         with_commas(first + 1), with_commas(odds.games)));
        }
        tallies[batch] = values.coins.visit([&](auto coins) {
            return play_batch(options, coins, odds, first,
                              std::min(first + batch_games, odds.games));
        });
    });
    Tally all;
    for (const Tally& tally : tallies) {
        all.first_wins += tally.first_wins;
        all.ties += tally.ties;
        all.margin_sum += tally.margin_sum;
    }
    odds.first_wins = share_of(all.first_wins, odds);
    odds.ties = share_of(all.ties, odds);
    odds.second_wins = share_of(odds.games - all.first_wins - all.ties, odds);
    odds.margin_sum = amount_of(all.margin_sum, values.unit);
}

}  // namespace

std::vector<Odds> odds_by_length(std::size_t least, std::size_t most, const OddsOptions& options) {
    if (least == 0 || least > most || options.games == 0U) {
        throw Error("odds need at least one coin, one length and one game");
    }
    if (options.first == Player::person || options.second == Player::person) {
        throw Error("odds are for built-in players; give optimal, parity or greedy");
    }
    require_within(options.jobs, limits::jobs, "threads", "ask for fewer");
    require_within(most, limits::odds_coins, "coins in a random game", "give fewer");
    require_within(most - least + 1, limits::odds_lengths, "lengths", "give a shorter range");
    require_within(options.games.value_or(0), limits::odds_dealt_coins, "games", "give fewer");
    std::vector<Odds> all;
    std::uint64_t dealt = 0;
    for (std::size_t coins = least; coins <= most; ++coins) {
        dealt += coins * all.emplace_back(plan_games(options, coins)).games;
        require_within(dealt, limits::odds_dealt_coins, "coins to deal",
                       "ask for fewer " + mention(option::games));
    }
    for (Odds& length : all) play_games(options, length);
    return all;
}

Odds odds(std::size_t coins, const OddsOptions& options) {
    return odds_by_length(coins, coins, options).front();
}

}  // namespace coinwise::game
