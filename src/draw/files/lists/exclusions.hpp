// Entries that are to stay out of a draw, such as last week's winners.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "draw/entries.hpp"
#include "draw/files/lists/doubts.hpp"

namespace coinwise::draw {

/// The lines of a plain list, or all that a receipt chose, which its reserves are not. A receipt is
/// Unicode whatever encoding the input names.
std::vector<std::string> read_exclusions(Input input);

class Exclusions {
public:
    explicit Exclusions(const std::vector<std::string>& names);

    /// Whether an entry is one of them. That name then counts as found.
    bool covers(std::string_view entry);

    /// Warns of names that were not found, and refuses a list that they have emptied.
    void finish(const Entries& entries, Doubts& doubts) const;

private:
    struct Name {
        std::string text;
        bool found = false;
    };

    std::vector<Name> names_;
    std::map<std::string, std::size_t> by_likeness_;
};

}  // namespace coinwise::draw
