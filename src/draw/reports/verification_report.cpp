#include "draw/reports/verification_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/files/picks.hpp"
#include "draw/options.hpp"
#include "draw/reports/explanation.hpp"
#include "draw/reports/tables.hpp"

namespace coinwise::draw {
namespace {

std::string match_sentence(const Verification& verification) {
    if (verification.fingerprint_matched) return "It matches the announced one that you gave.";
    return fmt::format("It was not compared with an announced one; give that as {}.",
                       mention(option::fingerprint));
}

/// What the replay took from the receipt on trust, and only the reader can compare.
std::vector<std::string> left_to_compare(const Verification& verification) {
    const Chance& chance = verification.chance;
    std::vector<std::string> left;
    if (chance.by_hand() && verification.result.used > 0) left.emplace_back("throws");
    if (chance.is_seed() && !chance.is_checked && !verification.seed_matched) {
        left.emplace_back("seed");
    }
    if (!verification.fingerprint_matched) {
        left.emplace_back(verification.request->options.announced ? "fingerprint" : "entries");
    }
    return left;
}

std::string why_undecided(const Verification& verification) {
    return fmt::format("{}. Look the round up at the address below, and give its reply as {}",
                       verification.chance.signature.empty()
                           ? "the receipt holds no signature for its seed"
                           : "this build of coinwise cannot verify the seed's signature",
                       mention(option::seed));
}

/// Its first line says what was shown, and what is left to compare.
std::string verdict(const Verification& verification) {
    const Chance& chance = verification.chance;
    if (verification.is_undecided()) {
        return "Not decided: the result follows from a beacon value that nobody has checked.\n" +
               capitalised(why_undecided(verification)) + ".";
    }
    const std::string left = in_words(left_to_compare(verification));
    if (!chance.by_hand() && !chance.is_seed()) {
        return "The result follows from its random bytes, which only the organiser saw." +
               (left.empty() ? "" : "\nLeft to compare: " + left + ".");
    }
    std::string_view source = chance.by_hand() ? "its throws" : "its seed";
    if (chance.is_checked) source = "drand's signed seed";
    if (verification.seed_matched) source = "the seed that you gave";
    if (left.empty())
        return fmt::format("The receipt is true: its result follows from {}.", source);
    return fmt::format("The result follows from {}. Left to compare: {}.", source, left);
}

}  // namespace

Json verification_json(const Verification& verification) {
    Json json = Json::object({{"valid", verification.holds()}});
    if (!verification.holds()) {
        return json.set("reason", verification.fault)
            .set("fingerprint_matched", verification.fingerprint_matched);
    }
    const DrawRequest& request = *verification.request;
    const Chance& chance = verification.chance;
    if (verification.is_announcement) {
        json = announcement_summary(request, std::move(json));
    } else {
        if (verification.is_undecided()) {
            json.set("valid", nullptr).set("reason", why_undecided(verification));
        }
        add_picks(verification.drawing(), json);
        json.set("of", std::to_string(request.entries.count))
            .set("method", request.method(chance.by_hand()));
        json.set("fingerprint", request.fingerprint()).set("used", verification.result.used);
        if (chance.by_hand()) {
            json.set("throws", chance.text(verification.result.used)).set("faces", chance.faces);
        }
        json.set("seed", chance.is_seed() ? Json(chance.seed) : Json());
        json.set("die", chance.origin == Origin::rolls ? Json(chance.faces) : Json());
        if (!request.is_exact()) json.set("exactly_uniform", false);
        add_source_fields(request, json);
        if (request.has_beacon()) json.set("seed_checked", chance.is_checked);
        if (!chance.signature.empty()) json.set("signature", chance.signature);
        json.set("left_to_compare", left_to_compare(verification));
    }
    json.set("announced", request.options.announced.has_value());
    json.set("fingerprint_matched", verification.fingerprint_matched)
        .set("seed_matched", verification.seed_matched);
    return json;
}

Document verification_explanation(const Verification& verification) {
    constexpr std::size_t most_rows = 10'000;
    Document document;
    if (!verification.holds()) {
        return document.paragraph(fmt::format(
            "The {} is false: {}.", verification.is_announcement ? "announcement" : "receipt",
            verification.fault));
    }
    const DrawRequest& request = *verification.request;
    if (verification.is_announcement) {
        document.paragraph("The announcement is true to its fingerprint. " +
                           match_sentence(verification));
        return document.append(announcement_document(request))
            .append(inputs_section(request, most_rows));
    }
    const Drawing drawing = verification.drawing();
    document.paragraph(verdict(verification));
    document.paragraph(
        fmt::format("It records {}, decided by {}:", draw_phrase(request), chance_phrase(drawing)));
    document.table(result_table(drawing, most_rows)).append(replacements_section(drawing));
    document.paragraph(fairness_sentence(request, drawing.chance.by_hand()));
    document.heading("The fingerprint").listing(request.fingerprint());
    document.paragraph(match_sentence(verification) + " " + what_is_bound(request));
    if (const auto& source = request.options.announced) {
        document.append(source_section(*source, request.options.biased));
    }
    document.append(throws_section(drawing));
    if (verification.seed_matched) document.paragraph("It matches the seed that you gave.");
    return document.append(inputs_section(request, most_rows)).paragraph(what_stays_open(drawing));
}

}  // namespace coinwise::draw
