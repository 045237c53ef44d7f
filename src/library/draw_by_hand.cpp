// The procedures of <coinwise/draw_event.hpp>.
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/procedure/files/reader.hpp"
#include "draw/procedure/reports/report.hpp"
#include "draw/procedure/reports/sheet.hpp"
#include "text/json.hpp"

namespace coinwise::draw {
namespace {

Sheet public_sheet(by_hand::ProcedureSheet made) {
    return {std::move(made.text), std::move(made.markdown), std::move(made.html)};
}

}  // namespace

ProcedureCheck check_procedure(const std::string& text, bool list_chances) {
    TextReader reader("procedure", text);
    const by_hand::ProcedureReport report =
        by_hand::report_on(by_hand::read_procedure(reader), reader.name(), list_chances);
    const JsonField fields(report.json, "");
    const auto text_of = [&](std::string_view key) {
        return fields.find(key) ? fields[key].text() : "";
    };
    ProcedureCheck check{report.fair, text_of("reason"), text_of("expected"),
                         to_text(report.document)};
    if (!fields.find("probabilities")) return check;
    for (const JsonField& chance : fields["probabilities"].items()) {
        std::vector<std::uint32_t> outcome;
        for (const JsonField& number : chance["outcome"].items()) {
            outcome.push_back(static_cast<std::uint32_t>(number.count(1, UINT32_MAX)));
        }
        check.chances.emplace(std::move(outcome), chance["probability"].text());
    }
    return check;
}

Sheet sheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides, bool simple) {
    if (sides < 2) throw Error("a die has 2 sides or more");
    require_within(sides, limits::procedure_faces, "sides");
    require_within(n, limits::worksheet_numbers, "numbers");
    return public_sheet(by_hand::design_sheet(
        k, n, sides, simple ? by_hand::Thrift::lines : by_hand::Thrift::throws));
}

Sheet sheet_of_pairs() {
    return public_sheet(by_hand::pairs_sheet());
}

}  // namespace coinwise::draw
