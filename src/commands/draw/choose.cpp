#include "commands/draw/conduct.hpp"
#include "draw/procedure/files/source.hpp"

namespace coinwise::draw {
namespace {

constexpr CountOption count_operand{
    {"count", "K", "", "", "the number to choose"}, 1, limits::drawn_entries};

Exit run_choose(const Request& request, Host& host) {
    DrawOptions options = draw_options_from(request, host, DrawVerb::choose);
    options.count = request.operand(count_operand);
    options.reserves = request[option::reserves].value_or(0);
    options.ordered = request.has(option::ordered);
    options.with_replacement = request.has(option::with_replacement);
    Entries entries = entries_from(request, host);
    if (const auto name = request[option::procedure]) {
        try {
            options.procedure = blaming(option::procedure.name, [&] {
                TextReader text = open_procedure(*name, host);
                return by_hand::fair_procedure(text.name(), text.read_all(), options.count,
                                               entries.count, sides_from(request));
            });
        } catch (const by_hand::UnfairProcedure& unfair) {
            const std::string reason = message_of(unfair);
            return host.answer(
                {.exit = Exit::no,
                 .json = [&] { return Json::object({{"fair", false}, {"reason", reason}}); },
                 .objection = reason});
        }
    }
    return plan_draw(request, host, std::move(entries), std::move(options));
}

}  // namespace

Command choose_command() {
    return {"choose",
            count_operand,
            "Choose K entries, every choice exactly as likely as it should be",
            "The entries go to standard output, one a line, and the explanation to standard "
            "error. With too few throws it exits 3 and says how many more it needs. For a draw "
            "that others can trust, announce it first, and then make it with draw run.",
            entry_options() +
                Options{option::ordered, option::with_replacement, option::weights, option::decimal,
                        option::reserves, option::procedure} +
                chance_options() + Options{option::method, option::seed} + planning_options(),
            {"3 --list entries.txt --die 6 --announce raffle.json",
             "3 --list entries.txt --beacon 2099-01-05T18:00Z --announce raffle.json",
             "4 --of 9 --flips HTTHHTH", "4 --of 9 --procedure pairs --ask",
             "3 --list entries.csv --column Name --weights Tickets --save receipt.json",
             "6 --list words.txt --with-replacement --die 6 --ask", "6 --of 49 --cost"},
            run_choose};
}

}  // namespace coinwise::draw
