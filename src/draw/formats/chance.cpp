// Chance as people give it: typed throws, a file of random bytes, or a pasted seed.
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <utility>

#include "base/system.hpp"
#include "base/text.hpp"
#include "draw/event/beacon.hpp"
#include "draw/formats/typed.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace coinwise::draw {
namespace {

constexpr std::string_view between_throws = " ,;\t\r\n";

std::vector<std::uint32_t> read_flips(std::string_view text) {
    std::vector<std::uint32_t> flips;
    for (const std::string_view group : split(text, between_throws)) {
        for (std::size_t i = 0; i < group.size(); ++i) {
            const std::size_t found = std::string_view("THth01").find(group[i]);
            if (found == std::string_view::npos) {
                std::size_t length = 1;
                while (i + length < group.size() && (group[i + length] & 0xC0) == 0x80) ++length;
                throw Error(fmt::format("flip {} is {}; write H and T, or 1 and 0",
                                        flips.size() + 1, in_quotes(group.substr(i, length))));
            }
            flips.push_back(static_cast<std::uint32_t>(found % 2));
        }
    }
    return flips;
}

[[noreturn]] void refuse_rolls(const std::string& doubt, std::string as_one, std::string as_two) {
    throw DoubtError(doubt + " could be one roll or two",
                     {remedy("read one", option::rolls, std::move(as_one)),
                      remedy("two", option::rolls, std::move(as_two))});
}

/// Among rolls that run together, 10 could be a 1 and then the face marked 0.
void refuse_doubtful_tens(std::string_view text) {
    std::vector<std::string> faces;
    bool runs_together = false;
    bool has_lone_ten = false;
    for (const std::string_view group : split(text, between_throws)) {
        has_lone_ten = has_lone_ten || group == "10";
        runs_together = runs_together || (group.size() > 1 && group != "10");
        for (std::size_t i = 0; i < group.size(); i += faces.back().size()) {
            faces.emplace_back(group.substr(i, group.substr(i).starts_with("10") ? 2 : 1));
        }
    }
    if (!runs_together || !contains(faces, "10") || (contains(faces, "0") && !has_lone_ten)) return;
    const std::string apart = join(faces, " ");
    refuse_rolls("among rolls that run together, 10", apart, replace_all(apart, "10", "1 10"));
}

void refuse_doubtful_thousands(std::string_view text, std::uint32_t sides) {
    for (const std::string_view word : split(text, " ;\t\r\n")) {
        const std::vector<std::string_view> parts = split(word, ",");
        if (parts.size() != 2 || parts[0].size() > 3 || parts[1].size() != 3) continue;
        const std::string number = std::string(parts[0]).append(parts[1]);
        if (to_count(number).value_or(UINT64_MAX) > sides) continue;
        refuse_rolls(in_quotes(word), replace_all(std::string(text), word, number),
                     replace_all(std::string(text), ",", " "));
    }
}

std::vector<std::uint32_t> read_rolls(std::string_view text, std::uint32_t sides) {
    if (sides == 10) refuse_doubtful_tens(text);
    if (sides >= 1'000) refuse_doubtful_thousands(text, sides);
    std::vector<std::uint32_t> rolls;
    const auto add = [&](std::string_view roll) {
        std::uint64_t face = to_count(roll).value_or(0);
        if (sides == 10 && roll == "0") face = 10;
        if (face == 0 || face > sides) {
            throw Error(fmt::format("roll {} is {}; write faces from 1 to {}{}", rolls.size() + 1,
                                    in_quotes(roll), sides,
                                    sides > 10 ? ", with spaces between them" : ""));
        }
        rolls.push_back(static_cast<std::uint32_t>(face - 1));
    };
    for (const std::string_view group : split(text, between_throws)) {
        if (sides > 10 || group == "10" || !is_digits(group)) {
            add(group);
        } else {
            for (std::size_t i = 0; i < group.size(); ++i) add(group.substr(i, 1));
        }
    }
    return rolls;
}

Source typed_source(Throws throws, std::string_view text) {
    throws.add(text);
    return Source::digits(
        throws.faces(), [digits = throws.digits, next = std::size_t{0}]() mutable {
            return next < digits.size() ? std::optional(digits[next++]) : std::nullopt;
        });
}

/// "1,234,567", with or without decimals.
bool has_thousands(std::string_view word) {
    const std::string_view whole = word.substr(0, word.find('.'));
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if ((whole.size() - i) % 4 == 0 ? whole[i] != ',' : !is_digit(whole[i])) return false;
    }
    return whole.size() > 4 && whole[0] != '0' && whole[0] != ',' && word.rfind(',') < whole.size();
}

/// `word` as one number, if its commas could be part of one. Beside other words, "12,5" may be.
std::optional<std::string> as_one_number(const std::string& word, bool is_alone) {
    if (has_thousands(word)) return replace_all(word, ",", "");
    const std::size_t comma = word.find(',');
    if (comma == std::string::npos || !is_digits(word.substr(comma + 1))) return std::nullopt;
    std::string whole = word.substr(0, comma);
    const bool has_points = has_thousands(replace_all(whole, ".", ","));
    if (!has_points && (!is_digits(whole) || (is_alone && whole != "0"))) return std::nullopt;
    return replace_all(whole, ".", "") + "." + word.substr(comma + 1);
}

/// A comma parts numbers, but not those of a published amount such as 34,567.89.
std::string agreed_numbers(const std::string& typed, bool as_written) {
    std::string settled = typed;
    std::string joined = typed;
    std::vector<std::string> doubts;
    const auto replace = [&](std::string& seed, std::string_view word, const std::string& number) {
        const std::size_t from_end = typed.data() + typed.size() - word.data();
        seed.replace(seed.size() - from_end, word.size(), number);
    };
    for (const std::string_view source :
         split(as_written ? "" : std::string_view(typed), "/\r\n")) {
        const std::vector<std::string_view> words = split(source, " \t;");
        for (std::string_view word : words) {
            if (word.ends_with(',')) word.remove_suffix(1);
            const auto number = as_one_number(std::string(word), words.size() == 1);
            if (!number) continue;
            replace(joined, word, *number);
            if (has_thousands(word) && word.find('.') < word.size() - 1) {
                replace(settled, word, *number);
            } else {
                doubts.push_back(in_quotes(word));
            }
        }
    }
    if (doubts.empty()) return settled;
    throw DoubtError(
        fmt::format("in the seed, {} could be one number or several", in_words(doubts)),
        {remedy("read one", option::seed, joined),
         remedy("several", option::seed, replace_all(replace_all(settled, ", ", " "), ",", " "))});
}

/// Every character counts, so a seed that only looks like the agreed one gives another result.
std::string agreed_text(const std::string& typed, bool as_written) {
    std::string plain;
    bool has_accent_apart = false;
    for (auto at = typed.begin(); at != typed.end();) {
        const auto start = at;
        const char32_t code = utf8::unchecked::next(at);
        const std::string character(start, at);
        const std::string folded = code < 0x80 ? character : fold(character);
        const bool has_twin = folded.size() <= 1;  // in ASCII, or in nothing at all
        has_accent_apart = has_accent_apart || (!has_twin && character_width(code) == 0);
        const std::string& shown = has_twin ? folded : character;
        plain += code < ' ' || code == 0x7F ? " " : shown;
    }
    plain = std::string(trim(plain));
    if (as_written || (plain == typed && !has_accent_apart)) return typed;
    std::vector<DoubtError::Choice> choices;
    if (plain != typed && !plain.empty()) {
        choices.push_back(remedy("make it plain", option::seed, plain));
    }
    choices.push_back(remedy("keep it", option::as_written));
    throw DoubtError(fmt::format("the seed is \"{}\", and one that only looks the same gives "
                                 "another result",
                                 unmistakable(typed, true)),
                     std::move(choices));
}

void refuse_clashes(const Chance& chance, bool has_method) {
    const std::pair flips{chance.flips.has_value(), option::flips};
    const std::pair bytes{chance.random_source.has_value(), option::random_source};
    const std::pair<bool, Option> method{has_method, option::method};
    allow_one_of({flips,
                  {chance.rolls.has_value(), option::rolls},
                  bytes,
                  {chance.seed.has_value(), option::seed},
                  {chance.source != nullptr, {"source"}}});
    allow_one_of({{chance.ask != nullptr, option::ask}, bytes, method});
    allow_one_of({{chance.die.has_value(), option::die}, flips, method});
    if (chance.rolls && !chance.die) {
        throw Error(fmt::format("{} needs {}, as in {}", mention(option::rolls),
                                mention(option::die, "SIDES"), mention(option::die, "6")));
    }
    if (chance.seed && !has_method) {
        throw Error(
            fmt::format("{} needs {} or rivest; for an exact draw give {}, and for any draw from a "
                        "public seed, {}",
                        mention(option::seed), mention(option::method, "rfc3797"),
                        mention(option::flips), mention(option::announce)));
    }
    if (has_method && !chance.seed) {
        throw Error(mention(option::method) + " needs " + mention(option::seed, "TEXT"));
    }
}

bool has_typed(const Chance& chance) {
    return chance.flips || chance.rolls || chance.die || chance.ask;
}

void add_throws(Supply& supply, const Chance& chance, bool is_needed) {
    const std::optional<std::uint32_t> die = supply.throws.die;
    const Option& wanted = die ? option::rolls : option::flips;
    const std::optional<std::string>& typed = die ? chance.rolls : chance.flips;
    const bool has_source = chance.source != nullptr;
    const bool has_other = (die ? chance.flips : chance.rolls) || chance.seed ||
                           chance.random_source || (chance.die && chance.die != die) ||
                           (has_source && chance.source->faces() != supply.throws.faces());
    if (has_other || (is_needed && !typed && !chance.ask && !has_source)) {
        throw Error(fmt::format("this draw is decided by {}; give {} or {}, and nothing else",
                                die ? fmt::format("a die with {} sides", *die) : "a coin",
                                mention(wanted), mention(option::ask)));
    }
    blaming(wanted.name, [&] { supply.throws.add(typed.value_or("")); });
    supply.more_throws = chance.source;
}

void add_file(Supply& supply, Input& file) {
    std::string start(256, '\0');
    start.resize(file.bytes(start.data(), start.size()));
    refuse_text_as_bytes(file.name, start);
    // The start of the same file again would be no fresh chance.
    const std::size_t known = supply.bytes.empty() ? 0 : supply.bytes.size() - 1;
    if (known >= 4 && start.starts_with(supply.bytes.substr(0, std::min(known, start.size())))) {
        fail_at(file.name, 0, "these are the bytes that the draw has used; give fresh ones");
    }
    supply.bytes += start;
    supply.more_bytes = std::move(file.bytes);
}

ByteSource bytes_of(Source& bits) {
    return [&bits](char* buffer, std::size_t /*size*/) -> std::size_t {
        unsigned byte = 1;
        while (byte < 256) {
            const auto bit = bits.next();
            if (!bit) return 0;
            byte = 2 * byte + *bit;
        }
        *buffer = static_cast<char>(byte);
        return 1;
    };
}

Supply announced_supply(const DrawTerms& terms, const Chance& chance) {
    const Promise& promise = *terms.promise;
    if (!promise.is_seed()) {
        Supply supply{Origin::hand, {promise.die}};
        add_throws(supply, chance, true);
        return supply;
    }
    if (!chance.seed || has_typed(chance) || chance.random_source || chance.source != nullptr) {
        throw Error(
            fmt::format("this draw is decided by a public seed; give {} and nothing else, from {}",
                        mention(option::seed),
                        promise.round ? beacon_url(*promise.round) : *promise.public_seed));
    }
    return blaming(option::seed.name, [&] { return published_supply(terms, *chance.seed); });
}

}  // namespace

