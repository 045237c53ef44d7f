// An event once it has been read and checked, and what it will cost. All of it is fixed before the
// first throw.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>
#include "base/option.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/by_hand/procedure.hpp"
#include "draw/rules/arrangements.hpp"
#include "draw/sample/design.hpp"

namespace coinwise::draw {

/// In a match, nobody gives to an entry of the same value. Groups share each value evenly.
struct ColumnRule {
    std::string column;
    std::vector<std::string> values;  // one for each entry; a blank one is under no rule
    bool is_hidden = false;           // each value has given way to its number

    /// Numbers the values by first appearance from 1, which is all that a draw needs of them.
    void hide();
};

/// The rules of a match or of groups as the organiser states them: by column and by name.
struct Rulebook {
    std::vector<ColumnRule> columns;
    Rules lines;  // apart, together, never and always
    bool one_circle = false;
    Names origins;  // for messages: the earlier result that each line is from, if it is

    bool empty() const { return columns.empty() && lines.empty() && !one_circle; }
};

// As files of rules, fingerprints and records have them.
inline constexpr ChoiceOption<RuleKind> rule_words{{.words = "apart together never always"}};
inline constexpr ChoiceOption<RulesMethod> rules_method_words{{.words = "exact exact-only swaps"}};

/// Why a line can be no rule of a match, or of groups; empty if it can.
std::string fault_in(const Rule& line, bool of_match);

/// The allowed groups of the design, or the allowed matches. Throws ImpossibleRules.
Arrangements arrangements_of(const Rulebook& book, const Event& event, const Design& design);

/// Each rule in a line, such as "apart: Asha | Bo".
std::vector<std::string> rules_in_words(const Rulebook& book, const Event& event);

struct DrawTerms {
    /// `book` and `source` are the event's rules and procedure, read already. Throws Error if the
    /// options do not go together, or the draw is impossible or too large, and ImpossibleRules.
    DrawTerms(Event stated, Rulebook book, std::optional<by_hand::ProcedureSource> source,
              std::optional<Promise> promised);

    /// Tries a new draw under rules with made-up throws. It goes over to swaps if its exact method
    /// does not finish, and throws DrawStalled if it is to be announced but cannot be made.
    void rehearse();

    /// As receipts name it: "rank", "biased-interval", "rivest", "procedure".
    std::string method(bool by_hand, bool swaps_took_over = false) const;

    /// SHA-256, in hexadecimal, of the bytes that docs/draw-methods.md defines.
    const std::string& fingerprint() const;

    bool is_seeded() const { return promise && promise->is_seed(); }
    bool has_beacon() const { return promise && promise->round; }
    bool is_hashed() const { return event.method || is_seeded(); }
    bool by_swaps() const { return event.rules_method == RulesMethod::swaps; }

    /// The entries that can be among the picks of one draw.
    std::uint64_t candidates() const;

    /// Whether it is a single choice of different winners, one of whom can be replaced.
    bool is_replaceable() const {
        return event.verb == DrawVerb::choose && !event.with_replacement && !event.times;
    }

    void require_replaceable() const;

    Event event;  // with its weights in their shortest form, a prize a winner, and no `first` or
                  // `last`
    Rulebook rules;
    std::optional<by_hand::ProcedureSource> procedure;
    std::optional<Promise> promise;  // with a beacon's round, and not its time
    Design design;
    std::optional<Arrangements> arrangements;  // of a match, or of groups under rules

private:
    mutable std::mutex mutex_;
    mutable std::string fingerprint_;  // made on demand, since that of a long list takes time
};

/// Throws Error unless they are equally many.
void require_prizes(std::uint64_t prizes, std::uint64_t winners);

/// Throws Error unless a draw can use a die of that many sides.
void require_die(std::uint32_t sides);

/// In throws of that `die` or of a coin, unless a procedure has its own.
Estimate cost_of(const DrawTerms& terms, std::optional<std::uint32_t> die, bool by_hand);

/// The same of a draw that has no rules, no procedure and no seed.
Estimate cost_of(const Design& design, Method method, std::uint32_t faces);

}  // namespace coinwise::draw
