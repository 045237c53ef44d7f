// What an announcement fixes, what a receipt shows, and what neither can.
#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/files/request_json.hpp"
#include "draw/reports/explanation.hpp"
#include "draw/reports/tables.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {

std::string what_is_bound(const DrawRequest& request) {
    if (request.options.announced) {
        return "It binds the entries, the rules, the options and the source.";
    }
    return "It binds the entries and the kind of draw, but this draw was not made from an "
           "announcement, so the organiser was free to choose the coin, the die or the seed.";
}

std::string what_stays_open(const Drawing& drawing) {
    const std::string absences =
        drawing.result.replaced.empty() ? "" : " Nor can it show that those replaced were absent.";
    if (drawing.chance.is_checked) {
        return "A receipt shows that the result follows from the entries and the beacon's seed. It "
               "cannot show that this fingerprint, and no other, was made known before the seed "
               "was. Check that yourself." +
               absences;
    }
    if (drawing.request.is_seeded()) {
        return "A receipt shows that the result follows from the entries and the seed. It cannot "
               "show that this is the published seed, or that this fingerprint, and no other, was "
               "made known before the seed was. Check both yourself." +
               absences;
    }
    return "A receipt shows that the result follows from the entries and the throws. It cannot "
           "show that the throws were honest, or that the organiser did not try again. Only a draw "
           "announced beforehand, and throws made in public or a public seed, show that." +
           absences;
}

Document announcement_document(const DrawRequest& request) {
    const AnnouncedSource& source = request.options.announced.value();
    Document document;
    document.paragraph(fmt::format("This announces {}, and draws nothing. {}", draw_phrase(request),
                                   fairness_sentence(request, !source.is_seed())));
    document.append(source_section(source, request.options.biased));
    return document.paragraph(what_is_bound(request).replace(0, 2, "This fingerprint"))
        .listing(request.fingerprint());
}

Json announcement_summary(const DrawRequest& request, Json json) {
    const AnnouncedSource& source = request.options.announced.value();
    json.set("fingerprint", request.fingerprint()).set("of", std::to_string(request.entries.count));
    json.set("method", request.method(!source.is_seed()));
    json.set("die", source.kind == AnnouncedSource::Kind::die ? Json(source.faces) : Json());
    if (source.is_seed()) json.set("exactly_uniform", false);
    add_source_fields(request, json);
    return json;
}

void add_source_fields(const DrawRequest& request, Json& json) {
    const auto& source = request.options.announced;
    if (source && source->kind == AnnouncedSource::Kind::beacon) {
        json.set("beacon", beacon_json(source->round));
    }
    if (source && source->kind == AnnouncedSource::Kind::public_seed) {
        json.set("public_seed", source->place);
    }
}

Document replacements_section(const Drawing& drawing) {
    const DrawRequest& request = drawing.request;
    const auto name = [&](std::uint64_t entry) {
        return in_quotes(unmistakable(request.entries.name(entry)));
    };
    std::vector<std::string> lines;
    for (const Replacement& one : drawing.result.replaced) {
        const bool was_reserve = lines.size() < request.options.reserves;
        lines.push_back(fmt::format("{} was absent, and is replaced by {}, {}.", name(one.absent),
                                    name(one.by),
                                    was_reserve ? "the next reserve" : "drawn from the rest"));
    }
    Document document;
    if (lines.empty()) return document;
    document.steps(std::move(lines));
    if (!drawing.chance.is_seed()) return document;
    return document.paragraph(
        "Replacements run on from the seed, so anyone could foresee them before a winner was "
        "called absent.");
}

}  // namespace coinwise::draw
