#include "commands/draw/conduct.hpp"

namespace coinwise::draw {
namespace {

Exit run_match(const Request& request, Host& host) {
    request.allow_operands(0);
    DrawOptions options = draw_options_from(request, host, DrawVerb::match);
    options.rules.one_circle = request.has(option::one_circle);
    Entries entries = entries_under_rules(request, host, option::apart, options.rules);
    return plan_draw(request, host, std::move(entries), std::move(options));
}

}  // namespace

Command match_command() {
    return {
        "match",
        {},
        "Have each entry give to another, as in Secret Santa",
        "Each gives to one and receives from one, and every match that the rules allow is exactly "
        "as likely as any other. A receipt holds all the pairs, so keep it unopened if you take "
        "part.",
        entry_options() +
            Options{option::apart, option::show_values,
                    option::rules.with_help(R"(Lines such as "apart: A | B" and "never: A -> B")"),
                    option::one_circle, option::slips} +
            chance_options() + planning_options(),
        {"--list family.csv --column Name --apart Household --slips slips.html",
         "--list names.txt --rules rules.txt --one-circle"},
        run_match};
}

}  // namespace coinwise::draw
