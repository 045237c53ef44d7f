#include <algorithm>

#include "commands/verbs.hpp"
#include "weigh/explain/merge_report.hpp"
#include "weigh/formats/part_files.hpp"

namespace coinwise::weigh {
namespace {

/// Each operand, or the .txt files in it if it is a folder.
std::vector<std::string> part_paths(const Request& request, Host& host) {
    std::vector<std::string> paths;
    for (const std::string& operand : request.operands()) {
        const auto inside = host.files_in(operand);
        for (const std::string& path : inside.value_or(std::vector{operand})) {
            if (!inside || path.ends_with(".txt")) paths.push_back(path);
        }
    }
    if (paths.empty()) {
        throw Error("there is no part to merge; give the solved files, or their folder");
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Exit run_merge(const Request& request, Host& host) {
    const Opener open = [&](const std::string& path) { return host.open(path); };
    const auto jobs = static_cast<unsigned>(request[option::jobs].value_or(0));
    const Merged merged = merge_parts(part_paths(request, host), open, jobs,
                                      [&](std::string_view news) { host.progress(news); });
    if (merged.problems.empty()) {
        host.save([&](std::string_view, std::ostream& out) { write_merged(out, merged, open); });
    }
    return host.answer({.exit = merged.problems.empty() ? Exit::yes : Exit::no,
                        .json = [&] { return merge_json(merged); },
                        .document = [&] { return merge_report(merged); }});
}

}  // namespace

Command merge_command() {
    return {"merge",
            {"parts", "FILE_OR_FOLDER..."},
            "Check that solved parts together solve their puzzle",
            "It replays every case of every part, and names any part that is missing, damaged or "
            "from another run.",
            Options{option::jobs, option::encoding} +
                save_options("txt", "Write the whole strategy as .txt"),
            {"solved", "solved/part-*.txt --save whole.txt"},
            run_merge};
}

}  // namespace coinwise::weigh
