// The rules of a match or of groups as the organiser states them: by column and by name.
#pragma once

#include <string>
#include <vector>

#include "base/errors.hpp"
#include "draw/entries.hpp"
#include "draw/rules/arrangements.hpp"

namespace coinwise::draw {

/// In a match, nobody gives to an entry of the same value. Groups share each value evenly.
struct ColumnRule {
    std::string column;
    std::vector<std::string> values;  // one for each entry; a blank one is under no rule
    bool is_hidden = false;           // each value has given way to its number

    /// Numbers the values by first appearance from 1, which is all that a draw needs of them.
    void hide();
};

struct Rulebook {
    std::vector<ColumnRule> columns;
    Rules lines;  // apart, together and never
    bool one_circle = false;

    bool empty() const { return columns.empty() && lines.empty() && !one_circle; }
};

/// The words for the kinds of Rulebook::lines, in the order of RuleKind.
inline constexpr std::string_view rule_words = "apart together never";

/// Why a line can be no rule of a match, or of groups; empty if it can.
std::string fault_in(const Rule& line, bool of_match);

/// No result keeps all the rules.
class ImpossibleRules : public Error {
public:
    ImpossibleRules(const std::string& message, std::vector<std::string> in_conflict)
        : Error(message), conflict(std::move(in_conflict)) {}

    std::vector<std::string> conflict;
};

/// The allowed matches, or with `group_sizes` the allowed groups. Throws ImpossibleRules.
Arrangements arrangements_of(const Rulebook& book, const Entries& entries,
                             const std::vector<std::uint64_t>& group_sizes);

/// Each rule in a line, such as "apart: Asha | Bo".
std::vector<std::string> rules_in_words(const Rulebook& book, const Entries& entries,
                                        bool of_match);

}  // namespace coinwise::draw
