#include "draw/files/verification.hpp"

#include <fmt/format.h>

#include "draw/files/oddities.hpp"
#include "draw/files/receipt.hpp"
#include "draw/files/request_json.hpp"
#include "draw/files/seed.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

/// The first place where two values differ, in words; empty if they do not.
std::string difference(const Json& claimed, const Json& truth) {
    const auto* claims = std::get_if<Json::Array>(&claimed.value());
    const auto* truths = std::get_if<Json::Array>(&truth.value());
    if (claims == nullptr || truths == nullptr) {
        const std::string said = claimed.dump();
        const std::string given = truth.dump();
        if (said == given) return "";
        const auto shown = [](const std::string& text) {
            return text.size() <= 100 ? std::string(trim(text)) : "a long value";
        };
        return fmt::format("{} where the replay gives {}", shown(said), shown(given));
    }
    for (std::size_t i = 0; i < std::min(claims->size(), truths->size()); ++i) {
        if (std::string found = difference((*claims)[i], (*truths)[i]); !found.empty()) {
            return found;
        }
    }
    if (claims->size() == truths->size()) return "";
    return fmt::format("{} where the replay gives {}", counted(claims->size(), "item"),
                       truths->size());
}

/// Holds a file against what coinwise itself would have written.
class Comparison {
public:
    explicit Comparison(bool is_plain) : is_plain_(is_plain) {}

    std::string fault_in(const JsonField& file, const JsonField& truth) {
        std::vector<std::string_view> claims = {"chosen", "draws", "groups", "reserves",
                                                "of",     "used",  "method", "fingerprint"};
        if (!is_plain_) claims.insert(claims.end(), {"pairs", "replaced"});
        for (const JsonField& member : file.members()) {
            const bool is_claim =
                std::find(claims.begin(), claims.end(), member.key()) != claims.end();
            if (!is_claim && member.key() != "weights") find_unknown(member, truth);
        }
        for (const std::string_view key : claims) {
            if (std::string found = differing(file, truth, key); !found.empty()) return found;
        }
        // A beacon's address follows from its round, and a false one could vouch for any seed.
        const auto source = truth.find("announced");
        for (const std::string_view key : {"time", "url"}) {
            std::string found = source ? differing(file["announced"], *source, key) : "";
            if (!found.empty()) return found;
        }
        return "";
    }

    std::vector<std::string> unknown;

private:
    static std::string differing(const JsonField& file, const JsonField& truth,
                                 std::string_view key) {
        const Json nothing;
        const auto claimed = file.find(key);
        const auto wanted = truth.find(key);
        const std::string found =
            difference(claimed ? claimed->json() : nothing, wanted ? wanted->json() : nothing);
        return found.empty() ? found : fmt::format("\"{}\" has {}", key, found);
    }

    void find_unknown(const JsonField& member, const JsonField& true_parent) {
        constexpr std::size_t most_named = 20;
        static const Json range =
            Json::object({{"entries", Json::object({{"first", 0}, {"last", 0}})}});
        const auto truth =
            (member.key() == "entries" ? JsonField(range, "") : true_parent).find(member.key());
        if (truth) return find_unknown_within(member, *truth);
        if (unknown.size() < most_named) {
            unknown.push_back("the field \"" + unmistakable(member.key()) + "\"");
        }
    }

    void find_unknown_within(const JsonField& value, const JsonField& truth) {
        if (holds<Json::Object>(value) && holds<Json::Object>(truth)) {
            for (const JsonField& member : value.members()) find_unknown(member, truth);
        } else if (value.key() == "rules" && holds<Json::Array>(value)) {
            const auto items = value.items();
            const auto truths = truth.items();
            for (std::size_t i = 0; i < std::min(items.size(), truths.size()); ++i) {
                find_unknown_within(items[i], truths[i]);
            }
        }
    }

    template <class Type>
    static bool holds(const JsonField& field) {
        return std::holds_alternative<Type>(field.json().value());
    }

    bool is_plain_;
};

void replay_throws(Verification& replay) {
    const DrawRequest& request = *replay.request;
    if (request.is_seeded() && replay.chance.origin == Origin::public_seed) {
        replay.chance = public_chance(request, replay.chance.seed, replay.chance.signature);
    } else {
        replay.chance.signature.clear();
    }
    replay.result = carry_out(request, replay.chance);
    if (!replay.result.decided()) replay.fault = "its throws do not decide the draw";
}

bool holds_unused_throws(const Verification& replay) {
    const Chance& chance = replay.chance;
    if (chance.by_hand()) return chance.throws.size() > replay.result.used;
    return !chance.is_seed() && chance.text(replay.result.used) != to_hex(chance.bytes);
}

