// Lists as people save them. A wrong guess here changes who wins, so whatever may not be meant as
// it stands is refused.
#pragma once

#include "base/numbers.hpp"
#include "coinwise/draw_list.hpp"
#include "draw/entries.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {

/// `text` may also hold a workbook. It is read as a table if a column is named, if its name ends in
/// .csv or .tsv, or if it is a sheet of several columns; else line by line.
Entries read_list(TextReader& text, const ListOptions& options);

/// The lines of a plain list, or all that a receipt chose, which its reserves are not. A receipt is
/// Unicode whatever the encoding that is named. Of the `options`, those about hidden rows count.
Names read_exclusions(Input input, const ListOptions& options = {});

/// What is left of a run of numbers, less the numbers and ranges in the lines of `excluded`.
Entries numbers_without(CountRange run, const Names& excluded, const Warn& warn);

}  // namespace coinwise::draw
