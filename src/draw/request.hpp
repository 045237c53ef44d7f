// A draw as its organiser asks for it. All of it is fixed before the first throw.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "coinwise/draw_event.hpp"
#include "draw/announcement.hpp"
#include "draw/entries.hpp"
#include "draw/procedure/procedure.hpp"
#include "draw/rulebook.hpp"
#include "draw/sample/design.hpp"

namespace coinwise::draw {

struct DrawOptions {
    DrawVerb verb = DrawVerb::choose;
    std::uint64_t count = 0;  // of winners, or of groups
    std::uint64_t reserves = 0;
    bool ordered = false;
    bool with_replacement = false;
    std::optional<std::uint64_t> times;
    bool biased = false;
    std::optional<HashMethod> hash;
    std::optional<by_hand::ProcedureSource> procedure;
    Rulebook rules;
    std::optional<AnnouncedSource> announced;
};

struct DrawRequest {
    /// Throws Error if the options do not go together, or the draw is impossible or too large,
    /// and ImpossibleRules if its rules cannot hold.
    DrawRequest(Entries from, DrawOptions asked);

    /// As receipts name it: "rank", "biased-interval", "rivest", "procedure".
    std::string method(bool by_hand) const;

    /// SHA-256, in hexadecimal, of the bytes that docs/draw-methods.md defines.
    const std::string& fingerprint() const;

    /// Whether it is neither announced, nor a match, nor under rules. Only then does the first
    /// version of the fingerprint serve.
    bool is_plain() const { return !options.announced && !arrangements; }

    bool is_seeded() const { return options.announced && options.announced->is_seed(); }
    bool has_beacon() const { return options.announced && options.announced->round > 0; }
    bool is_exact() const { return !options.hash && !is_seeded(); }

    /// Whether the result is for one pair of eyes: a match, or what may be a passphrase or a PIN.
    bool is_secret() const;

    /// Throws LimitError if the result, or with `receipt` the list too, is too long for JSON.
    void require_recordable(bool receipt) const;

    Entries entries;
    DrawOptions options;
    Design design;
    std::optional<Arrangements> arrangements;  // of a match, or of groups under rules
    std::vector<std::uint64_t>
        absent;  // winners to replace, in turn. These alone come after the throws.

private:
    mutable std::string fingerprint_;
};

}  // namespace coinwise::draw
