// Writes the procedure format. Receipts hold the text of the pairs procedure as it stands here.
#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/text.hpp"
#include "coinwise/draw_by_hand.hpp"
#include "draw/by_hand/explain.hpp"

namespace coinwise::draw {
namespace by_hand {
namespace {

std::string written_line(const Procedure& procedure, const Line& line);

std::string written_term(const Procedure& procedure, const Term& term) {
    using Kind = Term::Kind;
    if (term.kind == Kind::number) return std::to_string(term.value);
    if (term.kind == Kind::piece) return procedure.pieces[term.value].name;
    if (term.kind == Kind::restart) {
        const Faces& carried = procedure.restarts[term.value].carried;
        return carried.empty() ? "again" : "again:" + spell_throws(procedure, carried, ",");
    }
    std::vector<std::string> alternatives;
    for (const Line& line : procedure.forks[term.value].alternatives) {
        alternatives.push_back(written_line(procedure, line));
    }
    const bool bare = std::all_of(alternatives.begin(), alternatives.end(), is_digits);
    return "(" + join(alternatives, bare ? "|" : " | ") + ")";
}

std::string written_line(const Procedure& procedure, const Line& line) {
    std::vector<std::string> words;
    for (const Term& term : line) {
        words.push_back(written_term(procedure, term));
        if (term.kind == Term::Kind::restart) break;
    }
    return join(words, " ");
}

std::string written_board(const std::vector<Numbers>& board) {
    std::string text = "board:";
    for (const Numbers& row : board) {
        if (&row != &board.front()) text += " /";
        for (const std::uint32_t number : row) {
            text += number == 0 ? " ." : fmt::format(" {}", number);
        }
    }
    return text + "\n";
}

constexpr std::string_view pairs_template =
    R"(# The pairs procedure: 4 of 9 from seven flips, with no arithmetic.
# {}
choose: 4 of 9
faces: T H
board: 5 6 7 8 / 1 2 3 4 9

# The board's first four columns are the pairs. A small letter settles one with a flip.
a = (1 | 5)
b = (2 | 6)
c = (3 | 7)
d = (4 | 8)

# A doubled letter takes the pair whole.
aa = 1 5
bb = 2 6
cc = 3 7
dd = 4 8

# Two flips name a pair: TT, TH, HT and HH are the first to the fourth.
TTT  -> a b c d                              # 1111, settle all four pairs
HTT  -> (bb c d | aa c d | aa b d | aa b c)  # 211, name a pair to leave out, take the 1st of the rest whole
THT  -> (cc b d | cc a d | bb a d | bb a c)  # 211, name a pair to leave out, take the 2nd of the rest whole
TTH  -> (dd b c | dd a c | dd a b | cc a b)  # 211, name a pair to leave out, take the 3rd of the rest whole
THHT -> 9 (aa b | bb a | cc a | dd a)        # 9-21, name a pair to take whole, settle the 1st of the rest
HTHT -> 9 (aa c | bb c | cc b | dd b)        # 9-21, name a pair to take whole, settle the 2nd of the rest
HHTT -> 9 (aa d | bb d | cc d | dd c)        # 9-21, name a pair to take whole, settle the 3rd of the rest
HHHT -> 9 a b c                              # 9-111, settle the pairs at the heads' places
HHTH -> 9 a b d                              # 9-111, settle the pairs at the heads' places
HTHH -> 9 a c d                              # 9-111, settle the pairs at the heads' places
THHH -> 9 b c d                              # 9-111, settle the pairs at the heads' places
HHHH -> ({} | cc dd | bb dd | bb cc | aa dd | aa cc | aa bb | {})  # 22, take two pairs whole
)";

}  // namespace

std::string spell_throws(const Procedure& procedure, const Faces& throws,
                         std::string_view separator) {
    const bool run_together = std::all_of(procedure.faces.begin(), procedure.faces.end(),
                                          [](const std::string& face) { return face.size() == 1; });
    std::vector<std::string> faces;
    faces.reserve(throws.size());
    for (const std::uint32_t face : throws) faces.push_back(procedure.faces[face]);
    return join(faces, run_together ? "" : separator);
}

std::string write_procedure(const Procedure& procedure) {
    std::string text =
        fmt::format("choose: {} of {}{}\nfaces: {}\n", procedure.k, procedure.n,
                    procedure.one_at_a_time ? ", one at a time" : "", join(procedure.faces, " "));
    if (!procedure.board.empty()) text += written_board(procedure.board);
    text += "\n";
    for (const Piece& piece : procedure.pieces) {
        text += fmt::format("{} = {}\n", piece.name, written_line(procedure, piece.line));
    }
    std::size_t width = 0;
    for (const Row& row : procedure.rows) {
        width = std::max(width, spell_throws(procedure, row.opening).size() + 1);
    }
    for (const Row& row : procedure.rows) {
        const std::string opening = spell_throws(procedure, row.opening);
        text += fmt::format("{:{}}-> {}{}\n", opening, opening.empty() ? 0 : width,
                            written_line(procedure, row.line),
                            row.label.empty() ? "" : "  # " + row.label);
    }
    return text;
}

}  // namespace by_hand

std::string pairs_text(PairsReading reading) {
    if (reading == PairsReading::improved) {
        return fmt::format(by_hand::pairs_template,
                           "Improved: on a restart, the last flip counts as the next try's first.",
                           "again:T", "again:H");
    }
    if (reading == PairsReading::misread) {
        return fmt::format(by_hand::pairs_template,
                           "Misread, and unfair: a restart repeats only the last three flips.",
                           "again:HHHH", "again:HHHH");
    }
    return fmt::format(by_hand::pairs_template,
                       "Of the 128 strings of seven flips, 126 give a choice and 2 start over.",
                       "again", "again");
}

}  // namespace coinwise::draw
