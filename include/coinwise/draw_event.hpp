// Whole draws, as the program makes them: lists, rules, announcements, receipts and procedures.
//
//   const auto receipt = draw::hold({.count = 2, .list = {.names = {"Asha", "Bo", "Cai"}}});
//   const bool valid = draw::verify(receipt.json()).valid;
//
// Every function throws coinwise::Error on bad input, and OutOfThrows if a source ends too soon.
// docs/draw.md explains the terms.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "coinwise/draw.hpp"
#include "coinwise/draw_list.hpp"

namespace coinwise::draw {

enum class DrawVerb : std::uint8_t { choose, shuffle, groups, match };
enum class HashMethod : std::uint8_t { rfc3797, rivest };

/// All that is fixed before the first throw.
struct Event {
    DrawVerb verb = DrawVerb::choose;
    std::uint64_t count = 1;  ///< Of winners, or of groups.
    List list{};
    std::uint64_t first = 1;  ///< Without a list, the entries are the numbers from this
    std::uint64_t last = 0;   ///< to this.
    std::uint64_t reserves = 0;
    bool ordered = false;
    bool with_replacement = false;
    std::optional<std::uint64_t> times{};
    bool biased = false;
    std::string rules{};  ///< Lines such as "apart: Asha | Bo".
    bool one_circle = false;
    bool show_values = false;  ///< Else records hold a number for each value of an attribute.
    bool as_written = false;   ///< Take a hash method's seed literally, past any doubt.
    std::string procedure{};   ///< The text of a by-hand procedure to follow.
};

/// A draw that has been made. Cheap to copy. Where it is of several, `draw` says which, from 0.
class Receipt {
public:
    Names chosen(std::size_t draw = 0) const;  ///< The winners, or a shuffle's order.
    Names reserves(std::size_t draw = 0) const;
    std::vector<Names> groups(std::size_t draw = 0) const;
    std::vector<std::pair<std::string, std::string>> pairs(std::size_t draw = 0) const;

    std::string fingerprint() const;
    std::string method() const;
    std::uint64_t used() const;  ///< Throws, or bits.
    std::string explanation() const;

    /// The files that the program saves. Only the first can be verified.
    std::string json() const;
    std::string html() const;
    std::string csv() const;
    std::string slips_html() const;

    /// With absent winners replaced. A draw from throws takes fresh ones from `source`.
    Receipt redraw(const Names& absent, Source* source = nullptr) const;

    struct State;
    explicit Receipt(std::shared_ptr<const State> state) : state_(std::move(state)) {}

private:
    std::shared_ptr<const State> state_;
};

/// By the system's randomness, by throws, or by a public hash method.
Receipt hold(const Event& event);
Receipt hold(const Event& event, Source& source);
Receipt hold(const Event& event, HashMethod method, const std::string& seed);

struct Estimate {
    std::optional<std::string> outcomes{};  ///< In decimal. Nothing if they cannot be counted.
    double entropy = 0;                     ///< In throws.
    double expected = 0;                    ///< Throws, on average.
};

Estimate cost(const Event& event, std::uint32_t faces = 2);

/// Give one of these, or none for a coin.
struct Promise {
    std::optional<std::uint32_t> die{};
    std::optional<std::string> public_seed{};  ///< Where it will be published.
    std::optional<std::chrono::system_clock::time_point> beacon{};
};

struct Announcement {
    std::string json{};
    std::string html{};
    std::string fingerprint{};
    std::string beacon_url{};  ///< Where a beacon's seed will be.
};

Announcement announce(const Event& event, const Promise& source = {});

/// Makes the draw that `announcement`, its JSON, describes.
Receipt run(const std::string& announcement, Source& source);

/// A beacon's `seed` is its whole reply, its signature, or the randomness alone, which proves
/// nothing.
Receipt run(const std::string& announcement, const std::string& seed);

/// What you know from elsewhere, which the receipt must match.
struct Expected {
    std::optional<std::string> fingerprint{};
    std::optional<std::string> seed{};
};

struct Verified {
    bool valid = false;
    bool undecided = false;     ///< Not valid, but only as nobody has checked its beacon's value.
    bool seed_checked = false;  ///< A beacon's signature was verified, which takes blst.
    std::string reason{};       ///< If it is false.
    std::optional<Receipt> receipt{};  ///< Unless it is false, or a mere announcement.
    std::string explanation{};
    Names warnings{};
};

/// Replays the JSON of a receipt, or reads that of an announcement.
Verified verify(const std::string& json, const Expected& expected = {});

struct ProcedureCheck {
    bool fair = false;
    std::string reason{};    ///< If it is not fair.
    std::string expected{};  ///< Throws on average, as a fraction; empty if it does not work.
    std::string explanation{};
    std::map<std::vector<std::uint32_t>, std::string>
        chances{};  ///< Of each outcome, if asked for.
};

ProcedureCheck check_procedure(const std::string& text, bool list_chances = false);

/// For drawing with no computer.
struct Sheet {
    std::string text{};  ///< A procedure, unless the sheet is a worksheet.
    std::string markdown{};
    std::string html{};
};

/// A `simple` one is shorter to read, and takes more throws.
Sheet sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides = 2, bool simple = false);
Sheet sheet_of_pairs();

}  // namespace coinwise::draw
