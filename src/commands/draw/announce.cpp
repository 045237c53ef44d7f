// Fixing a draw in public before it is made.
#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "commands/draw/conduct.hpp"
#include "draw/files/receipt.hpp"
#include "draw/reports/explanation.hpp"
#include "draw/reports/receipt_page.hpp"
#include "draw/reports/tables.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {

std::optional<AnnouncedSource> announced_source(const Request& request) {
    using From = AnnouncedSource::Kind;
    request.allow_one_of({option::die, option::public_seed, option::beacon});
    if (!request.has(option::announce)) {
        for (const Option& promise : {option::public_seed, option::beacon}) {
            if (!request.has(promise)) continue;
            throw Error(fmt::format("{} is for announcing a draw; add {}", mention(promise),
                                    mention(option::announce, "FILE")));
        }
        return std::nullopt;
    }
    for (const Option& throws :
         {option::flips, option::rolls, option::ask, option::random_source, option::seed}) {
        if (!request.has(throws)) continue;
        throw Error(fmt::format(
            "an announcement draws nothing; leave out {}, and make the draw later with {}",
            mention(throws), mention_verb("draw run")));
    }
    if (const auto time = request[option::beacon]) {
        return blaming(option::beacon.name, [&] { return beacon_after(read_time(*time)); });
    }
    if (const auto place = request[option::public_seed]) {
        return blaming(option::public_seed.name,
                       [&] { return seed_published_at(valid_utf8(*place)); });
    }
    return AnnouncedSource{request.has(option::die) ? From::die : From::coin, sides_from(request)};
}

Exit announce(const Request& request, Host& host, const DrawRequest& draw) {
    const std::string path = lower_case(request.required(option::announce));
    const bool as_page = path.ends_with(".html");
    if (!as_page && !path.ends_with(".json") && path != "-" && !path.starts_with("/dev/")) {
        throw Error(mention(option::announce) +
                    " writes .json to run, or .html to show; end the name in one of those");
    }
    draw.require_recordable(true);
    const AnnouncedSource& source = *draw.options.announced;
    warn_if_foreseeable(draw, host);
    host.save_as(option::announce, [&](std::ostream& out) {
        if (as_page) {
            out << announcement_html(draw);
        } else {
            write_record(out, announcement_json(draw));
        }
    });

    std::string advice = fmt::format(
        "Make the fingerprint known to everyone before {}. Then give {} to {}.",
        source.is_seed() ? "the seed is published" : "the first throw",
        as_page ? "the same announcement, saved as .json," : "this file", mention_verb("draw run"));
    if (source.kind == AnnouncedSource::Kind::public_seed) {
        advice +=
            " The words above should leave only one way to write the seed: which numbers, in which "
            "order, and with or without leading zeros.";
    }
    return host.answer({.json = [&] { return announcement_summary(draw); },
                        .document =
                            [&] {
                                return announcement_document(draw)
                                    .append(values_section(draw.options.rules))
                                    .paragraph(advice);
                            }});
}

void warn_if_foreseeable(const DrawRequest& draw, Host& host) {
    if (draw.is_seeded() && draw.options.verb == DrawVerb::match) {
        host.warn(
            "anyone who has the announcement can work out this match from its public seed, so the "
            "pairs are no secret");
    }
}

}  // namespace coinwise::draw
