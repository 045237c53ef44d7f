#include "draw/event/beacon.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <optional>

#include "base/system.hpp"
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"

namespace coinwise::draw {
namespace {

constexpr std::int64_t beacon_start = 1'692'803'367;
constexpr std::int64_t beacon_period = 3;
constexpr std::string_view beacon_chain =
    "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
constexpr std::string_view beacon_key =
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";

std::int64_t present_time() {
    using namespace std::chrono;
    return duration_cast<seconds>(system_clock::now().time_since_epoch()).count();
}

bool is_hex_of(std::size_t bytes, const std::string& text) {
    return text.size() == 2 * bytes &&
           text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// The beacon signs the digest of the round's eight bytes, high byte first.
std::optional<bool> is_signature_of(std::uint64_t round, const std::string& signature) {
    return is_bls_signature(from_hex(signature), sha256(from_hex(fmt::format("{:016x}", round))),
                            from_hex(beacon_key));
}

}  // namespace

std::uint64_t round_after(std::int64_t time) {
    const std::int64_t now = present_time();
    if (time <= std::max(now, beacon_start)) {
        throw Error(
            fmt::format("that time is past, since it is now {}; give one that leaves everyone long "
                        "enough to see the announcement",
                        time_text(now)));
    }
    return static_cast<std::uint64_t>((time - beacon_start) / beacon_period + 2);
}

std::int64_t beacon_time(std::uint64_t round) {
    return beacon_start + beacon_period * static_cast<std::int64_t>(round - 1);
}

std::string beacon_url(std::uint64_t round) {
    return fmt::format("https://api.drand.sh/{}/public/{}", beacon_chain, round);
}

std::string beacon_randomness(const std::string& signature) {
    return is_hex_of(48, signature) ? to_hex(sha256(from_hex(signature))) : "";
}

bool check_beacon(std::uint64_t round, const std::string& seed, const std::string& signature) {
    const auto refusal = [round](const std::string& cause) {
        return Error(fmt::format("{}; give the whole reply of {}", cause, beacon_url(round)));
    };
    const bool is_signed = !signature.empty();
    if (!is_hex_of(32, seed) || (is_signed && !is_hex_of(48, signature))) {
        throw refusal("quicknet's signature is 96 hexadecimal digits, and its randomness 64");
    }
    if (seed == beacon_chain) throw refusal("that is the beacon's name, which never changes");
    if (is_signed && seed != beacon_randomness(signature)) {
        throw refusal("the randomness is not that of the signature");
    }
    const std::optional<bool> holds = is_signed ? is_signature_of(round, signature) : std::nullopt;
    if (holds == true) return true;  // whatever this machine's clock says
    if (beacon_time(round) > present_time()) {
        throw Error(fmt::format("round {} of the beacon is not published until {}; wait for it",
                                round, time_text(beacon_time(round))));
    }
    if (holds == false) throw refusal(fmt::format("that is not the signature of round {}", round));
    return false;
}

std::uint64_t beacon_round(std::string_view text) {
    using namespace std::chrono;
    std::string_view rest = trim(text);
    bool is_sound = true;
    const auto number = [&](std::string_view marks, std::size_t digits, int most) {
        if (!marks.empty()) {
            is_sound = is_sound && rest.find_first_of(marks) == 0;
            rest.remove_prefix(is_sound ? 1 : 0);
        }
        is_sound = is_sound && rest.size() >= digits && is_digits(rest.substr(0, digits));
        const int value = is_sound ? std::stoi(std::string(rest.substr(0, digits))) : 0;
        rest.remove_prefix(is_sound ? digits : 0);
        is_sound = is_sound && value <= most;
        return value;
    };
    const year_month_day date{year(number("", 4, 9998)), month(number("-", 2, 12)),
                              day(number("-", 2, 31))};
    seconds time = sys_days(date).time_since_epoch() + hours(number("Tt ", 2, 23));
    time += minutes(number(":", 2, 59));
    if (rest.starts_with(':')) time += seconds(number(":", 2, 59));
    if (rest.find_first_of("+-") == 0) {
        const int sign = rest.front() == '+' ? -1 : 1;
        time += hours(sign * number("+-", 2, 23));
        time += minutes(sign * number(":", 2, 59));
    } else if (rest == "Z" || rest == "z" || rest == " UTC") {
        rest = {};
    }
    if (is_sound && rest.empty() && date.ok()) return round_after(time.count());
    throw Error(in_quotes(text) +
                " is not a date and a time; write one in UTC, as in 2099-01-05T18:00Z");
}

std::string time_text(std::int64_t time) {
    using namespace std::chrono;
    constexpr std::int64_t in_a_day = 86'400;
    const year_month_day date{sys_days(days(time / in_a_day))};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()},
                       unsigned{date.month()}, unsigned{date.day()}, time % in_a_day / 3600,
                       time % 3600 / 60, time % 60);
}

std::string plain_seed(std::string_view typed) {
    std::string seed;
    for (const char c : lower_case(typed)) {
        if (is_digit(c) || (c >= 'a' && c <= 'z')) {
            seed += c;
        } else if ((c < ' ' || c > '~') && (c < '\t' || c > '\r')) {
            throw Error(
                "the seed has a character that is not plain ASCII, perhaps an invisible one; type "
                "its letters and digits afresh");
        }
    }
    if (seed.empty()) throw Error("the seed has no letter or digit; give it as it was published");
    return seed;
}

ByteSource seed_bytes(const std::string& fingerprint, const std::string& seed) {
    const std::string start = fmt::format("coinwise-seed/1\n{}\n{}\n", fingerprint, seed);
    return [start, block = std::uint64_t{0}, unread = std::string()](char* buffer,
                                                                     std::size_t size) mutable {
        if (unread.empty()) unread = sha256(fmt::format("{}{}\n", start, ++block));
        const std::size_t copied = unread.copy(buffer, size);
        unread.erase(0, copied);
        return copied;
    };
}

}  // namespace coinwise::draw
