// A strategy for reading: whole where that fits a screen or two, else its rule and first weighing.
#pragma once

#include <optional>

#include "text/document.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

Document strategy_summary(const Setup& setup, const Strategy& strategy);

/// The rule and its first weighing, if the strategy follows one that can be told in words.
std::optional<Document> strategy_rule(const Setup& setup, const Strategy& strategy);

Document strategy_tables(const Setup& setup, const Strategy& strategy, Shown shown);

}  // namespace coinwise::weigh