void Throws::add(std::string_view typed) {
    const std::string plain = plain_punctuation(typed);
    const std::vector<std::uint32_t> more = die ? read_rolls(plain, *die) : read_flips(plain);
    digits.insert(digits.end(), more.begin(), more.end());
}

std::string Throws::text(std::uint64_t first, std::uint64_t end) const {
    std::string typed;
    for (auto i = static_cast<std::size_t>(first); i < end && i < digits.size(); ++i) {
        if (die) {
            typed += fmt::format("{}{}", i == first ? "" : " ", digits[i] + 1);
        } else {
            typed += digits[i] == 0 ? 'T' : 'H';
        }
    }
    return typed;
}

Source Source::flips(std::string_view text) {
    return typed_source({}, text);
}

Source Source::rolls(std::string_view text, std::uint32_t sides) {
    return typed_source({.die = sides}, text);
}

void allow_one_of(std::initializer_list<std::pair<bool, Option>> options) {
    std::vector<std::string> given;
    for (const auto& [is_given, option] : options) {
        if (is_given) given.push_back(mention(option));
    }
    if (given.size() > 1) throw Error(in_words(given) + " do not go together; keep one");
}

Supply supply_for(const DrawTerms& terms, Chance& chance) {
    if (terms.promise) return announced_supply(terms, chance);
    refuse_clashes(chance, terms.event.method.has_value());
    if (chance.seed) {
        const auto seed = [&] {
            return agreed_seed(*terms.event.method, *chance.seed, chance.as_written);
        };
        return {.origin = Origin::seed, .seed = blaming(option::seed.name, seed)};
    }
    Supply supply{chance.random_source ? Origin::bytes : Origin::system};
    if (chance.flips || chance.rolls || chance.ask || chance.source != nullptr) {
        supply = {Origin::hand, {chance.die}};
        if (chance.source != nullptr && chance.source->faces() > 2) {
            supply.throws.die = chance.source->faces();
        }
        require_die(supply.throws.faces());
    } else if (std::exchange(chance.die, std::nullopt) && !terms.procedure) {
        throw Error(fmt::format("{} needs {} or {}", mention(option::die),
                                mention(option::rolls, "TEXT"), mention(option::ask)));
    }
    add_fresh_chance(supply, chance, true);
    return supply;
}

