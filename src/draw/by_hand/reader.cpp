// Reads the procedure format: the settings at the top, and then the names and the rows.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/check.hpp"
#include "text/text_reader.hpp"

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
    const bool has_zero = contains(faces, "0");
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

/// One of the procedure's numbers, from 1 to n.
std::uint32_t read_procedure_number(std::string_view word, const Procedure& procedure) {
    const auto number = to_count(word);
    if (number && *number >= 1 && *number <= procedure.n) {
        return static_cast<std::uint32_t>(*number);
    }
    throw Error(fmt::format("{} is not one of the numbers to choose from; use 1 to {}",
                            in_quotes(word), procedure.n));
}

/// This and the next two take what follows the colon.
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
    } else {
        count_outcomes(k, n);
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

/// Faces apart by spaces or commas, or run together if each is one character.
Faces read_faces(std::string_view text, const Procedure& procedure) {
    const bool run_together = procedure.runs_faces_together();
    Faces throws;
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

template <class Item>
Term add_term(Term::Kind kind, std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return {kind, static_cast<std::uint32_t>(items.size() - 1)};
}

bool is_again(std::string_view word) {
    return lower_case(word.substr(0, 6)) == (word.size() > 5 ? "again:" : "again");
}

class ProcedureParser {
public:
    void read_line(std::string_view raw, std::uint64_t number) {
        const std::string_view code = without_comment(raw);
        const std::string plain = plain_punctuation(code);
        const std::string_view text = trim(plain);
        if (text.empty()) return;
        line_number_ = number;
        require_within(procedure_.rows.size() + procedure_.pieces.size(), limits::procedure_lines,
                       "rows and names", "use names and choices to write it shorter");

        if (const std::size_t arrow = text.find("->"); arrow != std::string_view::npos) {
            require_choose();
            Faces opening = read_faces(text.substr(0, arrow), procedure_);
            count_words(opening.size());
            const std::string_view comment = raw.substr(std::min(code.size() + 1, raw.size()));
            procedure_.rows.push_back({std::move(opening), read_whole(text.substr(arrow + 2), {}),
                                       std::string(trim(comment)), number});
        } else if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
            define(trim(text.substr(0, equals)), text.substr(equals + 1));
        } else {
            read_setting(text);
        }
    }

    Procedure finish() && {
        require_choose();
        if (procedure_.rows.empty()) throw Error("there are no rows; add some, such as T -> 1");
        return std::move(procedure_);
    }

private:
    struct Name {
        Term term;
        std::size_t depth;
        std::uint64_t line_number;
    };

    void require_choose() const {
        if (procedure_.n == 0) {
            throw Error("the draw is not stated; begin with a line such as choose: 4 of 9");
        }
    }

    void read_setting(std::string_view text) {
        const std::size_t colon = text.find(':');
        const std::string key = lower_case(trim(text.substr(0, colon)));
        if (settings_.empty() && key.starts_with("choose ") &&
            key.find(" with a ") != std::string::npos) {
            throw Error(
                "this is a sheet for reading, not a procedure; a worksheet needs no check, and a "
                "table is checked from its .txt");
        }
        if (colon == std::string_view::npos || !is_among(key, "choose faces board")) {
            throw Error(
                fmt::format("cannot read {}; write THROWS -> NUMBERS, NAME = NUMBERS, or "
                            "one of choose:, faces: and board:",
                            in_quotes(text)));
        }
        if (!settings_.insert(key).second) {
            throw Error(fmt::format("{}: stands twice; keep one", key));
        }
        const std::string_view value = trim(text.substr(colon + 1));
        if (key == "choose") {
            read_choose_setting(value, procedure_);
        } else if (key == "board") {
            require_choose();
            read_board_setting(value, procedure_);
        } else if (procedure_.rows.empty() && procedure_.pieces.empty()) {
            read_faces_setting(value, procedure_);
        } else {
            throw Error("faces: comes too late; move it above the names and rows");
        }
    }

    void define(std::string_view name, std::string_view text) {
        if (name.empty() || is_digits(name) || is_again(name) ||
            name.find_first_of(" \t,()|:") != std::string_view::npos) {
            throw Error(
                fmt::format("{} cannot be a name; use one word, as in A = (1 | 2), or -> for a row",
                            in_quotes(name)));
        }
        require_choose();
        if (const auto earlier = names_.find(name); earlier != names_.end()) {
            throw Error(fmt::format("{} was already defined on line {}; give this another name",
                                    in_quotes(name), earlier->second.line_number));
        }
        const Term term = add_term(Term::Kind::piece, procedure_.pieces, read_whole(text, name));
        names_.emplace(name, Name{term, deepest_ + 1, line_number_});
    }

    Line read_whole(std::string_view text, std::string_view defining) {
        rest_ = text;
        defining_ = defining;
        deepest_ = 0;
        Line line = read_terms(0);
        if (rest_.empty()) return line;
        throw Error(rest_.front() == ')'
                        ? "a ) closes nothing; remove it, or add its ("
                        : "a | stands outside brackets; write a choice as (1 | 2)");
    }

    /// Up to the next | or ), or to the end.
    Line read_terms(std::size_t depth) {
        Line line;
        while (true) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t,"), rest_.size()));
            count_words(1);
            if (rest_.empty() || rest_.front() == '|' || rest_.front() == ')') return line;
            if (rest_.front() == '(') {
                read_brackets(depth + 1, line);
            } else {
                line.push_back(read_word(depth));
            }
        }
    }

    void read_brackets(std::size_t depth, Line& line) {
        reach_depth(depth);
        Fork fork{.throws = 0};
        do {
            rest_.remove_prefix(1);
            fork.alternatives.push_back(read_terms(depth));
            count_branch();
            if (rest_.empty()) throw Error("a ( is never closed; add its )");
        } while (rest_.front() == '|');
        rest_.remove_prefix(1);

        std::uint64_t strings = 1;
        for (; strings < fork.alternatives.size(); strings *= procedure_.sides()) ++fork.throws;
        if (strings != fork.alternatives.size()) {
            throw Error(fmt::format(
                "a choice has {} alternatives, but {} can fall in {} ways; give it {}, with again "
                "for any that are spare",
                fork.alternatives.size(), counted(fork.throws, "throw"), strings, strings));
        }
        if (fork.throws == 0) {
            line.insert(line.end(), fork.alternatives[0].begin(), fork.alternatives[0].end());
        } else {
            line.push_back(add_term(Term::Kind::fork, procedure_.forks, std::move(fork)));
        }
    }

    std::string_view take_until(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    Term read_word(std::size_t depth) {
        const std::string_view word = take_until(" \t,()|:");
        if (is_digits(word)) return {Term::Kind::number, read_procedure_number(word, procedure_)};
        if (is_again(word)) return read_restart();
        if (const auto name = names_.find(word); name != names_.end()) {
            reach_depth(depth + name->second.depth);
            return name->second.term;
        }
        if (word.empty()) throw Error("a : stands alone; remove it, or write again:H");
        if (word == defining_) {
            throw Error(
                fmt::format("{} refers to itself; build it from earlier names only, and "
                            "write again to start over",
                            in_quotes(word)));
        }
        if (is_digit(word.front())) {
            throw Error(
                fmt::format("{} is neither a number nor a name; write each number out, as "
                            "in 1 2 for both or (1 | 2) for either",
                            in_quotes(word)));
        }
        throw Error(fmt::format("{} is not a name from an earlier line; define it above this one",
                                in_quotes(word)));
    }

    /// Nothing after a restart is read, so its throws may run on to the end of the alternative.
    Term read_restart() {
        Restart restart{.line_number = line_number_};
        if (trim(rest_).starts_with(':')) {
            rest_ = trim(rest_).substr(1);
            restart.carried = read_faces(take_until("()|"), procedure_);
            if (restart.carried.empty()) {
                throw Error("again: carries no throws; add them, or leave out the colon");
            }
        }
        count_words(restart.carried.size());
        count_branch();
        return add_term(Term::Kind::restart, procedure_.restarts, std::move(restart));
    }

    void reach_depth(std::size_t depth) {
        require_within(depth, limits::procedure_nesting, "levels of brackets and names",
                       "move some of the throws into the rows' openings");
        deepest_ = std::max(deepest_, depth);
    }

    void count_branch() {
        require_within(++branches_, limits::procedure_branches, "alternatives and restarts",
                       "use names to write it shorter");
    }

    void count_words(std::size_t more) {
        require_within(words_ += more, limits::procedure_words, "words",
                       "use names and choices to write it shorter");
    }

    Procedure procedure_ = blank_procedure(0, 0, 2);
    std::set<std::string> settings_;
    std::map<std::string, Name, std::less<>> names_;
    std::uint64_t words_ = 0;
    std::uint64_t branches_ = 0;

    // Of the line in hand.
    std::uint64_t line_number_ = 0;
    std::string_view rest_;
    std::string_view defining_;
    std::size_t deepest_ = 0;
};

}  // namespace

Procedure read_procedure(Input input) {
    TextReader text(std::move(input));
    ProcedureParser parser;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        locating(text.name(), lines.number(), [&] { parser.read_line(*line, lines.number()); });
    }
    return locating(text.name(), 0, [&] { return std::move(parser).finish(); });
}

}  // namespace coinwise::draw::by_hand
