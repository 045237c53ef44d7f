// What sheets are made of: the page, the notation of a row, and the parts of a table's sheet.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "coinwise/draw_by_hand.hpp"
#include "draw/by_hand/check.hpp"
#include "text/document.hpp"

namespace coinwise::draw::by_hand {

enum class Medium : std::uint8_t { terminal, markdown, paper };

/// Whether the document fits one page with its title, in type of that many tenths of a point.
bool fits_a_page(const Document& document, int type_size);

/// The page's CSS, in the largest type that fits, or else in the `smallest`.
std::string sheet_style(const Document& document, int smallest);

/// In all its tables, without their headers.
std::size_t table_lines(const Document& document);

/// Characters in a line of a table.
std::size_t line_length(Medium medium);

/// A long table as up to `most_parts` side by side, as many as fit. A part never begins at a row
/// whose first cell is empty.
Table fold_side_by_side(const Table& table, std::size_t width, std::size_t most_parts);

/// How the line of a row reads on a sheet: "9, 1/2, one of 5–8". Whatever it writes, it can
/// explain.
class RowSpeller {
public:
    /// With `letters`, the choices that would take the most room get a letter each.
    RowSpeller(const Procedure& procedure, bool letters);

    /// All that is left to read, and the `numbers` that were passed on the way there.
    std::string spell(Cursor cursor, Numbers numbers = {});

    /// "1/2", "one of 1–8" or "all but one of 5–8", if the fork is as plain as that.
    std::optional<std::string> plain_pick(const Fork& fork) const;

    /// What an example calls a fork: "“1/2”", "“a”", "the bracket".
    std::string name(const Fork& fork) const;

    /// "HTT", "6 1".
    std::string spell(const Faces& throws) const;

    /// One rule for each kind of thing that has been spelled, with a first example.
    std::vector<std::string> rules() const;

private:
    enum class Kind : std::uint8_t { brackets, letter, one_throw, one_of, all_but, again, carry };

    std::string spell(const Fork& fork);
    std::string spell(const Restart& restart);
    void add_parts(const Fork& fork, const Faces& before, std::vector<std::string>& parts);
    std::string rule(Kind kind, const std::string& example) const;

    const Procedure& procedure_;
    bool terse_;
    std::map<std::string, char> letters_;  // by the words that each stands for
    std::map<Kind, std::string> examples_;
};

/// With squares of `square` pixels on paper.
Document board_part(const Procedure& procedure, Medium medium, int square);

/// Each row on one line, with its choices in brackets.
Table rows_in_brackets(const Procedure& procedure, RowSpeller& notation, Medium medium);

/// Each row spread over as many lines as it takes to need no brackets, unless that is very many.
/// A long table is set in that many `parts`, side by side.
std::optional<Table> rows_spread_out(const Procedure& procedure, RowSpeller& notation,
                                     std::size_t parts);

/// One draw that finishes on its first try, told as it reads on the sheet.
std::string example_part(const Procedure& procedure, const RowSpeller& notation, bool spread_out);

std::string odds_part(const Procedure& procedure, const Audit& audit);

/// A procedure's text, what reading it gives, and the checker's audit of that.
struct CheckedText {
    explicit CheckedText(std::string written);

    std::string text;
    Procedure procedure;
    Audit audit;
};

using Typesetter = std::function<Document(Medium)>;

/// "Choose 4 of 9 with a coin".
std::string sheet_title(std::uint64_t k, std::uint64_t n, std::uint32_t sides);

/// Renders `layout` for every medium. A worksheet has no `table`, and takes the optimum.
Sheet bind_sheet(const std::string& title, const Typesetter& layout, const BigInt& outcomes,
                 std::uint32_t sides, const CheckedText* table);

Sheet worksheet_sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides);

}  // namespace coinwise::draw::by_hand
