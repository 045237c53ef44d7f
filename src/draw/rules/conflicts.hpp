// Proofs that nothing keeps some rules.
#pragma once

#include <cstdint>
#include <optional>

#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::draw {

enum class Feasibility : std::uint8_t { possible, impossible, open };

/// What a search of a bounded number of steps made out.
struct Prospect {
    Feasibility verdict = Feasibility::open;
    EntrySet culprits{};  // entries that show it to be impossible, if some do
};

Prospect prospect_of(const Bars& bars);
Prospect prospect_of(const Quotas& quotas);

}  // namespace coinwise::draw
