#include <ostream>

#include "base/ranges.hpp"
#include "commands/game/coins.hpp"

namespace coinwise::game {
namespace {

constexpr RangeOption lengths_operand{
    {"lengths", "COINS", "", "", "the number of coins"}, 1, limits::odds_coins};

Exit run_odds(const Request& request, Host& host) {
    const CountRange lengths = request.operand(lengths_operand);
    OddsOptions options{.values = given_values(request),
                        .ring = request.has(option::ring),
                        .first = request[option::first].value_or(Player::optimal),
                        .second = request[option::second].value_or(Player::optimal),
                        .games = request[option::games],
                        .jobs = static_cast<unsigned>(request[option::jobs].value_or(0)),
                        .progress = [&](std::string_view news) { host.progress(news); }};
    options.seed = request[option::seed].value_or(options.seed);
    const std::vector<Odds> found = odds_by_length(lengths.first, lengths.last, options);

    host.save([&](std::string_view format, std::ostream& out) {
        out << (format == "svg" ? explain(found, options, Format::svg) : as_csv(found, options));
    });
    const auto json = [&] {
        const auto rows = mapped(found, [&](const Odds& one) { return odds_json(one, options); });
        const bool is_range =
            found.size() > 1 || request.operands()[0].find("..") != std::string::npos;
        return is_range ? Json::object({{"rows", rows}}) : rows[0];
    };
    return host.answer({.json = json,
                        .document = [&] { return odds_document(found, options); },
                        .figures = [&] { return odds_figures(found); }});
}

}  // namespace

Command odds_command() {
    return {"odds",
            lengths_operand,
            "Find how often each player wins with random coins",
            "COINS is how many there are, or a range such as 1..60. Where there are at most 2^24 "
            "deals, all are played and the answer is exact. Otherwise it is an estimate with a "
            "confidence interval.",
            Options{option::values, option::ring.with_help("Deal rings instead of rows"),
                    option::games, option::seed.with_help("Which random games to play (1)"),
                    option::first, option::second, option::jobs} +
                save_options("csv svg", "Save a plot (.svg) or a table (.csv)"),
            {"7", "50..51", "51 --games 1000000 --seed 1", "1..60 --save odds.svg",
             "10 --first greedy"},
            run_odds};
}

}  // namespace coinwise::game
