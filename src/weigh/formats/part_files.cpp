#include "weigh/formats/part_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>

#include "base/errors.hpp"
#include "base/generator.hpp"
#include "base/parallel.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/parts.hpp"

namespace coinwise::weigh {
namespace {

struct Inspected {
    std::optional<Setup> setup;
    Part part;
    std::string run;  // its name, its count of parts and its puzzle
    std::string problem;
    std::uint64_t weighings = 0;
};

Inspected inspect_part(const std::string& path, const Opener& open) {
    Inspected found;
    try {
        TextReader text(open(path));
        TextFile file(text);
        if (file.options().values.empty()) throw Error("it does not open with a puzzle");
        const Setup setup = SetupMaker({})(file.options());
        const std::optional<Part> part = file.part(setup);
        if (!part) throw Error("it has no \"part:\" line");
        require_splittable(setup.puzzle);
        found = {setup, *part,
                 fmt::format("{} {} {}", part->run, part->count, option_lines(setup))};
        if (!file.has_body()) {
            found.problem = fmt::format("{} is part {} unsolved; solve it with {}", path,
                                        part->number, mention(option::save));
            return found;
        }
        const Verdict finding = file.check(setup, {part->given});
        if (!finding.valid) throw Error(fault_sentence(setup, finding));
        found.weighings = part->given.size() + finding.weighings;
    } catch (const HostError&) {
        throw;
    } catch (const Error& error) {
        found.problem = fmt::format("{} is damaged: {}", path, message_of(error));
    }
    return found;
}

/// A file of the run that most files belong to.
const Inspected* of_main_run(const std::vector<Inspected>& files) {
    std::map<std::string, std::size_t> votes;
    const Inspected* leader = nullptr;
    for (const Inspected& file : files) {
        if (!file.setup) continue;
        const std::size_t count = ++votes[file.run];
        if (leader == nullptr || count > votes[leader->run]) leader = &file;
    }
    return leader;
}

}  // namespace

std::vector<PartFile> part_files(const Setup& setup, unsigned depth, std::uint64_t weighings) {
    std::vector<Part> parts;
    std::uint64_t hash = weighings;
    for (Log& given : cut_into_parts(setup.puzzle, depth, weighings)) {
        parts.push_back({parts.size() + 1, 0, "", weighings - given.size(), std::move(given)});
        for (const char c : option_lines(setup) + part_lines(parts.back(), setup.notation)) {
            hash = scramble(hash + static_cast<unsigned char>(c));
        }
    }
    std::vector<PartFile> files;
    for (Part& part : parts) {
        part.count = parts.size();
        part.run = fmt::format("{:016x}", hash);
        files.push_back(
            {fmt::format("part-{:0{}}.txt", part.number, std::to_string(part.count).size()),
             text_file_head(setup) + part_lines(part, setup.notation)});
    }
    return files;
}

Merged merge_parts(const std::vector<std::string>& paths, const Opener& open, unsigned jobs,
                   const std::function<void(std::string_view)>& progress) {
    std::vector<Inspected> files(paths.size());
    parallel_for(paths.size(), jobs, [&](std::size_t index) {
        progress(fmt::format("checking file {} of {}", index + 1, paths.size()));
        files[index] = inspect_part(paths[index], open);
    });

    Merged merged;
    const Inspected* leader = of_main_run(files);
    if (leader != nullptr) {
        merged.setup = leader->setup;
        merged.paths.resize(static_cast<std::size_t>(leader->part.count));
        merged.logs.resize(merged.paths.size());
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Inspected& file = files[i];
        if (file.setup && file.run != leader->run) {
            merged.problems.push_back(
                fmt::format("{} is from another {} than {}", paths[i],
                            file.part.run == leader->part.run ? "puzzle" : "run",
                            paths[leader - files.data()]));
        } else if (!file.problem.empty()) {
            merged.problems.push_back(file.problem);
        } else if (const auto slot = static_cast<std::size_t>(file.part.number - 1);
                   merged.paths[slot].empty()) {
            merged.paths[slot] = paths[i];
            merged.logs[slot] = file.part.given;
            merged.weighings = std::max(merged.weighings, file.weighings);
        }
    }
    for (std::size_t i = 0; i < merged.paths.size(); ++i) {
        if (!merged.paths[i].empty()) continue;
        merged.missing.push_back(i + 1);
        merged.problems.push_back(
            fmt::format("part {} of {} is missing", i + 1, merged.paths.size()));
    }
    if (!merged.problems.empty() || !merged.setup) return merged;

    progress("checking that the parts cover every case");
    try {
        const Verdict cover = check_together(merged.setup->puzzle, merged.logs, {}, nullptr);
        if (!cover.valid) throw Error(fault_sentence(*merged.setup, cover));
    } catch (const Error& error) {
        merged.problems.push_back(
            fmt::format("the parts do not cover the puzzle: {}", message_of(error)));
    }
    return merged;
}

void write_merged(std::ostream& out, const Merged& merged, const Opener& open) {
    const Setup& setup = merged.setup.value();
    out << text_file_head(setup) << '\n';
    TextWriter writer(out, setup.notation);
    const auto send = [&](std::size_t part, StepSink& sink, std::size_t depth, Result after) {
        TextReader text(open(merged.paths[part]));
        TextFile(text).send(setup, sink, depth, after);
    };
    if (!check_together(setup.puzzle, merged.logs, send, &writer).valid) {
        throw Error("a part changed while it was being read; merge again");
    }
}

}  // namespace coinwise::weigh
