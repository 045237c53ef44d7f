#include "commands/draw/conduct.hpp"

#include <ostream>

#include "base/text.hpp"
#include "draw/cost.hpp"
#include "draw/files/picks.hpp"
#include "draw/files/receipt.hpp"
#include "draw/redraw.hpp"
#include "draw/reports/explanation.hpp"
#include "draw/reports/receipt_page.hpp"
#include "draw/reports/working.hpp"
#include "text/document.hpp"

namespace coinwise::draw {
namespace {

/// Only draws from bytes can take long, and the bytes that they have read show how far they are.
Selection carry_out_with_progress(const DrawRequest& draw, Chance& chance, Host& host) {
    if (chance.more_bytes) {
        chance.more_bytes = [&, read = chance.more_bytes](char* buffer, std::size_t size) {
            host.progress("drawing, with " + counted(chance.bytes.size(), "random byte") +
                          " so far");
            return read(buffer, size);
        };
    }
    return blaming(chance.origin == Origin::seed ? option::seed.name : "",
                   [&] { return carry_out(draw, chance); });
}

Json drawing_figures(const Drawing& drawing) {
    Json figures = Json::object({{"ordered", drawing.request.design.kind != Sampling::unordered}});
    if (!drawing.result.decided()) return figures;
    figures.set("replaceable", is_replaceable(drawing.request.options));
    if (drawing.chance.origin == Origin::system) {
        figures.set("bytes", drawing.chance.text(drawing.result.used));
    }
    return figures.set("working", blocks_json(working_of(drawing)));
}

void save_results(const Drawing& drawing, bool with_slips, Host& host) {
    if (drawing.request.is_secret()) host.keep_private();
    host.save(
        [&](std::string_view format, std::ostream& out) { write_receipt(drawing, format, out); });
    if (with_slips) {
        host.save_as(option::slips, [&](std::ostream& out) { out << slips_html(drawing); });
    }
}

Exit answer_stalled(Host& host, const DrawStalled& stalled) {
    const std::string reason = message_of(stalled);
    return host.answer(
        {.exit = Exit::undecided,
         .json = [&] { return Json::object({{"finished", false}, {"reason", reason}}); },
         .objection = reason});
}

}  // namespace

Options receipt_options() {
    return save_options(
               "json html csv",
               "Write a receipt as .json to verify or .html to show, or the result as .csv") +
           Options{option::force};
}

Options planning_options() {
    return Options{option::announce, option::public_seed, option::beacon, option::times,
                   option::cost} +
           receipt_options();
}

Exit plan_draw(const Request& request, Host& host, Entries entries, DrawOptions options) try {
    request.allow_one_of({option::cost, option::save, option::announce});
    request.allow_one_of({option::cost, option::slips, option::announce});
    options.announced = announced_source(request);
    const DrawRequest draw(std::move(entries), std::move(options));
    Chance chance = draw.options.announced ? Chance() : chance_from(request, host);
    if (draw.entries.listed()) host.note(reading_sentence(draw.entries) + "\n");
    if (draw.options.announced) return announce(request, host, draw);
    if (!request.has(option::cost)) return conduct(request, host, draw, chance);

    const auto figures = [&] {
        const std::string outcomes = draw.arrangements
                                         ? draw.arrangements->count().value_or(0).str()
                                         : least_cost(draw.design, 2).outcomes;
        return Json::object({{"outcomes", outcomes_phrase(outcomes)}});
    };
    return host.answer({.json = [&] { return cost_json(draw, chance); },
                        .document = [&] { return cost_explanation(draw, chance); },
                        .figures = figures});
} catch (const ImpossibleRules& impossible) {
    const std::string reason = message_of(impossible);
    const auto json = [&] {
        return Json::object({{"possible", false},
                             {"outcomes", "0"},
                             {"reason", reason},
                             {"conflict", impossible.conflict}});
    };
    return host.answer({.exit = Exit::no, .json = json, .objection = reason});
} catch (const DrawStalled& stalled) {
    return answer_stalled(host, stalled);
}

Exit conduct(const Request& request, Host& host, const DrawRequest& draw, Chance& chance) try {
    const bool secret = request.has(option::slips);
    if (secret) require_slips(draw);
    const bool keeps_list = request.saves() && request[option::format] != "csv";
    if (keeps_list || request.has(option::json)) draw.require_recordable(keeps_list);

    const bool asking = request.has(option::ask);
    const Selection result =
        asking ? ask_for_throws(draw, chance, host) : carry_out_with_progress(draw, chance, host);
    const Drawing drawing{draw, chance, result};
    const auto document = [&] {
        Document explanation = drawing_explanation(drawing);
        if (secret && result.decided()) {
            explanation.paragraph("The pairs are on the slips, and are not shown here.");
        }
        // When the throws were asked for, each step has been shown.
        return explanation.append(asking || !draw.absent.empty() ? Document()
                                                                 : procedure_steps(drawing));
    };
    const auto lines = [&](const Reply::Sink& write) {
        if (!secret) write_picks(drawing, write);
    };
    try {
        if (result.decided()) save_results(drawing, secret, host);
        return host.answer({.exit = result.decided() ? Exit::yes : Exit::undecided,
                            .json = [&] { return drawing_json(drawing, secret); },
                            .document = document,
                            .lines = lines,
                            .figures = [&] { return drawing_figures(drawing); }});
    } catch (const Error&) {
        if (asking) {
            host.note("Your throws were: " + chance.text(chance.throws.size(), chance.settled) +
                      "\n");
        }
        throw;
    }
} catch (const DrawStalled& stalled) {
    return answer_stalled(host, stalled);
}

void write_receipt(const Drawing& drawing, std::string_view format, std::ostream& out) {
    if (format == "json") write_record(out, receipt_json(drawing));
    if (format == "html") out << receipt_html(drawing);
    if (format == "csv") write_picks_csv(drawing, out);
}

}  // namespace coinwise::draw
