#include "draw/procedure/outcomes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw::by_hand {

Outcomes::Outcomes(std::uint32_t k, std::uint32_t n)
    : k_(k),
      width_(n - k + 1),
      size_(
          static_cast<std::uint32_t>(std::min<std::uint64_t>(capped_binomial(n, k), UINT32_MAX))) {
    if (size_ > limits::procedure_outcomes) {
        throw LimitError(fmt::format(
            "the ways to choose {} of {} are past the limit of {} outcomes; use a worksheet", k, n,
            with_commas(limits::procedure_outcomes)));
    }
    pascal_.assign(std::size_t{k} * width_, 0);
    for (std::size_t cell = 0; cell < pascal_.size(); ++cell) {
        if (cell % width_ == 0) continue;
        pascal_[cell] = pascal_[cell - 1] + (cell < width_ ? 1 : pascal_[cell - width_]);
    }
}

std::uint32_t Outcomes::index_of(const Numbers& outcome) const {
    std::uint32_t index = 0;
    for (std::uint32_t place = 0; place < k_; ++place) {
        index += pascal_[place * width_ + outcome[place] - 1 - place];
    }
    return index;
}

Numbers Outcomes::at(std::uint32_t index) const {
    Numbers outcome(k_);
    for (std::uint32_t place = k_; place-- > 0;) {
        const auto column = std::span(pascal_).subspan(std::size_t{place} * width_, width_);
        const auto largest = std::upper_bound(column.begin(), column.end(), index) - 1;
        index -= *largest;
        outcome[place] = static_cast<std::uint32_t>(largest - column.begin()) + place + 1;
    }
    return outcome;
}

}  // namespace coinwise::draw::by_hand
