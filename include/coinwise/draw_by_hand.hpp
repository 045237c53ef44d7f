// Drawing with no computer: sheets to print, and the exact odds of a procedure.
// docs/by-hand.md explains the terms. Fractions and large counts are text, as "149/21".
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "coinwise/error.hpp"
#include "coinwise/input.hpp"

namespace coinwise {
class Document;  // coinwise's own: a text before it is laid out
}

namespace coinwise::draw {

/// A procedure can be read, but it is not fair.
class UnfairProcedure : public Error {
public:
    using Error::Error;
};

struct ProcedureCheck {
    struct Extreme {
        std::vector<std::uint32_t> outcome{};
        std::string probability{};
        std::vector<std::string> throws{};  ///< The shortest few that lead to it.
    };

    bool fair = false;
    std::string reason{};    ///< If it is not fair.
    std::string expected{};  ///< Throws on average; empty if it does not work.
    std::string explanation{};
    std::map<std::vector<std::uint32_t>, std::string> chances{};  ///< Of each outcome, if asked.
    std::uint32_t k = 0;
    std::uint32_t n = 0;
    std::string outcomes{};
    std::string optimum{};  ///< The least average of any fair method; a decimal unless exact.
    bool optimum_exact = true;
    std::string first_try{};           ///< The chance of no restart. Empty where `expected` is.
    std::vector<std::string> flaws{};  ///< Why it does not work at all.
    std::optional<Extreme> most{};     ///< Likely, if it works but is unfair.
    std::optional<Extreme> least{};
    std::shared_ptr<const Document> document{};
};

ProcedureCheck check_procedure(Input text, bool list_chances = false);

/// A table if one fits a page, and else a worksheet. Either was checked to be exactly fair.
struct Sheet {
    std::string text{};  ///< A procedure, unless the sheet is a worksheet.
    std::string markdown{};
    std::string html{};
    std::string headline{};  ///< What kind of sheet it is, and what it costs.
    bool is_worksheet = false;
    std::string outcomes{};
    double expected = 0;  ///< Throws on average.
    double optimum = 0;
    std::size_t rows = 0;   ///< Of the procedure,
    std::size_t lines = 0;  ///< and of the sheet's tables.
    std::shared_ptr<const Document> document{};
};

/// A `simple` one is shorter to read, and takes more throws.
Sheet sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides = 2, bool simple = false);

/// The pairs procedure for 4 of 9, with its five cases and the one-flip improvement.
Sheet sheet_of_pairs();

/// What happens after HHHH when the last three flips are all alike.
enum class PairsReading : std::uint8_t {
    fair,      ///< Start over from the very beginning.
    improved,  ///< Start over, and count the last flip as the next try's first.
    misread,   ///< Flip only those three again, which is unfair.
};

std::string pairs_text(PairsReading reading = PairsReading::fair);

}  // namespace coinwise::draw
