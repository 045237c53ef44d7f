// The options that say who is in a draw.
#pragma once

#include "base/option.hpp"

namespace coinwise::draw {

enum class DecimalMark : std::uint8_t;
enum class Duplicates : std::uint8_t;

namespace option {

using namespace coinwise::option;

inline constexpr Option of{"of", "N", "Draw from the numbers 1 to N, or from a range A..B"};
inline constexpr Option list{"list", "FILE",
                             "Draw from a list: one entry a line, CSV, TSV, .xlsx or .ods"};
inline constexpr Option column{.name = "column",
                               .value = "NAME",
                               .help = "The column that holds the entries; several are joined",
                               .repeats = true};
inline constexpr Option no_header{"no-header", "",
                                  "The list has no header, and columns go by number"};
inline constexpr ChoiceOption<Duplicates> duplicates{
    {"duplicates", "RULE", "keep or merge entries that are alike (refused otherwise)",
     "keep merge"}};
inline constexpr Option where{.name = "where",
                              .value = "TEST",
                              .help = "Keep the rows with COLUMN=VALUE, or COLUMN!=VALUE",
                              .repeats = true};
inline constexpr Option exclude{.name = "exclude",
                                .value = "FILE",
                                .help = "Leave out a list's entries, or those that a receipt chose",
                                .repeats = true};
inline constexpr Option skip_lines{.name = "skip-lines",
                                   .value = "LINES",
                                   .help = "Leave out these lines or rows, as in 2,7,20..25",
                                   .repeats = true};
inline constexpr CountOption table{{"table", "N", "Which table of a file that holds several"}, 1};
inline constexpr Option sheet{"sheet", "NAME", "Which sheet of a workbook"};
inline constexpr Option weights{"weights", "COLUMN",
                                "Chances in proportion to this column of the list"};
inline constexpr Option as_written{"as-written", "",
                                   "Go on past every doubt about the list, reading it literally"};
inline constexpr Option visible{"visible", "", "Leave out a workbook's hidden rows"};
inline constexpr ChoiceOption<DecimalMark> decimal{
    {"decimal", "MARK", "point or comma, where the weights do not show which", "point comma"}};

}  // namespace option

}  // namespace coinwise::draw
