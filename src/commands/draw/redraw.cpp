#include "draw/redraw.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/draw/conduct.hpp"
#include "draw/files/rules_file.hpp"
#include "draw/files/verification.hpp"

namespace coinwise::draw {
namespace {

constexpr Option earlier_operand{"receipt", "FILE", "", "", "the receipt"};

void add_fresh_chance(const Request& request, Host& host, const DrawRequest& draw, Chance& chance) {
    const bool is_needed = draw.absent.size() > draw.options.reserves;
    if (chance.by_hand()) return add_typed_throws(request, host, chance, is_needed);

    const bool from_file = chance.origin == Origin::bytes;
    const auto path = request[option::random_source];
    const bool has_typed = request.has(option::flips) || request.has(option::rolls) ||
                           request.has(option::die) || request.has(option::ask);
    if (from_file && (has_typed || (is_needed && !path))) {
        throw Error("this draw was decided by a file of random bytes; give fresh ones as " +
                    mention(option::random_source));
    }
    if (!from_file && (has_typed || path)) {
        throw Error(fmt::format("this draw goes on from {}; give no throws",
                                chance.is_seed() ? "its seed" : "the system's randomness"));
    }
    if (path) {
        // The start of the same file again would be no fresh chance.
        const Chance fresh = byte_file(host.open(*path));
        const std::size_t known = chance.bytes.empty() ? 0 : chance.bytes.size() - 1;
        if (known >= 4 &&
            fresh.bytes.starts_with(chance.bytes.substr(0, std::min(known, fresh.bytes.size())))) {
            fail_at(*path, 0, "these are the bytes that the draw has used; give fresh ones");
        }
        chance.bytes += fresh.bytes;
        chance.more_bytes = fresh.more_bytes;
    } else if (chance.origin == Origin::system) {
        chance.more_bytes = system_chance(host).more_bytes;
    }
}

Exit run_redraw(const Request& request, Host& host) {
    if (!request.has(option::absent_place)) request.required(option::absent);
    std::vector<std::uint64_t> places;
    for (const std::string& place : request.all(option::absent_place)) {
        places.push_back(parse_count(place, mention(option::absent_place), 1, UINT64_MAX));
    }
    TextReader text = host.open_text(request.operand(earlier_operand));
    Verification earlier = read_receipt(text);
    DrawRequest& draw = *earlier.request;
    require_replaceable(draw);

    const auto absent = blaming(option::absent.name, [&] {
        return absent_winners(request.all(option::absent), places, earlier.drawing());
    });
    draw.absent.insert(draw.absent.end(), absent.begin(), absent.end());
    require_within(draw.absent.size(), limits::replacements, "replacements");
    earlier.chance.settled = earlier.result.used;
    add_fresh_chance(request, host, draw, earlier.chance);
    return conduct(request, host, draw, earlier.chance);
}

}  // namespace

Command redraw_command() {
    return {"redraw",
            earlier_operand,
            "Replace a winner who is absent, and keep the others",
            "It takes the next reserve. Without one it draws from the entries not drawn so far, by "
            "fresh throws of the same source or by running on from the seed. The new receipt holds "
            "the whole history, under the same fingerprint.",
            Options{option::absent, option::absent_place, option::flips, option::rolls,
                    option::die.with_help("The die, which must be the same one"), option::ask,
                    option::random_source.with_help(
                        "Fresh random bytes, if the draw was made from a file")} +
                receipt_options(),
            {"receipt.json --absent Dee --ask --save receipt2.json",
             "receipt.json --absent 17 --absent 23 --rolls \"4 1 6 2\" --save receipt2.json"},
            run_redraw};
}

}  // namespace coinwise::draw
