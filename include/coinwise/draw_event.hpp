// Whole draws, as the program makes them: lists, rules, announcements, receipts and procedures.
//
//   const auto receipt = draw::hold({.count = 2, .list = {.names = {"Asha", "Bo", "Cai"}}});
//   const bool valid = draw::verify(receipt.json()).valid;
//
// Every function throws coinwise::Error on bad input, and OutOfThrows if a source ends too soon.
// docs/draw-options.md explains the kinds of draw, their rules and their throws, and
// docs/draw-trust.md announcements and receipts.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "coinwise/draw.hpp"
#include "coinwise/draw_by_hand.hpp"
#include "coinwise/draw_list.hpp"
#include "coinwise/input.hpp"

namespace coinwise::draw {

enum class DrawVerb : std::uint8_t { choose, shuffle, groups, match };
enum class HashMethod : std::uint8_t { rfc3797, rivest };

/// Under rules. Swaps give entries that the rules treat alike exactly the same chances, but are not
/// exactly uniform. The best is an exact method, or swaps where that does not finish.
enum class RulesMethod : std::uint8_t { best, exact, swaps };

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
    std::string procedure{};             ///< The text of a by-hand procedure to follow.
    std::optional<HashMethod> method{};  ///< It takes a seed in place of throws.
    bool show_values = false;  ///< Else records hold a number for each value of an attribute.
    std::string rules_name = "rules";          ///< What messages call those two texts.
    std::string procedure_name = "procedure";  ///< A receipt holds this one.
    Names prizes{};                            ///< First prize first; "2x Book" stands for two.
    bool once_each = false;                    ///< A winner's other tickets leave the draw.
    std::vector<EarlierResult> avoid{};
    bool as_written = false;  ///< Past any doubt about a name in those, or of a holder.
    RulesMethod rules_method = RulesMethod::best;

    bool listed() const { return !list.names.empty(); }

    std::uint64_t entries() const {
        if (listed()) return list.names.size();
        return list.numbers.size() > 0 ? list.numbers.size() : last + 1 - first;
    }

    /// The entry at that place, from 0.
    std::string entry(std::uint64_t place) const {
        if (listed()) return list.names[static_cast<std::size_t>(place)];
        return std::to_string(list.numbers.size() > 0 ? list.numbers.at(place) : first + place);
    }
};

/// What will decide an announced draw. Give one of these, or none for a coin.
struct Promise {
    std::optional<std::uint32_t> die{};
    std::optional<std::string> public_seed{};                       ///< Where it will be published.
    std::optional<std::chrono::system_clock::time_point> beacon{};  ///< Its first round after this.
    std::optional<std::uint64_t> round{};  ///< The same, as beacon_round gives it.

    bool is_seed() const { return public_seed || beacon || round; }
};

/// The beacon's first round after a time such as "2099-01-05T18:00Z", which must be still to come.
std::uint64_t beacon_round(std::string_view text);

/// Throws made by hand.
struct Throws {
    std::optional<std::uint32_t> die{};   ///< Its sides. None for a coin.
    std::vector<std::uint32_t> digits{};  ///< T is 0, H is 1, and a die's face f is f - 1.

    std::uint32_t faces() const { return die.value_or(2); }

    /// Adds those of a text such as "HTT" or "3 6 1", or throws Error and adds none.
    void add(std::string_view typed);

    /// As they would be typed: those from `first` up to but not including `end`.
    std::string text(std::uint64_t first = 0, std::uint64_t end = UINT64_MAX) const;
};

class Receipt;

/// What decides a draw. With none of these it is the system's randomness.
struct Chance {
    std::optional<std::string> flips{};
    std::optional<std::string> rolls{};
    std::optional<std::uint32_t> die{};    ///< Its sides, unless the draw has fixed them.
    Source* source = nullptr;              ///< Throws that are read only as they are needed.
    std::optional<Input> random_source{};  ///< Raw bytes.

    /// A beacon's is its whole reply, its signature, or the randomness alone, which proves nothing.
    std::optional<std::string> seed{};
    bool as_written = false;  ///< Take a hash method's seed literally, past any doubt.

    /// Called until `typed`, which it may change, decide the draw. False gives up.
    std::function<bool(const Receipt& so_far, Throws& typed)> ask{};

    Input::Source system{};  ///< In place of the system's randomness.
};

/// Winners to replace. They are replaced in the order of their places, however they are named.
struct Absence {
    Names absent{};
    std::vector<std::uint64_t> absent_place{};  ///< Among the winners, from 1.
};

/// Figures in throws are for all the draws of an event together.
struct Estimate {
    /// Of one draw, in decimal or as "1.234e+567890". Nothing if they cannot be counted.
    std::optional<std::string> outcomes{};
    double entropy = 0;                           ///< In throws. No method averages fewer.
    double expected = 0;                          ///< Throws, on average. A hash method takes none.
    std::optional<std::string> expected_exact{};  ///< As a fraction, where that is short.
    bool entropy_estimated = false;
    bool expected_estimated = false;
    std::string method{};
    std::optional<std::uint32_t> die{};  ///< That the throws are of. None for a coin.
};

/// No result keeps all the rules.
class ImpossibleRules : public Error {
public:
    ImpossibleRules(const std::string& message, Names in_conflict)
        : Error(message), conflict(std::move(in_conflict)) {}

