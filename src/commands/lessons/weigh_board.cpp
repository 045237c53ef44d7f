#include "commands/lessons/weigh_board.hpp"

#include "base/limits/weigh.hpp"
#include "commands/lessons/figures.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/remaining.hpp"

namespace coinwise::weigh {
namespace {

bool fits_table(const Puzzle& puzzle) {
    constexpr std::uint64_t most_coins_on_table = 18;
    return puzzle.coins + puzzle.spare <= most_coins_on_table &&
           count_cases(puzzle) <= limits::deduced_cases;
}

/// In how many of the cases left a coin is heavy, and light.
struct Suspicion {
    std::uint64_t heavy = 0;
    std::uint64_t light = 0;

    std::string_view word(std::uint64_t cases, bool is_signed) const {
        if (heavy + light == 0) return "cleared";
        if (heavy + light == cases) return "fake";
        if (!is_signed || (heavy > 0 && light > 0)) return "suspect";
        return heavy > 0 ? "heavy" : "light";
    }
};

Json::Array table_coins(const Setup& setup, const Log& log) {
    const Puzzle& puzzle = setup.puzzle;
    const Remaining remaining(puzzle, log);
    std::vector<Suspicion> suspicions(static_cast<std::size_t>(puzzle.coins + puzzle.spare));
    remaining.for_each([&](const Case& fakes, std::size_t) {
        for (const Fake& fake : fakes) {
            Suspicion& of_coin = suspicions[static_cast<std::size_t>(fake.coin - 1)];
            ++(fake.direction == Direction::heavier ? of_coin.heavy : of_coin.light);
        }
        return true;
    });
    const bool is_signed = most_fakes_that_are(Direction::heavier, puzzle) > 0 &&
                           most_fakes_that_are(Direction::lighter, puzzle) > 0;
    Json::Array coins;
    for (const Suspicion& suspicion : suspicions) {
        coins.push_back(
            Json::object({{"name", setup.notation.text(Coin{coins.size() + 1})},
                          {"known", suspicion.word(capped(remaining.count()), is_signed)}}));
    }
    return coins;
}

Json draw_load(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    return blaming(weighing_option.name, [&] {
        return scale_json(setup, read_weighing(setup, request.required(weighing_option)));
    });
}

}  // namespace

Json board_json(const Setup& setup, const Log& log) {
    const Puzzle& puzzle = setup.puzzle;
    const bool names_coins =
        puzzle.cases.empty() && widest_case(puzzle) == 1 && count_cases(puzzle) == puzzle.coins;
    return Json::object({{"description", describe(setup)},
                         {"scale", option::scale.word(puzzle.scale)},
                         {"bagSize", puzzle.bag_size},
                         {"capacity", puzzle.pan_capacity},
                         {"step", weighing_noun(puzzle)},
                         {"noun", names_coins ? "suspect" : "case"},
                         {"suspects", suspects_json(setup, log)},
                         {"coins", fits_table(puzzle) ? Json(table_coins(setup, log)) : Json()}});
}

Json load_json(const Setup& setup, const Weighing& weighing) {
    const auto text_of = [&](const Pan& pan) {
        if (has_two_pans(setup.puzzle)) return setup.notation.text(pan);
        return pan.empty() ? std::string() : setup.notation.load_text(pan);
    };
    Json::Array placements;
    const auto place = [&](const Pan& pan, std::string_view side) {
        for (const Portion& portion : portions_of(pan)) {
            for (Coin coin = portion.bags.first; coin <= portion.bags.last; ++coin) {
                placements.push_back(
                    Json::object({{"coin", coin}, {"side", side}, {"times", portion.each}}));
            }
        }
    };
    if (fits_table(setup.puzzle)) {
        place(weighing.left, "left");
        place(weighing.right, "right");
    }
    return Json::object({{"left", text_of(weighing.left)},
                         {"right", text_of(weighing.right)},
                         {"placements", placements}});
}

Command load_command() {
    return lesson<draw_load>("load", coins_operand, puzzle_options() + Options{weighing_option});
}

}  // namespace coinwise::weigh
