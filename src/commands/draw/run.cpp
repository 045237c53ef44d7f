#include <fmt/format.h>

#include "commands/draw/conduct.hpp"
#include "draw/files/seed.hpp"
#include "draw/files/verification.hpp"

namespace coinwise::draw {
namespace {

constexpr Option announcement_operand{"announcement", "FILE", "", "", "the announcement"};

Chance announced_chance(const Request& request, Host& host, const DrawRequest& draw) {
    const AnnouncedSource& source = *draw.options.announced;
    if (!source.is_seed()) {
        Chance chance{source.kind == AnnouncedSource::Kind::die ? Origin::rolls : Origin::flips,
                      source.faces};
        add_typed_throws(request, host, chance, true);
        return chance;
    }
    if (!request.has(option::seed) || request.has(option::flips) || request.has(option::rolls) ||
        request.has(option::die) || request.has(option::ask)) {
        const bool is_beacon = source.kind == AnnouncedSource::Kind::beacon;
        throw Error(fmt::format(
            "this draw is decided by a public seed; give {} and nothing else, from {}",
            mention(option::seed), is_beacon ? beacon_url(source.round) : source.place));
    }
    warn_if_foreseeable(draw, host);
    return blaming(option::seed.name,
                   [&] { return published_chance(draw, *request[option::seed]); });
}

Exit run_announced(const Request& request, Host& host) {
    TextReader text = host.open_text(request.operand(announcement_operand));
    const DrawRequest draw = read_announcement(text);
    Chance chance = announced_chance(request, host, draw);
    return conduct(request, host, draw, chance);
}

}  // namespace

Command run_command() {
    return {"run",
            announcement_operand,
            "Make a draw that was announced",
            "FILE is what --announce wrote. It takes the source that was announced and no other, "
            "and the receipt repeats the announcement's fingerprint.",
            Options{option::flips, option::rolls,
                    option::die.with_help("The die, which must be the announced one"), option::ask,
                    option::seed.with_help("The published seed, or a beacon's whole reply"),
                    option::slips} +
                receipt_options(),
            {"raffle.json --rolls \"3 6 1 2 5\" --save receipt.json",
             "raffle.json --ask --save receipt.json",
             "raffle.json --seed \"4 8 15 16 23 42\" --save receipt.json"},
            run_announced};
}

}  // namespace coinwise::draw