    Names conflict;  ///< Rules that cannot hold together.
};

/// The rules allow so few results, if any, that none was found. Nothing was drawn.
class DrawStalled : public Error {
public:
    using Error::Error;
};

struct DrawTerms;  // These two are coinwise's own.
struct Drawing;

/// An event that can be held. Cheap to copy.
class CheckedEvent {
public:
    /// A procedure must be for a coin or a die of that many `faces`.
    explicit CheckedEvent(Event event, std::uint32_t faces = 2);

    /// An announced one, which takes that source and no other. It is tried first, and throws
    /// DrawStalled if it cannot be made.
    CheckedEvent(Event event, const Promise& promise);

    /// From the JSON of an announcement. Throws Error if that was changed.
    static CheckedEvent read(Input announcement);

    DrawVerb verb() const;
    const std::optional<Promise>& promise() const;
    std::string fingerprint() const;

    /// Whether its result is for one pair of eyes: a match, or what may be a passphrase or a PIN.
    bool is_secret() const;

    /// Each throws, before any throw is spent, the Error that a receipt's slips or JSON would.
    void require_slips() const;
    void require_json(bool with_entries = true) const;

    /// The announcement. Only the first can be run.
    std::string json() const;
    std::string html() const;

    /// Only the kind of `chance` counts, and its die.
    Estimate cost(const Chance& chance = {}) const;

    /// If the throws run out, the receipt says how many more it needs.
    Receipt draw(Chance chance = {}) const;

    explicit CheckedEvent(std::shared_ptr<const DrawTerms> terms) : terms_(std::move(terms)) {}
    const DrawTerms& terms() const { return *terms_; }

private:
    std::shared_ptr<const DrawTerms> terms_;
};

/// A draw that has been made. Cheap to copy. Where it is of several, `draw` says which, from 0.
class Receipt {
public:
    /// From its JSON. Throws Error if that is false.
    static Receipt read(Input receipt);

    const CheckedEvent& event() const;

    /// The fewest further throws that could decide. Until that is 0, asking for the result or a
    /// file throws OutOfThrows.
    std::uint64_t needs_more() const;

    Names chosen(std::size_t draw = 0) const;  ///< The winners, or a shuffle's order.
    Names reserves(std::size_t draw = 0) const;
    Names holders(std::size_t draw = 0) const;  ///< Of the chosen tickets.
    const Names& prizes() const;                ///< One for each winner, or none.
    std::vector<Names> groups(std::size_t draw = 0) const;
    std::vector<std::pair<std::string, std::string>> pairs(std::size_t draw = 0) const;

    std::string fingerprint() const;
    std::string method() const;
    bool is_exactly_uniform() const;  ///< Not if it was made by swaps, or from a seed.
    std::uint64_t used() const;       ///< Throws, or bits.
    std::string explanation() const;

    /// The files that the program saves. Only the first can be verified.
    std::string json() const;
    std::string html() const;
    std::string csv() const;
    std::string slips_html() const;

    /// With absent winners replaced. A draw from throws takes fresh ones of the same kind.
    Receipt redraw(const Names& absent, Source* source = nullptr) const;

    /// The same from any chance. If the throws run out, the receipt says how many more it needs.
    Receipt replace(const Absence& absence, Chance chance) const;

    explicit Receipt(std::shared_ptr<const Drawing> drawing) : drawing_(std::move(drawing)) {}
    const Drawing& drawing() const { return *drawing_; }

private:
    std::shared_ptr<const Drawing> drawing_;
};

/// By the system's randomness, by throws, or by a public hash method.
Receipt hold(const Event& event);
Receipt hold(const Event& event, Source& source);
Receipt hold(const Event& event, HashMethod method, const std::string& seed);

Estimate cost(const Event& event, std::uint32_t faces = 2);

struct Announcement {
    std::string json{};
    std::string html{};
    std::string fingerprint{};
    std::string beacon_url{};  ///< Where a beacon's seed will be.
};

Announcement announce(const Event& event, const Promise& source = {});

/// Makes the draw that `announcement`, its JSON, describes.
Receipt run(Input announcement, Source& source);
Receipt run(Input announcement, const std::string& seed);

/// What you know from elsewhere, which the receipt must match.
struct Expected {
    std::optional<std::string> fingerprint{};
    std::optional<std::string> seed{};
};

struct Verified {
    bool valid = false;
    bool undecided = false;  ///< Not valid, but only as nobody has checked its beacon's value.
    std::string reason{};    ///< If it is not valid.
    bool is_announcement = false;
    std::optional<CheckedEvent> event{};  ///< Unless it is false.
    std::optional<Receipt> receipt{};     ///< The same, unless it is a mere announcement.
    bool seed_checked = false;            ///< A beacon's signature was verified, which takes blst.
    std::optional<bool> fingerprint_matched{};  ///< Nothing if none was expected.
    std::optional<bool> seed_matched{};
    Names left_to_compare{};  ///< Of "throws", "seed", "fingerprint" and "entries".
    std::string explanation{};
    Names warnings{};
};

/// Replays the JSON of a receipt, or reads that of an announcement.
Verified verify(Input json, const Expected& expected = {});

}  // namespace coinwise::draw
