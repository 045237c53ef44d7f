#include "weigh/check/kernel/suspects.hpp"

#include <map>
#include <utility>

namespace coinwise::weigh {
namespace {

/// Each coin that a listed case names is a class of its own, and they ascend.
void start_listed(const Counts& counts, Suspects& start) {
    const Puzzle& puzzle = counts.puzzle();
    std::map<Coin, std::size_t> classes;
    for (const ListedCase& listed : puzzle.cases) {
        for (const Fake& fake : listed.fakes) classes[fake.coin];
    }
    for (auto& [coin, number] : classes) {
        number = start.classes.size();
        start.classes.push_back({{coin, coin}});
    }
    for (std::size_t place = 0; place < puzzle.cases.size(); ++place) {
        if (counts.key().numbers_at(place).empty()) continue;  // it repeats an earlier case
        Fakes fakes;
        for (const Fake& fake : puzzle.cases[place].fakes) {
            fakes += fake_in(classes[fake.coin], fake.direction == Direction::lighter);
        }
        start.position.groups[0].push_back({fakes, counts.answers_at(place), puzzle.lies});
    }
}

/// Adds the fakes of one class as neighbouring coins, in every order and from every first coin.
void add_in_a_row(const Puzzle& puzzle, Fakes signs, Group& group) {
    do {
        for (std::size_t first = 0; first + signs.size() <= puzzle.coins; ++first) {
            Fakes fakes;
            for (const char32_t sign : signs) {
                fakes += fake_in(first + fakes.size(), is_light(sign));
            }
            group.push_back({fakes, 0, puzzle.lies});
        }
    } while (std::next_permutation(signs.begin(), signs.end()));
}

/// The coins are one class, unless their neighbours matter. Then each is a class of its own.
void start_counted(const Puzzle& puzzle, Suspects& start) {
    const std::size_t widest = widest_case(puzzle);
    const bool in_a_row = puzzle.adjacent && widest > 1;
    if (!in_a_row) start.classes = {{{1, puzzle.coins}}};
    for (Coin coin = 1; in_a_row && coin <= puzzle.coins; ++coin) {
        start.classes.push_back({{coin, coin}});
    }
    for (auto count = static_cast<std::size_t>(puzzle.fakes); count <= widest; ++count) {
        for (std::size_t light = 0; light <= count; ++light) {
            if (!allows_signs(puzzle.direction, count - light, light)) continue;
            const Fakes fakes =
                Fakes(count - light, fake_in(0, false)) + Fakes(light, fake_in(0, true));
            if (in_a_row && count > 0) {
                add_in_a_row(puzzle, fakes, start.position.groups[0]);
            } else {
                start.position.groups[0].push_back({fakes, 0, puzzle.lies});
            }
        }
    }
}

}  // namespace

Suspects suspects_after(const Counts& counts, const Log& log, const Budget& budget) {
    Suspects suspects{{{}, {{}}}};
    if (counts.puzzle().cases.empty()) {
        start_counted(counts.puzzle(), suspects);
    } else {
        start_listed(counts, suspects);
    }
    for (const Pan& coins : suspects.classes) suspects.position.sizes.push_back(size_of(coins));

    Dealer dealer(counts.puzzle().scale);
    for (const Observation& seen : log) {
        if (dealer.pieces() + suspects.classes.size() > 10'000) budget.check();
        Loaded loaded = load_of(suspects.classes, seen.weighing);
        dealer.deal(suspects.position.groups[0], loaded.load);
        suspects = {{dealer.sizes(), {dealer.fitting(seen.result)}}, std::move(loaded.coins)};
    }
    return suspects;
}

Loaded load_of(const std::vector<Pan>& classes, const Weighing& weighing) {
    std::map<std::int32_t, Pan> taken;  // by the coins that each bag gives
    for (const Portion& portion : portions_of(weighing.left)) {
        taken[static_cast<std::int32_t>(portion.each)].push_back(portion.bags);
    }
    const Pan right = tidied(weighing.right);
    Loaded loaded;
    for (std::uint32_t index = 0; index < classes.size(); ++index) {
        const auto add = [&](std::int32_t pull, Pan coins) {
            if (coins.empty()) return;
            loaded.load.push_back({index, pull, size_of(coins)});
            loaded.coins.push_back(tidied(std::move(coins)));
        };
        Pan rest = classes[index];
        for (const auto& [pull, bags] : taken) add(pull, extract(rest, bags));
        add(-1, extract(rest, right));
        add(0, std::move(rest));
    }
    return loaded;
}

}  // namespace coinwise::weigh
