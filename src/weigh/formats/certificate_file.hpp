// A certificate as the member of a proof file that docs/weigh-proof-files.md defines.
#pragma once

#include "text/json.hpp"
#include "weigh/model/certificate.hpp"

namespace coinwise::weigh {

Json certificate_json(const Certificate& certificate);

/// Throws Error if it is not of that shape. Whether it is sound is for the checker to say.
Certificate certificate_from(const JsonField& field);

}  // namespace coinwise::weigh
