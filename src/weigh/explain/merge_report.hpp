// What `weigh merge` says.
#pragma once

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/part_files.hpp"

namespace coinwise::weigh {

Document merge_report(const Merged& merged);
Json merge_json(const Merged& merged);

}  // namespace coinwise::weigh
