#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/formats/part_files.hpp"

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

    const Solution bound =
        judged(setup.puzzle, {}, plain_bound(setup.puzzle, {}), {}, request[aim_option]);
    const std::uint64_t within = request[aim_option].value_or(bound.lower_bound);
    if (bound.status == Status::impossible) {
        return host.answer(
            {.exit = Exit::no,
             .json = [&] { return solution_json(bound); },
             .document = [&] { return solution_report(setup, bound, {.within = within}); }});
    }

    const auto paths = write_parts(part_files(setup, depth, within), folder, host);
    const std::string words = fmt::format(
        "Wrote {} to {}, aiming at {} in all. Solve each with weigh solve "
        "PART --save FILE, then give the saved files to weigh merge.",
        counted(paths.size(), "part"), folder, counted(within, "weighing"));
    const Json json =
        Json::object({{"parts", paths}, {"within", within}, {"lower_bound", bound.lower_bound}});
    return host.answer({.json = [&] { return Json(json); },
                        .document = [&] { return Document().paragraph(words); }});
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

}  // namespace coinwise::weigh
