// The verbs for drawing with no computer: procedure and check.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "base/limits/draw.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "commands/draw/entries.hpp"
#include "draw/options.hpp"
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

Sheet sheet_asked_for(const Request& request) {
    const auto sides = static_cast<std::uint32_t>(request[sheet_die_option].value_or(2));
    if (lower_case(request.operand<Option>(sheet_operand)) != "pairs") {
        const std::uint64_t k = request.operand(sheet_operand);
        return sheet(k, numbers_on_sheet(request), sides, request.has(simple_option));
    }
    if (sides == 2 && (!request.has(option::of) || numbers_on_sheet(request) == 9)) {
        return sheet_of_pairs();
    }
    throw Error("pairs chooses 4 of 9 with a coin; for another draw, give a number in its place");
}

Json sheet_json(const Sheet& sheet) {
    return Json::object({{"kind", sheet.is_worksheet ? "worksheet" : "table"},
                         {"outcomes", Json::exact(sheet.outcomes)},
                         {"expected", sheet.expected},
                         {"optimum", sheet.optimum},
                         {"rows", sheet.rows},
                         {"lines", sheet.lines}});
}

Exit run_procedure(const Request& request, Host& host) {
    const Sheet sheet = sheet_asked_for(request);
    if (request.has(simple_option) && sheet.is_worksheet) {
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
        if (!path) return *sheet.document;
        return path == "-"
                   ? Document()
                   : Document().paragraph(fmt::format("Saved {}: {}", *path, sheet.headline));
    };
    return host.answer({.json = [&] { return sheet_json(sheet); },
                        .document = document,
                        .figures = [&] { return Json::object({{"headline", sheet.headline}}); }});
}

constexpr Option procedure_operand{"procedure", "FILE | pairs", "", "",
                                   "the procedure's file, or pairs,"};

Exit run_check(const Request& request, Host& host) {
    const ProcedureCheck check = check_procedure(
        open_procedure(request.operand(procedure_operand), host), request.has(option::outcomes));
    return host.answer({.exit = check.fair ? Exit::yes : Exit::no,
                        .json = [&] { return check_json(check); },
                        .document = [&] { return *check.document; }});
}

Json chance_json(const std::vector<std::uint32_t>& outcome, const std::string& probability) {
    return Json::object(
        {{"outcome", mapped(outcome, Json::digits)}, {"probability", Json::exact(probability)}});
}

}  // namespace

Json check_json(const ProcedureCheck& check) {
    Json json = Json::object({{"fair", check.fair}});
    if (!check.fair) json.set("reason", check.reason);
    json.set("choose", check.k)
        .set("of", Json::digits(check.n))
        .set("outcomes", Json::exact(check.outcomes));
    json.set("expected", check.expected.empty() ? Json() : Json::exact(check.expected));
    json.set("optimum", Json::exact(check.optimum)).set("optimum_exact", check.optimum_exact);
    if (!check.flaws.empty()) json.set("flaws", check.flaws);
    if (!check.first_try.empty()) json.set("first_try", Json::exact(check.first_try));
    for (const auto& [key, extreme] : {std::pair("most", check.most), {"least", check.least}}) {
        if (!extreme) continue;
        json.set(
            key,
            chance_json(extreme->outcome, extreme->probability).set("throws", extreme->throws));
    }
    if (check.chances.empty()) return json;

    // By their highest numbers, as the text lists them.
    std::vector<std::pair<std::vector<std::uint32_t>, std::string>> chances(check.chances.begin(),
                                                                            check.chances.end());
    std::sort(chances.begin(), chances.end(), [](const auto& a, const auto& b) {
        return std::lexicographical_compare(a.first.rbegin(), a.first.rend(), b.first.rbegin(),
                                            b.first.rend());
    });
    json.set("probabilities",
             mapped(chances, [](const auto& one) { return chance_json(one.first, one.second); }));
    return json;
}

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

Command check_command() {
    return {"check",
            procedure_operand,
            "Find the exact odds of a by-hand procedure, and whether it is fair",
            "The file begins with a line such as \"choose: 1 of 3\", and has rows that say what to "
            "take after which flips: \"T -> (1 | 2)\" and \"H -> (3 | again)\". Brackets read one "
            "more flip, tails first. To see a longer one: coinwise draw procedure pairs --save -",
            {option::outcomes, option::encoding},
            {"pairs", "mine.txt", "mine.txt --outcomes"},
            run_check};
}

}  // namespace coinwise::draw