bool is_its_seed(const std::string& seed, Verification& replay) {
    const DrawOptions& options = replay.request->options;
    Chance& chance = replay.chance;
    if (!chance.is_seed()) return false;
    if (options.hash == HashMethod::rfc3797 && seed != chance.seed) {
        return rfc3797_key(agreed_seed(*options.hash, seed, false)) == rfc3797_key(chance.seed);
    }
    if (options.hash) return seed == chance.seed;
    const Chance published = published_chance(*replay.request, seed);
    if (published.seed != chance.seed) return false;
    if (published.is_checked) {
        chance.signature = published.signature;
        chance.is_checked = true;
    }
    return true;
}

void hold_against(const Expected& expected, Verification& replay) {
    if (expected.seed) {
        replay.seed_matched =
            blaming(option::seed.name, [&] { return is_its_seed(*expected.seed, replay); });
    }
    if (expected.fingerprint) {
        replay.fingerprint_matched =
            plain_fingerprint(*expected.fingerprint) == replay.request->fingerprint();
    }
    if (replay.fingerprint_matched == false) {
        replay.fault = "its fingerprint is not the one announced, so it is of another draw";
    } else if (replay.seed_matched == false) {
        replay.fault = replay.chance.is_seed() ? fmt::format(R"(its seed is "{}", not "{}")",
                                                             unmistakable(replay.chance.seed, true),
                                                             unmistakable(*expected.seed, true))
                                               : "it has no seed";
    }
}

}  // namespace

bool Verification::is_undecided() const {
    return holds() && !is_announcement && request->has_beacon() && !chance.is_checked &&
           !seed_matched;
}

std::string plain_fingerprint(std::string_view typed) {
    std::string digits = lower_case(typed);
    std::erase_if(
        digits, [](char c) { return std::string_view(" \t\r\n-:").find(c) != std::string::npos; });
    return digits;
}

Verification verify(TextReader& text, const Expected& expected) {
    if (trim(text.peek()).starts_with('<')) {
        fail_at(text.name(), 0,
                "this is a page to read, and proves nothing; give the file saved as .json");
    }
    const Json root = parse_json(text);
    const JsonField file(root, text.name());
    Verification replay{.is_announcement =
                            file["format"].text().starts_with("coinwise-announcement/")};
    const unsigned version = replay.is_announcement
                                 ? format_version(file, "announcement", announcement_version)
                                 : format_version(file, "receipt", receipt_version);
    const bool is_plain = !replay.is_announcement && version == 1;
    if (replay.is_announcement) file["announced"];
    StatedRequest stated(file, text.name(), is_plain);
    if (!replay.is_announcement) replay.chance = read_source(file["source"]);
    std::vector<std::uint64_t> absent;
    if (const auto places = file.find("absent"); places && !is_plain && !replay.is_announcement) {
        for (const JsonField& place : places->items()) {
            absent.push_back(place.count(1, stated.entries.count) - 1);
        }
        require_within(absent.size(), limits::replacements, "replacements");
    }

    try {
        replay.request.emplace(std::move(stated).request());
        replay.request->absent = std::move(absent);
        if (!replay.is_announcement) replay_throws(replay);
    } catch (const LimitError& error) {
        throw LimitError(located(text.name(), 0, message_of(error)));
    } catch (const HostError&) {
        throw;
    } catch (const Error& error) {
        replay.fault =
            fmt::format("no such draw can be made ({})", replace_all(message_of(error), "\n", " "));
    }
    if (!replay.holds()) return replay;

    const Json truth = replay.is_announcement ? announcement_json(*replay.request)
                                              : receipt_json(replay.drawing(), false);
    Comparison comparison(is_plain);
    replay.fault = comparison.fault_in(file, JsonField(truth, ""));
    if (!comparison.unknown.empty()) {
        text.warn(
            0, fmt::format("coinwise does not know {} here, so whatever is said there is unchecked",
                           in_words(comparison.unknown)));
    }
    if (replay.holds() && !replay.is_announcement && holds_unused_throws(replay)) {
        replay.fault = "it holds throws that the draw did not use";
    }
    if (!replay.holds()) return replay;
    for (const std::string& oddity : count_repeats_and_oddities(replay.request->entries)) {
        text.warn(0, oddity);
    }
    hold_against(expected, replay);
    return replay;
}

DrawRequest read_announcement(TextReader& text) {
    Verification read = verify(text);
    if (!read.is_announcement) {
        fail_at(text.name(), 0,
                "this is the receipt of a draw that has been made; give its announcement");
    }
    if (!read.holds()) fail_at(text.name(), 0, "the announcement has been changed: " + read.fault);
    return std::move(*read.request);
}

Verification read_receipt(TextReader& text) {
    Verification read = verify(text);
    if (read.is_announcement) {
        fail_at(text.name(), 0,
                "this is an announcement, and nothing has been drawn; give the receipt");
    }
    if (!read.holds()) fail_at(text.name(), 0, "the receipt is false: " + read.fault);
    return read;
}

}  // namespace coinwise::draw
