// The entries of a draw, read from a text, a table or a workbook. See docs/draw-lists.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "coinwise/error.hpp"

namespace coinwise::draw {

using Names = std::vector<std::string>;

enum class Duplicates : std::uint8_t { keep, merge };
enum class DecimalMark : std::uint8_t { point, comma };

/// A column goes by its heading, or with `no_header` by its number. Numbers count from 1.
struct ListOptions {
    Names columns{};  ///< An entry is these cells, joined by spaces.
    std::optional<std::string> weights{};
    Names attributes{};  ///< Further columns to keep, for rules.
    bool no_header = false;
    std::optional<Duplicates> duplicates{};  ///< Refused if not given.
    Names where{};                           ///< "COLUMN=VALUE" or "COLUMN!=VALUE"; all must hold.
    Names exclude{};                         ///< Entries to leave out.
    std::vector<std::uint64_t> skip_lines{};
    std::optional<std::uint64_t> table{};
    std::optional<std::string> sheet{};
    bool as_written = false;  ///< Goes on past every doubt, reading the list literally.
    bool visible = false;     ///< Leaves out a workbook's hidden rows.
    std::optional<DecimalMark> decimal{};  ///< Of the weights, where they do not show it.
};

struct List {
    Names names{};
    Names weights{};  ///< In decimal, as "2.5". None if all are equal.
    /// Columns with a value for each entry. A match keeps equal values apart; groups spread them.
    std::vector<std::pair<std::string, Names>> attributes{};

    // How it was read. No draw depends on these.
    Names warnings{};
    std::string file{};
    std::vector<std::uint64_t> lines{};  ///< Of each entry.
    std::uint64_t merged = 0;            ///< Duplicates that were folded into an earlier entry.
    std::uint64_t kept = 0;              ///< Duplicates that stand as entries of their own.
};

/// `bytes` are those of a text, a table or a workbook whose file is called `name`. Throws
/// DoubtError if something in it may not be meant as it stands.
List read_list(const std::string& bytes, const std::string& name, const ListOptions& options = {},
               const std::string& encoding = {});

/// The options with which to read it again, once one of that error's choices is made.
ListOptions with_choice(ListOptions options, const DoubtError::Choice& choice);

}  // namespace coinwise::draw
