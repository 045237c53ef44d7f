#include "draw/procedure/files/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "draw/procedure/outcomes.hpp"

namespace coinwise::draw::by_hand {
namespace {

constexpr std::string_view list_separators = " \t,";

/// `split`, but a line of a hundred million words is refused before they are listed.
std::vector<std::string_view> few_words(std::string_view text, std::uint64_t most,
                                        std::string_view what) {
    const auto is_gap = [](char c) { return list_separators.find(c) != std::string_view::npos; };
    std::uint64_t words = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!is_gap(text[i]) && (i == 0 || is_gap(text[i - 1]))) ++words;
    }
    require_within(words, most, what, "write fewer");
    return split(text, list_separators);
}

bool same_face(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c + 0; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](char x, char y) { return lower(x) == lower(y); });
}

/// The rank method's digit for a face, or `sides` if its name does not tell.
std::uint64_t digit_of_face(std::string_view face, std::uint32_t sides, bool has_zero) {
    if (sides == 2) {
        if (same_face(face, "t") || same_face(face, "tails") || face == "0") return 0;
        if (same_face(face, "h") || same_face(face, "heads") || (face == "1" && has_zero)) return 1;
    }
    if (sides == 10 && face == "0") return 9;
    const auto number = to_count(face);
    return number && *number >= 1 && *number <= sides ? *number - 1 : sides;
}

/// By name where every name tells, so that "faces: H T" works; else in the order written.
std::vector<std::uint32_t> match_faces_to_digits(const Procedure& procedure) {
    const auto& faces = procedure.faces;
    const std::uint32_t sides = procedure.sides();
    const bool has_zero = std::find(faces.begin(), faces.end(), "0") != faces.end();
    std::vector<std::uint32_t> face_of(sides, sides);
    for (std::uint32_t face = 0; face < sides; ++face) {
        const std::uint64_t digit = digit_of_face(faces[face], sides, has_zero);
        if (digit == sides || face_of[digit] != sides) {
            std::iota(face_of.begin(), face_of.end(), 0U);
            break;
        }
        face_of[digit] = face;
    }
    return face_of;
}

std::uint32_t find_face(std::string_view word, const Procedure& procedure) {
    std::uint32_t face = 0;
    while (face < procedure.sides() && !same_face(word, procedure.faces[face])) ++face;
    return face;
}

}  // namespace

void read_choose_setting(std::string_view text, Procedure& procedure) {
    auto words = split(text.substr(0, 100));
    if (words.size() == 7 && lower_case(fmt::format("{} {} {} {}", words[3], words[4], words[5],
                                                    words[6])) == "one at a time") {
        procedure.one_at_a_time = true;
        words.resize(3);
        if (words[2].ends_with(',')) words[2].remove_suffix(1);
    }
    if (words.size() != 3 || lower_case(words[1]) != "of" || text.size() > 100) {
        throw Error(
            fmt::format("{} is not k of n; write it as in choose: 4 of 9", in_quotes(text)));
    }
    const std::uint64_t most = limits::procedure_outcomes;
    const auto k =
        static_cast<std::uint32_t>(parse_count(words[0], "the number to choose", 1, most));
    const auto n =
        static_cast<std::uint32_t>(parse_count(words[2], "the number to choose from", 1, most));
    if (k > n) throw Error(fmt::format("cannot choose {} of {}; choose {} or fewer", k, n, n));
    if (procedure.one_at_a_time) {
        if (k == n) throw Error("all the numbers are chosen; leave out \"one at a time\"");
        require_within(n, limits::picked_numbers, "numbers to pick one at a time");
    } else if (capped_binomial(n, k) > most) {
        throw LimitError(fmt::format(
            "the ways to choose {} of {} are past the limit of {} outcomes; use a worksheet", k, n,
            with_commas(most)));
    }
    procedure.k = k;
    procedure.n = n;
}

void read_faces_setting(std::string_view text, Procedure& procedure) {
    procedure.faces.clear();
    for (const std::string_view face : few_words(text, limits::procedure_faces, "faces")) {
        if (face.find_first_of("()|=:") != std::string_view::npos) {
            throw Error(fmt::format("{} cannot be a face; use letters or digits", in_quotes(face)));
        }
        if (find_face(face, procedure) < procedure.sides()) {
            throw Error(fmt::format("the face {} stands twice; name each once", in_quotes(face)));
        }
        procedure.faces.emplace_back(face);
    }
    if (procedure.sides() < 2) {
        throw Error("there must be two faces or more; list them all, as in faces: T H");
    }
    procedure.face_of_throw = match_faces_to_digits(procedure);
}

void read_board_setting(std::string_view text, Procedure& procedure) {
    const std::uint64_t most = limits::procedure_outcomes;
    require_within(static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '/')), most,
                   "rows of a board", "write fewer");
    std::vector<bool> placed(procedure.n + 1);
    for (const std::string_view row : split(text, "/")) {
        auto& cells = procedure.board.emplace_back();
        for (const std::string_view word : few_words(row, most, "places in a row of the board")) {
            cells.push_back(word == "." ? 0 : read_procedure_number(word, procedure));
            if (cells.back() != 0 && placed[cells.back()]) {
                throw Error(fmt::format("{} is on the board twice; take one away", cells.back()));
            }
            placed[cells.back()] = true;
        }
    }
    const auto missing = std::find(placed.begin() + 1, placed.end(), false);
    if (missing != placed.end()) {
        throw Error(fmt::format("{} is not on the board; add it", missing - placed.begin()));
    }
}

Throws read_faces(std::string_view text, const Procedure& procedure) {
    const bool run_together = std::all_of(procedure.faces.begin(), procedure.faces.end(),
                                          [](const std::string& face) { return face.size() == 1; });
    Throws throws;
    for (const std::string_view word : few_words(text, limits::procedure_throws, "throws")) {
        const std::size_t length = run_together ? 1 : word.size();
        require_within(throws.size() + word.size() / length, limits::procedure_throws, "throws",
                       "write fewer");
        for (std::size_t at = 0; at < word.size(); at += length) {
            throws.push_back(find_face(word.substr(at, length), procedure));
            if (throws.back() < procedure.sides()) continue;
            throw Error(fmt::format("{} is not {}; use the faces {}, or change the faces: line",
                                    in_quotes(word), run_together ? "a string of faces" : "a face",
                                    procedure.sides() <= 6 ? in_words(procedure.faces)
                                                           : procedure.faces.front() + " to " +
                                                                 procedure.faces.back()));
        }
    }
    return throws;
}

std::uint32_t read_procedure_number(std::string_view word, const Procedure& procedure) {
    const auto number = to_count(word);
    if (number && *number >= 1 && *number <= procedure.n) {
        return static_cast<std::uint32_t>(*number);
    }
    throw Error(fmt::format("{} is not one of the numbers to choose from; use 1 to {}",
                            in_quotes(word), procedure.n));
}

}  // namespace coinwise::draw::by_hand