void add_fresh_chance(Supply& supply, Chance& chance, bool is_needed) {
    if (supply.by_hand()) return add_throws(supply, chance, is_needed);
    const bool has_bytes = chance.random_source || chance.source != nullptr;
    const bool has_other = has_typed(chance) || chance.seed ||
                           (chance.source != nullptr && chance.source->faces() != 2);
    if (supply.origin != Origin::bytes) {
        if (has_other || has_bytes) {
            throw Error(fmt::format("this draw goes on from {}; give no throws",
                                    supply.is_seed() ? "its seed" : "the system's randomness"));
        }
        if (supply.origin == Origin::system) {
            supply.more_bytes = chance.system ? chance.system : system_random;
        }
    } else if (has_other || (is_needed && !has_bytes)) {
        throw Error("this draw was decided by a file of random bytes; give fresh ones as " +
                    mention(option::random_source));
    } else if (chance.random_source) {
        add_file(supply, *chance.random_source);
    } else if (chance.source != nullptr) {
        supply.more_bytes = bytes_of(*chance.source);
    }
}

Supply published_supply(const DrawTerms& terms, const std::string& typed) {
    if (!terms.has_beacon()) return public_supply(terms, typed, "");
    TextReader text(mention(option::seed), typed);
    if (!looks_like_json(text)) {
        const std::string digits = plain_seed(typed);
        const std::string randomness = beacon_randomness(digits);
        return randomness.empty() ? public_supply(terms, digits, "")
                                  : public_supply(terms, randomness, digits);
    }
    const Json root = parse_json(text);
    const JsonField reply(root, text.name());
    const std::uint64_t round = *terms.promise->round;
    if (const std::uint64_t given = reply["round"].count(0, UINT64_MAX); given != round) {
        throw Error(
            fmt::format("this is the reply for round {}, and round {} was announced; give "
                        "that of {}",
                        given, round, beacon_url(round)));
    }
    const std::string signature = plain_seed(reply["signature"].text());
    const auto stated = reply.find("randomness");
    return public_supply(terms, stated ? stated->text() : to_hex(sha256(from_hex(signature))),
                         signature);
}

