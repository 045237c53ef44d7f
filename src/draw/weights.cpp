#include "draw/weights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/amount.hpp"
#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/text.hpp"

namespace coinwise::draw {
namespace {

Decimal decimal_of(const std::string& text) {
    auto amount = read_amount(text, '.');
    if (!amount || amount->negative || !amount->unit.empty() ||
        text.find(',') != std::string::npos) {
        throw Error("the weight " + in_quotes(text) +
                    " is not a plain number of 0 or more, such as 3 or 2.5");
    }
    return std::move(amount->size);
}

}  // namespace

std::string ExactWeights::text(std::size_t entry) const {
    return decimal_text(units[entry], places);
}

std::vector<Uint128> ExactWeights::tickets() const {
    Uint128 divisor = 0;  // std::gcd takes no 128-bit integers
    for (Uint128 other : units) {
        while (other != 0) divisor = std::exchange(other, divisor % other);
    }
    std::vector<Uint128> reduced = units;
    if (divisor > 1) {
        for (Uint128& count : reduced) count /= divisor;
    }
    return reduced;
}

ExactWeights read_weights(const std::vector<std::string>& decimals) {
    std::int64_t places = 0;
    for (const std::string& text : decimals) {
        if (!is_digits(text)) places = std::max(places, decimal_of(text).places());
    }
    Uint128 too_much = 1;
    for (std::uint64_t i = 0; i < limits::weight_digits; ++i) too_much *= 10;

    ExactWeights weights{.places = static_cast<unsigned>(places)};
    Uint128 total = 0;
    for (const std::string& text : decimals) {
        const auto units = decimal_of(text).in_units(places, limits::weight_digits);
        total += units.value_or(too_much);
        if (total >= too_much) {
            throw LimitError(
                fmt::format("with {} the weights are past the limit of {} digits, decimals "
                            "included; round them",
                            in_quotes(text), limits::weight_digits));
        }
        weights.units.push_back(*units);
    }
    return weights;
}

}  // namespace coinwise::draw
