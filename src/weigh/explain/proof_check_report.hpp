// What `weigh check` says of a proof file.
#pragma once

#include "coinwise/weigh_classroom.hpp"
#include "text/document.hpp"
#include "weigh/formats/proof_file.hpp"

namespace coinwise::weigh {

Document proof_check_report(const Setup& setup, const ProofFinding& finding);
Json proof_check_json(const Setup& setup, const ProofFinding& finding);

Mark proof_mark(const Setup& setup, const ProofFinding& finding, std::string name);

}  // namespace coinwise::weigh
