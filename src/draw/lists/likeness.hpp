// When two pieces of text are the same to a reader, and when one may be a slip for the other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coinwise::draw {

/// Equal for texts that differ only in case, spacing, apostrophes or Unicode form.
std::string likeness_key(std::string_view text);

/// For each name, the first that is like it: itself, unless it is a duplicate.
std::vector<std::size_t> first_alike(const std::vector<std::string>& names);

/// Texts that differ in a digit, or in a word of one or two letters, are not near.
enum class Nearness : std::uint8_t {
    none,
    part,   // "Ann" and "Lee, Ann"
    like,   // "Ann" and "Anne"
    slip,   // "Canceled" and "Cancelled"
    marks,  // "Red" and "Red.", "Zoe" and "Zoë", "7" and "007"
};

Nearness nearness(std::string_view one, std::string_view other);

/// Finds the near ones among many texts, without comparing with each.
class NearTexts {
public:
    /// `texts` must outlive it.
    explicit NearTexts(const std::vector<std::string>& texts);

    /// Their places, ascending, and how near each is.
    std::vector<std::pair<std::size_t, Nearness>> to(std::string_view text) const;

private:
    const std::vector<std::string>& texts_;
    std::vector<std::pair<std::size_t, std::size_t>> traces_;  // a hash and a place, sorted
};

}  // namespace coinwise::draw
