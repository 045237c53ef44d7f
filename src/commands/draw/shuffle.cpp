#include <fmt/format.h>

#include "commands/draw/conduct.hpp"

namespace coinwise::draw {
namespace {

Exit run_shuffle(const Request& request, Host& host) {
    if (!request.operands().empty()) {
        throw Error(fmt::format("shuffle takes its entries from {} or {}; give one of those",
                                mention(option::of, "N"), mention(option::list, "FILE")));
    }
    DrawOptions options = draw_options_from(request, host, DrawVerb::shuffle);
    return plan_draw(request, host, entries_from(request, host), std::move(options));
}

}  // namespace

Command shuffle_command() {
    return {"shuffle",
            {},
            "Put all the entries in an exactly fair order",
            "",
            entry_options() + Options{option::weights, option::decimal} + chance_options() +
                Options{option::method, option::seed} + planning_options(),
            {"--of 52", "--list speakers.txt --die 6 --ask", "--of 52 --die 20 --cost"},
            run_shuffle};
}

}  // namespace coinwise::draw
