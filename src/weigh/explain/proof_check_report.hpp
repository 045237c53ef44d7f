// What `weigh check` says of a proof file.
#pragma once

#include "coinwise/weigh_files.hpp"
#include "text/document.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

Document proof_check_report(const Setup& setup, const ProofVerdict& verdict);
Json proof_check_json(const Setup& setup, const ProofVerdict& verdict);

/// "It proves that ...", of a valid one.
std::string claim_sentence(const Setup& setup, const ProofVerdict& verdict);

}  // namespace coinwise::weigh
