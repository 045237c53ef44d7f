// Where an announced draw's chance will come from. The fingerprint binds it, so that the organiser
// cannot pick afterwards the die or the seed that suits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace coinwise::draw {

struct AnnouncedSource {
    enum class Kind : std::uint8_t { coin, die, public_seed, beacon };

    Kind kind = Kind::coin;
    std::uint32_t faces = 2;
    std::string place;        // where a public seed will be published
    std::uint64_t round = 0;  // of the beacon

    bool is_seed() const { return kind == Kind::public_seed || kind == Kind::beacon; }
};

/// Throws Error if `place` is blank.
AnnouncedSource seed_published_at(std::string_view place);

// The beacon is drand's quicknet. Times are seconds since 1970 began, in UTC.

/// The first round that is published strictly after `time`. Throws Error if that time is past.
AnnouncedSource beacon_after(std::int64_t time);
std::int64_t beacon_time(std::uint64_t round);
std::string beacon_url(std::uint64_t round);

/// The seed that a round's signature stands for. Both are in hexadecimal. Empty if it is none.
std::string beacon_randomness(const std::string& signature);

/// Throws Error if `seed` cannot be the randomness of that round. True if `signature`, which may be
/// empty, proves that it is.
bool check_beacon(std::uint64_t round, const std::string& seed, const std::string& signature);

/// Reads "2099-01-05T18:00Z", with or without seconds, or with an offset such as +01:00.
std::int64_t read_time(std::string_view text);
/// "2099-01-05T18:00:03Z".
std::string time_text(std::int64_t time);

/// The letters and digits of a published seed, in lower case: all of it that counts. Throws Error
/// if it has anything but ASCII.
std::string plain_seed(std::string_view typed);

/// The endless bytes that a plain seed stands for in the draw of that fingerprint.
ByteSource seed_bytes(const std::string& fingerprint, const std::string& seed);

}  // namespace coinwise::draw
