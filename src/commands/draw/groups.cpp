#include <fmt/format.h>

#include "commands/draw/conduct.hpp"

namespace coinwise::draw {
namespace {

constexpr CountOption count_option{{"count", "G", "Make G groups"}, 1, limits::drawn_entries};
constexpr CountOption size_option{
    {"size", "S", "Make as few groups as hold at most S each"}, 1, limits::numbered_entries};

Exit run_groups(const Request& request, Host& host) {
    request.allow_one_of({count_option, size_option});
    const auto count = request[count_option];
    const auto size = request[size_option];
    if (!count && !size) {
        throw Error(fmt::format("say how many groups with {}, or how large at most with {}",
                                mention(count_option, "G"), mention(size_option, "S")));
    }
    request.allow_operands(0);
    DrawOptions options = draw_options_from(request, host, DrawVerb::groups);
    Entries entries = entries_under_rules(request, host, option::spread, options.rules);
    options.count = count ? *count : (entries.count + *size - 1) / *size;
    return plan_draw(request, host, std::move(entries), std::move(options));
}

}  // namespace

Command groups_command() {
    return {
        "groups",
        {},
        "Split the entries into teams, exactly fairly",
        "Sizes differ by one at most, and the larger groups come first. An empty line stands "
        "between two groups. Under rules, every allowed split is exactly as likely as any other.",
        Options{count_option, size_option} + entry_options() +
            Options{option::spread, option::show_values, option::rules} + chance_options() +
            planning_options(),
        {"--count 4 --list class.txt",
         "--count 4 --list class.csv --column Name --spread Level --save teams.csv",
         "--size 3 --of 10 --die 6 --ask"},
        run_groups};
}

}  // namespace coinwise::draw
