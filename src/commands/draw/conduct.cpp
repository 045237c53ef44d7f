#include "commands/draw/conduct.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "base/text.hpp"
#include "draw/explain/explain.hpp"
#include "draw/formats/results.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

/// Only draws from bytes can take long, and the bytes that they have read show how far they are.
ByteSource with_progress(ByteSource read, Host& host) {
    return [&host, read = std::move(read), total = std::uint64_t{0}](char* buffer,
                                                                     std::size_t size) mutable {
        host.progress("drawing, with " + counted(total, "random byte") + " so far");
        const std::size_t got = read(buffer, size);
        total += got;
        return got;
    };
}

std::string help_with(const Throws& typed) {
    return fmt::format("Type {}. You can also type undo, help or quit.\n",
                       typed.die ? fmt::format("a face from 1 to {} for each roll", *typed.die)
                                 : "H or T for each flip");
}

/// Acts on one line, and gives what to say to it.
std::string act_on(const std::string& answer, std::string_view unit, Throws& typed) {
    if (answer == "help" || answer.empty()) return help_with(typed);
    if (answer == "undo") {
        if (typed.digits.empty()) return "There is nothing to take back.\n";
        typed.digits.pop_back();
        return fmt::format("Took back {} {}.\n", unit, typed.digits.size() + 1);
    }
    try {
        typed.add(answer == "heads" || answer == "tails" ? answer.substr(0, 1) : answer);
        return "";
    } catch (const Error&) {
        return in_quotes(answer) + " was not counted. " + help_with(typed);
    }
}

/// Asks until a throw is added or taken back. False once the user has left.
bool ask_for_throw(Host& host, const Receipt& so_far, Throws& typed) {
    const std::string unit = typed.die ? "roll" : "flip";
    host.note(to_text(procedure_board(so_far)));
    for (const std::size_t before = typed.digits.size(); typed.digits.size() == before;) {
        const auto line = host.ask(fmt::format("{} {} (at least {} to go): ", capitalised(unit),
                                               before + 1, with_commas(so_far.needs_more())));
        const std::string answer = lower_case(line.value_or("quit"));
        if (answer == "quit") return false;
        host.note(act_on(answer, unit, typed));
    }
    return true;
}

Exit save_and_show(const Request& request, Host& host, const Receipt& receipt) {
    const bool is_decided = receipt.needs_more() == 0;
    const bool secret = request.has(option::slips);
    if (is_decided) {
        if (receipt.event().is_secret()) host.keep_private();
        host.save([&](std::string_view format, std::ostream& out) {
            write_receipt(receipt, format, out);
        });
        if (secret) {
            host.save_as(option::slips, [&](std::ostream& out) { out << receipt.slips_html(); });
        }
    }
    const auto document = [&] {
        Document explanation = draw_explanation(receipt);
        if (secret && is_decided) {
            explanation.paragraph("The pairs are on the slips, and are not shown here.");
        }
        // When the throws were asked for, or in an earlier draw, each step has been shown.
        const bool is_shown = request.has(option::ask) || request.has(option::absent) ||
                              request.has(option::absent_place);
        return is_shown ? explanation : explanation.append(procedure_steps(receipt));
    };
    const auto lines = [&](const Reply::Sink& write) {
        if (!secret) write_picks(receipt, write);
    };
    return host.answer({.exit = is_decided ? Exit::yes : Exit::undecided,
                        .json = [&] { return result_json(receipt, secret); },
                        .document = document,
                        .lines = lines,
                        .figures = [&] { return draw_figures(receipt); }});
}

}  // namespace

Options receipt_options() {
    return save_options(
               "json html csv",
               "Write a receipt as .json to verify or .html to show, or the result as .csv") +
           Options{option::force};
}

Chance chance_from(const Request& request, Host& host) {
    const auto system = [&host](char* buffer, std::size_t size) {
        return host.random(buffer, size);
    };
    Chance chance{.flips = request[option::flips],
                  .rolls = request[option::rolls],
                  .seed = request[option::seed],
                  .as_written = request.has(option::as_written),
                  .system = with_progress(system, host)};
    if (const auto sides = request[option::die]) chance.die = static_cast<std::uint32_t>(*sides);
    if (const auto path = request[option::random_source]) {
        chance.random_source = host.open(*path);
        chance.random_source->bytes = with_progress(std::move(chance.random_source->bytes), host);
    }
    return chance;
}

Exit conduct(const Request& request, Host& host, const CheckedEvent& event,
             const std::function<Receipt(Chance)>& make) {
    if (request.has(option::slips)) event.require_slips();
    const bool keeps_list = request.saves() && request[option::format] != "csv";
    if (keeps_list || request.has(option::json)) event.require_json(keeps_list);

    Chance chance = chance_from(request, host);
    Throws typed;  // so that no throw is lost if the draw ends undecided or unsaved
    if (request.has(option::ask)) {
        chance.ask = [&, is_first = true](const Receipt& so_far, Throws& throws) mutable {
            if (std::exchange(is_first, false)) host.note(help_with(throws));
            typed = throws;
            const bool goes_on = ask_for_throw(host, so_far, typed);
            throws = typed;
            return goes_on;
        };
    }
    try {
        const Receipt receipt = make(std::move(chance));
        if (request.has(option::ask) && receipt.needs_more() == 0) {
            host.note(to_text(procedure_board(receipt)));
        }
        if (receipt.needs_more() > 0 && !typed.digits.empty()) {
            host.note(fmt::format("To go on from here, add: {} \"{}\"\n",
                                  mention(typed.die ? option::rolls : option::flips),
                                  typed.text()));
        }
        return save_and_show(request, host, receipt);
    } catch (const DrawStalled& stalled) {
        return decline(host, Exit::undecided, stalled, Json::object({{"finished", false}}));
    } catch (const Error&) {
        if (!typed.digits.empty()) host.note("Your throws were: " + typed.text() + "\n");
        throw;
    }
}

void write_receipt(const Receipt& receipt, std::string_view format, std::ostream& out) {
    if (format == "json") out << receipt.json();
    if (format == "html") out << receipt.html();
    if (format == "csv") write_picks_csv(receipt, out);
}

void warn_if_foreseeable(const CheckedEvent& event, Host& host) {
    if (event.verb() != DrawVerb::match || !event.promise()->is_seed()) return;
    host.warn(
        "anyone who has the announcement can work out this match from its public seed, so the "
        "pairs are no secret");
}

Exit decline(Host& host, Exit exit, const Error& cause, Json json) {
    const std::string reason = message_of(cause);
    return host.answer(
        {.exit = exit, .json = [&] { return json.set("reason", reason); }, .objection = reason});
}

}  // namespace coinwise::draw
