// The files of a split puzzle: writing the parts, and checking the solved ones together.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "coinwise/weigh_files.hpp"
#include "weigh/formats/text_file.hpp"

namespace coinwise::weigh {

/// Parts that together take at most `weighings`, if each is solved within its share.
std::vector<PartFile> part_files(const Setup& setup, unsigned depth, std::uint64_t weighings);

struct Merged {
    std::optional<Setup> setup;          // if any file could be read
    std::vector<std::string> problems;   // one line for each part that is missing or cannot be used
    std::vector<std::uint64_t> missing;  // the parts for which there is no sound file
    std::vector<std::string> paths;      // of the sound parts, in order
    std::vector<Log> logs;
    std::uint64_t weighings = 0;
};

/// Checks each file on every case of its part, and that the parts cover the puzzle.
Merged merge_parts(const std::vector<std::string>& paths, const Opener& open, unsigned jobs,
                   const std::function<void(std::string_view)>& progress);

/// Writes the whole strategy as text, checking it once more on the way. Requires no problems.
void write_merged(std::ostream& out, const Merged& merged, const Opener& open);

}  // namespace coinwise::weigh