std::string agreed_seed(HashMethod method, const std::string& typed, bool as_written) {
    const std::string what = mention(option::seed);
    if (typed.empty()) throw Error(what + " is empty; give the text that was agreed on");
    if (valid_utf8(typed) != typed) throw Error(what + " is not UTF-8 text; retype it");
    return method == HashMethod::rfc3797 ? agreed_numbers(typed, as_written)
                                         : agreed_text(typed, as_written);
}

// Each rule asks for enough characters that random bytes meet it about once in 10,000 files at
// most, and then only in files too short for most draws.
void refuse_text_as_bytes(std::string_view file, std::string_view start) {
    std::string text(start);
    for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (!start.starts_with(mark)) continue;
        text.erase(0, mark.size());
        std::erase(text, '\0');  // the other halves of UTF-16
    }
    if (start.size() >= 8 && start[1] == 0 && start[3] == 0 && start[5] == 0) {
        std::erase(text, '\0');
    }
    const auto only = [&](std::string_view letters, std::size_t least) {
        return text.size() >= least &&
               text.find_first_not_of(std::string(letters).append(" ,;\t\r\n")) ==
                   std::string::npos;
    };
    const auto is_control = [](char c) {
        return static_cast<unsigned char>(c) < ' ' && (c < '\t' || c > '\r');
    };
    const bool is_prose =
        text.size() >= 16 && !any_of(text, is_control) && valid_utf8(text) == text;
    if (only("HTht01-", 4) || only("HT", 3) || only("0123456789", 6) || is_prose) {
        fail_at(file, 0,
                fmt::format(
                    "this is text, and read as raw bytes it would give an unfair draw; give typed "
                    "flips with {}, and a die's faces with {}",
                    mention(option::flips, "\"$(cat FILE)\""), mention(option::rolls)));
    }
}

}  // namespace coinwise::draw
