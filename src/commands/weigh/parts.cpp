// weigh split and weigh merge.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr CountOption depth_option{
    {"depth", "D", "Weighings above the parts (2); there are up to 3^D parts"},
    1,
    limits::split_depth};
constexpr CountOption aim_option{
    option::within.with_help("Weighings to aim at in all (the lower bound)"), 0, limits::weighings};
constexpr Option into_option{"into", "FOLDER", "Where to write the parts (parts)"};

/// Writes nothing if any file would replace one that is not the same, such as a solved part.
std::vector<std::string> write_parts(const std::vector<PartFile>& files, std::string folder,
                                     Host& host) {
    if (!folder.empty() && !folder.ends_with('/')) folder += '/';
    std::vector<std::string> paths;
    for (const PartFile& file : files) {
        const std::string& path = paths.emplace_back(folder + file.name);
        if (host.is_file(path) && host.open_text(path).peek() != file.text) {
            fail_at(path, 0,
                    "a different file is there already; give " + mention(into_option) +
                        " a new folder");
        }
    }
    for (std::size_t i = 0; i < files.size(); ++i) host.write_file(paths[i], files[i].text);
    return paths;
}

Exit run_split(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    const auto depth = static_cast<unsigned>(request[depth_option].value_or(2));
    const std::string folder = request[into_option].value_or("parts");

    const Partition cut =
        partition(setup.puzzle, {depth, request[aim_option], setup.notation.names()});
    if (cut.parts.empty()) {
        return host.answer({.exit = Exit::no,
                            .json = [&] { return solution_json(cut.bound); },
                            .document = [&] { return solution_report(setup, cut.bound); }});
    }

    const auto paths = write_parts(cut.parts, folder, host);
    const std::string words = fmt::format(
        "Wrote {} to the folder {}, aiming at {} in all. Solve each with weigh solve "
        "PART --save FILE, then give the saved files to weigh merge.",
        counted(paths.size(), "part"), folder, counted(cut.within, "weighing"));
    const Json json = Json::object(
        {{"parts", paths}, {"within", cut.within}, {"lower_bound", cut.bound.lower_bound}});
    return host.answer({.json = [&] { return Json(json); },
                        .document = [&] { return Document().paragraph(words); }});
}

/// Each operand, or the .txt files in it if it is a folder.
std::vector<std::string> part_paths(const Request& request, Host& host) {
    std::vector<std::string> paths;
    for (const std::string& operand : request.operands()) {
        const auto inside = host.files_in(operand);
        for (const std::string& path : inside.value_or(std::vector{operand})) {
            if (!inside || path.ends_with(".txt")) paths.push_back(path);
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Exit run_merge(const Request& request, Host& host) {
    MergeOptions options{.open = opener_of(host),
                         .jobs = static_cast<unsigned>(request[option::jobs].value_or(0)),
                         .progress = [&](std::string_view news) { host.progress(news); }};
    if (request.has(option::time_limit)) {
        options.time_limit = read_options(request, host).time_limit;
    }
    const Merger merger = merge_files(part_paths(request, host), options);
    if (merger.valid) host.save([&](std::string_view, std::ostream& out) { merger.write(out); });
    Exit exit = merger.valid ? Exit::yes : Exit::no;
    if (merger.out_of_time) exit = Exit::undecided;
    return host.answer({.exit = exit,
                        .json = [&] { return merge_json(merger); },
                        .document = [&] { return merge_report(merger); }});
}

}  // namespace

Command split_command() {
    return {
        "split",
        coins_operand,
        "Cut a large puzzle into parts for separate machines",
        "It chooses the first few weighings and writes one small file for each branch below them.",
        puzzle_options() + Options{depth_option, aim_option, into_option},
        {"306 --fakes 3 --depth 2 --into parts"},
        run_split};
}

Command merge_command() {
    return {"merge",
            {"parts", "FILE_OR_FOLDER..."},
            "Check that solved parts together solve their puzzle",
            "It replays every case of every part, and names any part that is missing, damaged or "
            "from another run.",
            Options{option::time_limit.with_help("Give up after this long (no limit)"),
                    option::jobs, option::encoding} +
                save_options("txt", "Write the whole strategy as .txt"),
            {"solved", "solved/part-*.txt --save whole.txt"},
            run_merge};
}

}  // namespace coinwise::weigh
