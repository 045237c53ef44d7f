// Reading an announcement or a receipt with suspicion: the draw is made again from what the file
// states, and all else in it is held against the result.
#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <variant>

#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/explain/explain.hpp"
#include "draw/formats/record.hpp"
#include "draw/formats/typed.hpp"
#include "draw/lists/likeness.hpp"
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

/// The first of the `claims` in which a file is not what coinwise itself would have written.
std::string false_claim(const JsonField& file, const JsonField& truth, std::string_view claims) {
    const Json nothing;
    for (const std::string_view key : split(claims)) {
        const auto claimed = file.find(key);
        const auto wanted = truth.find(key);
        const std::string found =
            difference(claimed ? claimed->json() : nothing, wanted ? wanted->json() : nothing);
        if (!found.empty()) return fmt::format("\"{}\" has {}", key, found);
    }
    return "";
}

/// Adds the first few fields within `value` that its `truth` lacks. Those `checked` need no twin.
void find_unknown(const JsonField& value, const JsonField& truth, Names& unknown,
                  std::string_view checked = {}) {
    constexpr std::size_t most_named = 20;
    if (value.json().holds<Json::Object>() && truth.json().holds<Json::Object>()) {
        for (const JsonField& member : value.members()) {
            if (is_among(member.key(), checked)) continue;
            if (const auto twin = truth.find(member.key())) {
                find_unknown(member, *twin, unknown);
            } else if (unknown.size() < most_named) {
                unknown.push_back("the field \"" + unmistakable(member.key()) + "\"");
            }
        }
    } else if (is_among(value.key(), "rules runs") && value.json().holds<Json::Array>()) {
        const auto items = value.items();
        const auto truths = truth.items();
        for (std::size_t i = 0; i < std::min(items.size(), truths.size()); ++i) {
            find_unknown(items[i], truths[i], unknown);
        }
    }
}

/// Holds a file against the truth, and warns of what in it cannot be. Empty if nothing is false.
std::string fault_of(const JsonField& file, const JsonField& truth, bool is_plain,
                     TextReader& text) {
    std::string claims =
        "chosen draws groups reserves of used method fingerprint prizes holders reserve_holders";
    if (!is_plain) claims += " pairs replaced";
    // The draw was made from the file's own list, so the truth does not repeat that.
    const bool is_listed = !file["entries"].json().holds<Json::Object>();
    Names unknown;
    find_unknown(file, truth, unknown, claims + (is_listed ? " weights entries" : " weights"));
    if (!unknown.empty()) {
        text.warn(
            0, fmt::format("coinwise does not know {} here, so whatever is said there is unchecked",
                           in_words(unknown)));
    }
    std::string fault = false_claim(file, truth, claims);
    // A beacon's address follows from its round, and a false one could vouch for any seed.
    const auto source = truth.find("announced");
    return fault.empty() && source ? false_claim(file["announced"], *source, "time url") : fault;
}

/// The first few of the entries at those places.
std::string examples(const std::vector<std::size_t>& places, const auto& describe) {
    const Names shown =
        mapped(std::span(places).first(std::min<std::size_t>(places.size(), 10)), describe);
    if (shown.size() == places.size()) return in_words(shown);
    return fmt::format("{} and {} more", join(shown, ", "),
                       with_commas(places.size() - shown.size()));
}

/// Warns of what is allowed, but could hide a choice from those who watch. The entries are taken
/// exactly as they stand.
std::vector<std::string> count_repeats_and_oddities(List& entries) {
    const std::vector<std::size_t> first = first_alike(entries.names);
    std::vector<std::size_t> repeats;
    std::vector<std::size_t> hidden;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (first[i] != i) repeats.push_back(i);
        if (unmistakable(entries.names[i]) != entries.names[i]) hidden.push_back(i);
    }
    entries.kept = repeats.size();
    const auto entry = [&](std::size_t i) {
        return fmt::format("{} (entry {})", in_quotes(unmistakable(entries.names[i])), i + 1);
    };
    const auto repeat = [&](std::size_t i) {
        return fmt::format("{} repeats entry {}", entry(i), first[i] + 1);
    };
    Names warnings;
    if (!repeats.empty()) {
        warnings.push_back(examples(repeats, repeat) + "; each has a chance of its own");
    }
    if (!hidden.empty()) {
        warnings.push_back("something cannot be seen in " + examples(hidden, entry));
    }
    return warnings;
}

bool holds_unused_throws(const Drawing& drawing) {
    const Supply& supply = drawing.supply;
    if (supply.by_hand()) return supply.throws.digits.size() > drawing.result.used;
    return !supply.is_seed() && supply.first_bytes(drawing.result.used) != supply.bytes;
}

struct Replay {
    bool is_announcement = false;
    std::string fault;  // empty if the result follows from what the file states
    std::shared_ptr<Drawing> drawing;
};

