// Solving a game: picks the algorithm for the layout, and checks one result against another.
#include <algorithm>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/ranges.hpp"
#include "game/expert.hpp"
#include "game/habits.hpp"
#include "game/options.hpp"
#include "game/rows.hpp"
#include "game/valley.hpp"
#include "game/window.hpp"

namespace coinwise::game {
namespace {

void require_answerable(const Layout& layout, const SolveOptions& options) {
    const std::size_t count = layout.coins.size();
    if (options.against_greedy) {
        if (!layout.ring && !layout.is_plain_row()) {
            throw Error(mention(option::against, "greedy") +
                        " is solved for one row or a ring, with no wall; to meet the greedy player "
                        "here, use " +
                        mention_verb("game play"));
        }
        require_within(count, limits::greedy_coins, "coins against the greedy player",
                       "give fewer, or leave out " + mention(option::against));
    }
    if (options.table) {
        if (!layout.is_plain_row() || options.against_greedy) {
            throw Error(mention(option::table) +
                        " is for best play by both on one row with no wall; leave it out");
        }
        require_within(count, limits::tabled_coins, "coins in a table",
                       "give fewer, or leave out " + mention(option::table));
    }
    if (!layout.is_plain_row()) {
        require_within(count, limits::layout_coins, "coins outside a plain row", "give fewer");
    }
    if (options.best_game) {
        require_within(count, limits::layout_coins, "moves",
                       "leave out " + mention(option::best_game));
    }
    if (layout.ring && !layout.coins.is_narrow()) {
        require_within(count, limits::wide_ring_coins, "large coins in a ring", "give fewer");
    }
    if (layout.ring && options.openings) {
        require_within(count, limits::listed_openings, "openings",
                       "leave out " + mention(option::openings));
    }
}

/// The best opening, which on a ring or several rows is the leftmost, and all if they are wanted.
struct FirstMoves {
    Opening best;
    std::vector<Opening> all;
};

template <class Coin>
Opening best_end(std::span<const Coin> row) {
    const auto result_of = [&](const auto& valley) {
        return Opening{row.empty() || valley.left_is_best() ? 0 : row.size() - 1, valley.margin()};
    };
    if constexpr (std::is_same_v<Coin, std::int64_t>) {
        if (fuses_in_64_bits(row)) return result_of(fuse<Coin, std::int64_t>(row));
    }
    return result_of(fuse(row));
}

template <class Coin>
FirstMoves open_row(std::span<const Coin> row, bool wants_all) {
    FirstMoves found{best_end(row)};
    if (!wants_all) return found;
    const std::size_t last = row.size() - 1;
    found.all.push_back({0, row[0] - best_end(row.last(last)).margin});
    if (last > 0) found.all.push_back({last, row[last] - best_end(row.first(last)).margin});
    return found;
}

template <class Coin>
FirstMoves open_ring(std::span<const Coin> ring, bool wants_all) {
    const std::vector<Coin> twice = written_twice(ring);
    const auto margins = ring_margins<Coin>(twice);
    const std::size_t best = std::max_element(margins.begin(), margins.end()) - margins.begin();
    const auto rest = std::span(twice).subspan(best + 1, ring.size() - 1);
    if (margins[best] != ring[best] - fuse(rest).margin()) {
        throw std::logic_error("fusion disagrees with the best opening of the ring");
    }
    FirstMoves found{{best, margins[best]}};
    for (std::size_t coin = 0; wants_all && coin < ring.size(); ++coin) {
        found.all.push_back({coin, margins[coin]});
    }
    return found;
}

FirstMoves first_moves(const Layout& layout, const SolveOptions& options) {
    if (!options.against_greedy && (layout.ring || layout.is_plain_row())) {
        return layout.coins.visit([&](auto coins) {
            return layout.ring ? open_ring(coins, options.openings)
                               : open_row(coins, options.openings);
        });
    }
    std::vector<Opening> all =
        options.against_greedy ? openings_against_greed(layout) : rows_openings(layout);
    const Opening best = *std::max_element(
        all.begin(), all.end(),
        [](const Opening& one, const Opening& other) { return one.margin < other.margin; });
    if (!options.openings) return {best};
    return {best, std::move(all)};
}

std::vector<std::vector<Amount>> textbook_table(const Layout& layout) {
    const Coins& coins = layout.coins;
    std::vector<std::vector<Amount>> table(coins.size());
    std::vector<Worth> up_to(coins.size());  // the margin from `first` to each coin
    for (std::size_t first = coins.size(); first-- > 0;) {
        for (std::size_t last = first; last < coins.size(); ++last) {
            up_to[last] = last == first
                              ? coins[first]
                              : std::max(coins[first] - up_to[last], coins[last] - up_to[last - 1]);
            table[first].push_back(amount_of(up_to[last], layout.unit));
        }
    }
    return table;
}

Moves checked_best_game(const Game& game, Opening best, bool against_greedy) {
    Position position(layout_of(game), {best.coin});
    if (against_greedy) {
        play_out_against_greed(position);
    } else {
        Expert(game).play_out(position);
    }
    if (!position.is_over() || position.margin() != best.margin) {
        throw std::logic_error("the best game does not end with the margin that was found");
    }
    return position.moves();
}

}  // namespace

Solution solve(const Game& game, const SolveOptions& options) {
    const Layout& layout = layout_of(game);
    require_answerable(layout, options);
    const auto amount = [&](Worth worth) { return amount_of(worth, layout.unit); };
    const auto [best, all] = first_moves(layout, options);
    const ParitySums sums = layout.coins.visit([](auto coins) { return parity_sums(coins); });
    const Worth first = (sums.odd + sums.even + best.margin) / 2;

    Solution solution{amount(first), amount(first - best.margin), amount(best.margin),
                      best.coin + 1};
    if (layout.is_plain_row() && game.size() % 2 == 0) {
        solution.parity = {amount(sums.odd), amount(sums.even)};
    }
    solution.openings.reserve(all.size());
    for (const Opening& opening : all) {
        solution.openings.push_back({opening.coin + 1, amount(opening.margin)});
    }
    if (options.table) {
        solution.table = textbook_table(layout);
        if (solution.table[0].back() != solution.margin) {
            throw std::logic_error("fusion disagrees with the textbook table");
        }
    }
    if (options.best_game) {
        solution.best_game = positions_of(checked_best_game(game, best, options.against_greedy));
    }
    return solution;
}

Solution solve(const std::vector<std::int64_t>& coins, const SolveOptions& options) {
    return solve(Game::row(coins), options);
}

std::vector<Solution> solve_all(const std::vector<Game>& games, const SolveOptions& options) {
    std::uint64_t coins = 0;
    std::uint64_t in_rings = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const Layout& layout = layout_of(games[i]);
        const std::string name = games.size() == 1 ? "" : "game " + std::to_string(i + 1);
        locating(name, 0, [&] { require_answerable(layout, options); });
        coins += games[i].size();
        in_rings += layout.ring ? games[i].size() : 0;
    }
    if (options.best_game || options.openings || options.table) {
        require_within(games.size(), limits::detailed_games, "games to show in full",
                       "give fewer, or ask for the results alone");
    }
    if (options.table) {
        require_within(coins, limits::all_tabled_coins, "coins in tables", "give fewer games");
    }
    if (options.openings) {
        require_within(in_rings, limits::listed_openings, "openings", "give fewer games");
    }
    return mapped(games, [&](const Game& game) { return solve(game, options); });
}

}  // namespace coinwise::game
