// Flips and rolls as they are typed.
#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/options.hpp"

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
    const std::string name(option::rolls.name);
    throw DoubtError(
        doubt + " could be one roll or two",
        {{"read one", {{name, std::move(as_one)}}}, {"two", {{name, std::move(as_two)}}}});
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
    const auto has = [&](const char* face) {
        return std::find(faces.begin(), faces.end(), face) != faces.end();
    };
    if (!runs_together || !has("10") || (has("0") && !has_lone_ten)) return;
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

}  // namespace coinwise::draw