/// Throws Error if the text is no announcement or receipt at all.
Replay replay_of(TextReader& text) {
    if (trim(text.peek()).starts_with('<')) {
        fail_at(text.name(), 0,
                "this is a page to read, and proves nothing; give the file saved as .json");
    }
    const Json root = parse_json(text);
    const JsonField file(root, text.name());
    StatedRecord stated(file, text.name());
    Replay replay{stated.is_announcement};
    const bool is_plain = stated.is_plain;
    const std::vector<std::string> oddities = count_repeats_and_oddities(stated.event.list);
    try {
        replay.drawing = std::make_shared<Drawing>(std::move(stated).drawing());
        if (!replay.is_announcement) replay.drawing->carry_out();
        if (!replay.drawing->result.decided()) replay.fault = "its throws do not decide the draw";
    } catch (const LimitError& error) {
        throw LimitError(located(text.name(), 0, message_of(error)));
    } catch (const HostError&) {
        throw;
    } catch (const Error& error) {
        replay.fault =
            fmt::format("no such draw can be made ({})", replace_all(message_of(error), "\n", " "));
    }
    if (!replay.fault.empty()) return replay;

    const Drawing& drawing = *replay.drawing;
    const Json truth =
        replay.is_announcement ? announcement_json(drawing.terms) : receipt_json(drawing, false);
    replay.fault = fault_of(file, JsonField(truth, ""), is_plain, text);
    if (!replay.fault.empty()) return replay;
    if (holds_unused_throws(drawing)) replay.fault = "it holds throws that the draw did not use";
    for (const std::string& oddity : oddities) text.warn(0, oddity);
    return replay;
}

/// As people copy one: in either case, and perhaps in groups.
std::string plain_fingerprint(std::string_view typed) {
    std::string digits = lower_case(typed);
    std::erase_if(
        digits, [](char c) { return std::string_view(" \t\r\n-:").find(c) != std::string::npos; });
    if (digits.size() == 64) return digits;
    throw Error(fmt::format("{} is {}; give all 64 characters that were announced",
                            mention(option::fingerprint), in_quotes(typed)));
}

/// A signature that comes with the expected seed serves as the receipt's own would.
bool is_its_seed(const std::string& seed, Drawing& drawing) {
    const std::optional<HashMethod> method = drawing.terms.event.method;
    Supply& supply = drawing.supply;
    if (!supply.is_seed()) return false;
    if (method == HashMethod::rfc3797 && seed != supply.seed) {
        return rfc3797_key(agreed_seed(*method, seed, false)) == rfc3797_key(supply.seed);
    }
    if (method) return seed == supply.seed;
    const Supply published = published_supply(drawing.terms, seed);
    if (published.seed != supply.seed) return false;
    if (published.is_checked) {
        supply.signature = published.signature;
        supply.is_checked = true;
    }
    return true;
}

/// Notes what matches, and gives the fault if something does not.
std::string hold_against(const Expected& expected, Drawing& drawing, Verified& verified) {
    if (expected.seed) {
        verified.seed_matched =
            blaming(option::seed.name, [&] { return is_its_seed(*expected.seed, drawing); });
    }
    if (expected.fingerprint) {
        verified.fingerprint_matched = expected.fingerprint == drawing.terms.fingerprint();
    }
    if (verified.fingerprint_matched == false) {
        return "its fingerprint is not the one announced, so it is of another draw";
    }
    if (verified.seed_matched != false) return "";
    if (!drawing.supply.is_seed()) return "it has no seed";
    return fmt::format(R"(its seed is "{}", not "{}")", unmistakable(drawing.supply.seed, true),
                       unmistakable(*expected.seed, true));
}

/// Notes what the replay took from the receipt on trust, which only the reader can compare.
void note_what_is_left(const Drawing& drawing, Verified& verified) {
    const Supply& supply = drawing.supply;
    const bool lacks_seed = supply.is_seed() && !supply.is_checked && !verified.seed_matched;
    Names& left = verified.left_to_compare;
    if (supply.by_hand() && drawing.result.used > 0) left.emplace_back("throws");
    if (lacks_seed) left.emplace_back("seed");
    if (!verified.fingerprint_matched) {
        left.emplace_back(drawing.terms.promise ? "fingerprint" : "entries");
    }

    verified.seed_checked = supply.is_checked;
    verified.undecided = lacks_seed && drawing.terms.has_beacon();
    if (!verified.undecided) return;
    verified.reason = supply.signature.empty()
                          ? "the receipt holds no signature for its seed"
                          : "this build of coinwise cannot verify the seed's signature";
}

}  // namespace

Verified verify(Input json, const Expected& expected) {
    Expected plain = expected;
    if (plain.fingerprint) {
        plain.fingerprint = blaming(option::fingerprint.name,
                                    [&] { return plain_fingerprint(*plain.fingerprint); });
    }
    Verified verified;
    TextReader text(keeping_warnings(std::move(json), verified.warnings));
    Replay replay = replay_of(text);
    verified.is_announcement = replay.is_announcement;
    if (replay.fault.empty()) replay.fault = hold_against(plain, *replay.drawing, verified);
    verified.reason = as_caller_reads(replay.fault);
    if (replay.fault.empty()) {
        verified.event = replay.drawing->event;
        if (!replay.is_announcement) {
            verified.receipt = Receipt(replay.drawing);
            note_what_is_left(*replay.drawing, verified);
        }
        verified.valid = !verified.undecided;
    }
    verified.explanation = to_text(verification_explanation(verified));
    return verified;
}

CheckedEvent CheckedEvent::read(Input announcement) {
    TextReader text(std::move(announcement));
    const Replay replay = replay_of(text);
    if (!replay.is_announcement) {
        fail_at(text.name(), 0,
                "this is the receipt of a draw that has been made; give its announcement");
    }
    if (replay.fault.empty()) return replay.drawing->event;
    fail_at(text.name(), 0, "the announcement has been changed: " + replay.fault);
}

Receipt Receipt::read(Input receipt) {
    TextReader text(std::move(receipt));
    const Replay replay = replay_of(text);
    if (replay.is_announcement) {
        fail_at(text.name(), 0,
                "this is an announcement, and nothing has been drawn; give the receipt");
    }
    if (replay.fault.empty()) return Receipt(replay.drawing);
    fail_at(text.name(), 0, "the receipt is false: " + replay.fault);
}

}  // namespace coinwise::draw
