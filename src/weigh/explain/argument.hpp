// Proofs in words that a reader can check by hand, and as JSON.
#pragma once

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/model/pans.hpp"

namespace coinwise::weigh {

/// A heading and the argument; nothing for a trivial proof.
Document proof_document(const Setup& setup, const Solution& solution);

Json proof_json(const Argument& proof);

}  // namespace coinwise::weigh
