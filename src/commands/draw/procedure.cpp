#include <fmt/format.h>

#include <ostream>

#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "commands/verbs.hpp"
#include "draw/options.hpp"
#include "draw/procedure/reports/sheet.hpp"
#include "text/json.hpp"

namespace coinwise::draw {
namespace {

constexpr CountOption sheet_operand{
    {"count", "K | pairs", "", "", "the number to choose"}, 1, limits::worksheet_numbers};
constexpr RangeOption numbers_option{option::of.with_help("Choose from the numbers 1 to N"), 0,
                                     limits::worksheet_numbers};
constexpr CountOption sheet_die_option{option::die.with_help("Use a die instead of a coin"), 2,
                                       limits::procedure_faces};
constexpr Option simple_option{"simple", "",
                               "The shortest table to read, at the price of more throws"};

/// Sheets count from 1, so the only range that they take is 1..N.
std::uint64_t numbers_on_sheet(const Request& request) {
    const CountRange range = request.required(numbers_option);
    const std::string text = *request[option::of];
    if (range.last > 0 && (range.first == 1 || text.find("..") == std::string::npos)) {
        return range.last;
    }
    throw Error(
        fmt::format("{} is {}, but a sheet numbers its entries from 1; give how many there are",
                    mention(option::of), in_quotes(text)));
}

by_hand::ProcedureSheet sheet_asked_for(const Request& request) {
    const auto sides = static_cast<std::uint32_t>(request[sheet_die_option].value_or(2));
    if (lower_case(request.operand<Option>(sheet_operand)) != "pairs") {
        const std::uint64_t k = request.operand(sheet_operand);
        return by_hand::design_sheet(
            k, numbers_on_sheet(request), sides,
            request.has(simple_option) ? by_hand::Thrift::lines : by_hand::Thrift::throws);
    }
    if (sides == 2 && (!request.has(option::of) || numbers_on_sheet(request) == 9)) {
        return by_hand::pairs_sheet();
    }
    throw Error("pairs chooses 4 of 9 with a coin; for another draw, give a number in its place");
}

Exit run_procedure(const Request& request, Host& host) {
    const by_hand::ProcedureSheet sheet = sheet_asked_for(request);
    if (request.has(simple_option) && JsonField(sheet.summary, "")["kind"].text() == "worksheet") {
        host.warn(mention(simple_option) +
                  " changes nothing, since no table for so many numbers fits a page");
    }
    host.save([&](std::string_view format, std::ostream& out) {
        if (format == "txt") out << sheet.text;
        if (format == "md") out << sheet.markdown;
        if (format == "html") out << sheet.html;
    });
    const auto document = [&] {
        const auto path = request[option::save];
        if (!path) return sheet.document;
        return path == "-"
                   ? Document()
                   : Document().paragraph(fmt::format("Saved {}: {}", *path, sheet.headline));
    };
    return host.answer({.json = [&] { return sheet.summary; },
                        .document = document,
                        .figures = [&] { return Json::object({{"headline", sheet.headline}}); }});
}

}  // namespace

Command procedure_command() {
    return {
        "procedure",
        sheet_operand,
        "Make a sheet for choosing K of N by hand, with a coin or a die",
        "It is a table of throws where one fits a page, and else a worksheet that needs only "
        "adding, subtracting and looking up. Each is checked to be exactly fair. Saved "
        "as .txt, a table can be given to draw check and to draw choose --procedure.",
        Options{numbers_option, sheet_die_option, simple_option, option::force} +
            save_options("txt md html", "Write the sheet as .html to print, as .md, or as .txt"),
        {"4 --of 9", "3 --of 10 --save sheet.html", "6 --of 49 --die 6 --simple", "pairs"},
        run_procedure};
}

}  // namespace coinwise::draw
