#include "draw/files/receipt.hpp"

#include <fmt/format.h>

#include <ostream>

#include "draw/files/picks.hpp"
#include "draw/files/request_json.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

constexpr std::string_view origin_words = "flips rolls bytes system seed public-seed";

Json source_json(const Chance& chance, std::uint64_t used) {
    Json json =
        Json::object({{"kind", nth_word(origin_words, static_cast<std::size_t>(chance.origin))}});
    if (chance.origin == Origin::rolls) json.set("die", chance.faces);
    if (chance.is_seed()) {
        json.set("seed", chance.seed);
        if (!chance.signature.empty()) json.set("signature", chance.signature);
    } else {
        json.set("throws", chance.text(used));
    }
    return json;
}

}  // namespace

Json announcement_json(const DrawRequest& request) {
    Json file = Json::object({{"format", format_tag("announcement", announcement_version)},
                              {"fingerprint", request.fingerprint()}});
    add_terms(request, file);
    add_entries(request.entries, file);
    return file;
}

Json receipt_json(const Drawing& drawing, bool whole) {
    const DrawRequest& request = drawing.request;
    Json file = Json::object({{"format", format_tag("receipt", receipt_version)}});
    add_picks(drawing, file);
    file.set("of", std::to_string(request.entries.count)).set("used", drawing.result.used);
    file.set("method", request.method(drawing.chance.by_hand()))
        .set("fingerprint", request.fingerprint());
    file.set("source", source_json(drawing.chance, drawing.result.used));
    Json::Array absent;
    for (const std::uint64_t entry : request.absent) absent.emplace_back(std::to_string(entry + 1));
    if (!absent.empty()) file.set("absent", std::move(absent));
    add_terms(request, file);
    if (whole) add_entries(request.entries, file);
    return file;
}

void write_record(std::ostream& out, const Json& record) {
    std::uint64_t bytes = 0;
    record.dump([&](std::string_view piece) {
        require_within(bytes += piece.size(), limits::text_bytes, "bytes or more in a receipt",
                       "make the draw smaller");
        out << piece;
    });
}

Chance read_source(const JsonField& source) {
    Chance chance{.origin = named_in<Origin>(origin_words, source["kind"])};
    if (chance.is_seed()) {
        chance.seed = source["seed"].text();
        if (const auto signature = source.find("signature")) chance.signature = signature->text();
        return chance;
    }
    if (chance.origin == Origin::rolls) {
        chance.faces = static_cast<std::uint32_t>(source["die"].count(2, limits::rolled_die_sides));
    }
    const std::string& throws = source["throws"].text();
    try {
        if (chance.by_hand()) {
            chance.throws = chance.read(throws);
        } else {
            chance.bytes = from_hex(throws);
        }
    } catch (const Error& error) {
        source["throws"].fail(fmt::format("cannot be read: {}", message_of(error)));
    }
    return chance;
}

}  // namespace coinwise::draw
