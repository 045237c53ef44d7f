// Public seeds, and the beacon that publishes some: drand's quicknet. Times are seconds since 1970
// began, in UTC.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace coinwise::draw {

/// The first round that is published strictly after `time`. Throws Error if that time is past.
std::uint64_t round_after(std::int64_t time);
std::int64_t beacon_time(std::uint64_t round);
std::string beacon_url(std::uint64_t round);

/// The seed that a round's signature stands for. Both are in hexadecimal. Empty if it is none.
std::string beacon_randomness(const std::string& signature);

/// Throws Error if `seed` cannot be the randomness of that round. True if `signature`, which may be
/// empty, proves that it is.
bool check_beacon(std::uint64_t round, const std::string& seed, const std::string& signature);

/// The last that a record can name, which falls in the year 10009.
inline constexpr std::uint64_t last_round = 84'000'000'000;

/// "2099-01-05T18:00:03Z".
std::string time_text(std::int64_t time);

/// The letters and digits of a published seed, in lower case: all of it that counts. Throws Error
/// if it has anything but ASCII.
std::string plain_seed(std::string_view typed);

/// The endless bytes that a plain seed stands for in the draw of that fingerprint.
ByteSource seed_bytes(const std::string& fingerprint, const std::string& seed);

}  // namespace coinwise::draw
