#include "draw/sample/hash_methods.hpp"
#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_set>
#include "base/numbers.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw {
namespace {

std::uint64_t digest_modulo(std::string_view digest, std::uint64_t divisor,
                            const HashListener& listener) {
    std::uint64_t remainder = 0;
    for (const char byte : digest) {
        const Uint128 longer = Uint128{remainder} << 8U | static_cast<unsigned char>(byte);
        remainder = static_cast<std::uint64_t>(longer % divisor);
    }
    if (listener) listener(digest, divisor, remainder);
    return remainder;
}

/// As text, so that it may have any length.
struct KeyNumber {
    std::string_view whole;     // with no leading zero
    std::string_view fraction;  // with no trailing zero

    explicit KeyNumber(std::string_view text)
        : whole(text.substr(0, text.find('.'))),
          fraction(text.substr(std::min(whole.size() + 1, text.size()))) {
        if (!is_digits(std::string(whole).append(fraction))) {
            throw Error("the seed holds " + in_quotes(text) +
                        "; RFC 3797 takes numbers, with / between sources, or its own key, as in "
                        "9.24.30./5.8./");
        }
        whole.remove_prefix(std::min(whole.find_first_not_of('0'), whole.size()));
        if (whole.empty()) whole = "0";
        fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    }

    bool operator<(const KeyNumber& other) const {
        return std::tuple(whole.size(), whole, fraction) <
               std::tuple(other.whole.size(), other.whole, other.fraction);
    }
};

/// Whether `source` is what some ascending numbers make. Nothing parts one's decimals from the next
/// one's whole part, so that is taken to be as short as it can be: "0.05112." is 0.051 and 12.
bool is_part_of_key(std::string_view source) {
    if (source.find_first_not_of("0123456789.") != std::string_view::npos) return false;
    std::string_view last;
    for (std::size_t point = source.find('.'); point != std::string_view::npos;
         point = source.find('.')) {
        const std::string_view digits = source.substr(0, point);
        const auto can_start_at = [&](std::size_t cut) {
            const std::string_view whole = digits.substr(cut);
            return (cut == 0 || (!last.empty() && digits[cut - 1] != '0')) &&
                   (whole[0] != '0' || whole == "0") &&
                   std::pair(whole.size(), whole) >= std::pair(last.size(), last);
        };
        std::size_t cut = digits.size();
        while (cut > 0 && !can_start_at(cut - 1)) --cut;
        if (cut == 0) return false;
        last = digits.substr(cut - 1);
        source.remove_prefix(point + 1);
    }
    return !last.empty() && !source.ends_with('0');
}

/// One source's part of the key, without its slash. A whole key ends in one.
std::string key_part(std::string_view source, bool ends_in_slash) {
    source = trim(source);
    if (ends_in_slash && is_part_of_key(source)) return std::string(source);
    const bool is_key = source.ends_with('.') &&
                        std::count(source.begin(), source.end(), '.') > 1 &&
                        source.find_first_not_of("0123456789.") == std::string_view::npos;
    std::vector<KeyNumber> numbers;
    for (const std::string_view word : split(source, is_key ? "." : " \t,;")) {
        numbers.emplace_back(word);
    }
    std::sort(numbers.begin(), numbers.end());
    std::string part;
    for (const KeyNumber& number : numbers) {
        part.append(number.whole).append(".").append(number.fraction);
    }
    if (is_key && part != source) {
        throw Error("the seed holds " + in_quotes(source) + ", which as a key would be " +
                    in_quotes(part) + "; give that, or the numbers with spaces between them");
    }
    return part;
}

}  // namespace

std::string rfc3797_key(std::string_view seed) {
    std::string key;
    for (const std::string_view source : split(seed, "/\r\n")) {
        const std::string part = key_part(source, trim(seed).ends_with('/'));
        if (!part.empty()) key += part + "/";
    }
    if (key.empty()) throw Error("the seed holds no number; give some, as in \"9319 / 2 5 12\"");
    return key;
}

std::vector<std::uint64_t> rfc3797(std::uint64_t k, std::uint64_t n, std::string_view seed,
                                   const HashListener& listener) {
    const std::string key = rfc3797_key(seed);
    std::vector<std::uint16_t> left(static_cast<std::size_t>(n));
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::uint64_t> picks;
    for (std::uint64_t i = 0; i < k; ++i) {
        const std::string counter = {static_cast<char>(i >> 8U), static_cast<char>(i)};
        const std::string digest = md5(std::string(counter).append(key).append(counter));
        const auto pick = left.begin() +
                          static_cast<std::ptrdiff_t>(digest_modulo(digest, left.size(), listener));
        picks.push_back(*pick);
        left.erase(pick);
    }
    return picks;
}

std::vector<std::uint64_t> rivest(std::uint64_t k, std::uint64_t n, bool with_replacement,
                                  std::string_view seed, const HashListener& listener) {
    std::vector<std::uint64_t> picks;
    std::unordered_set<std::uint64_t> seen;
    for (std::uint64_t i = 1; picks.size() < k; ++i) {
        const std::string digest = sha256(std::string(seed) + "," + std::to_string(i));
        const std::uint64_t pick = digest_modulo(digest, n, listener);
        if (with_replacement || seen.insert(pick).second) picks.push_back(pick);
    }
    return picks;
}

}  // namespace coinwise::draw
