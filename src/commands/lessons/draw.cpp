// The figures of the pairs lesson.
#include <algorithm>

#include "coinwise/draw_event.hpp"
#include "commands/lessons/figures.hpp"
#include "commands/verbs.hpp"
#include "draw/options.hpp"
#include "draw/procedure/files/pairs.hpp"
#include "draw/procedure/files/reader.hpp"
#include "draw/procedure/files/wording.hpp"
#include "draw/procedure/follow.hpp"
#include "draw/procedure/reports/report.hpp"
#include "draw/procedure/tries.hpp"

namespace coinwise::draw {
namespace {

constexpr ChoiceOption<by_hand::PairsReading> reading_option{
    {"reading", "NAME", "", "fair improved misread"}};

std::string requested_pairs_text(const Request& request) {
    return by_hand::pairs_text(request[reading_option].value_or(by_hand::PairsReading::fair));
}

by_hand::Procedure requested_pairs(const Request& request) {
    TextReader text("pairs", requested_pairs_text(request));
    return by_hand::read_procedure(text);
}

/// "211", from a row's comment "211, name a pair...".
std::string case_name(const by_hand::Row& row) {
    return row.label.substr(0, row.label.find(','));
}

by_hand::Numbers ascending(by_hand::Numbers numbers) {
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

Json step_json(const by_hand::Procedure& pairs, const by_hand::Stage& step) {
    Json json = Json::object({{"flips", by_hand::spell_throws(pairs, step.throws)},
                              {"carried", step.carried},
                              {"taken", ascending(step.taken)},
                              {"restarts", step.restart != nullptr}});
    if (step.row != nullptr) json.set("case", case_name(*step.row));
    if (step.fork != nullptr) {
        json.set("fork", Json::object({{"flips", step.fork->throws},
                                       {"between", by_hand::single_numbers(pairs, *step.fork)}}));
    }
    return json;
}

Json follow_pairs(const Request& request, Host& /*host*/) {
    const by_hand::Procedure pairs = requested_pairs(request);
    Throws flips;
    blaming(option::flips.name, [&] { flips.add(request[option::flips].value_or("")); });
    const by_hand::Progress progress = follow(pairs, flips.digits);

    Json::Array steps;
    for (const by_hand::Stage& step : progress.steps) steps.push_back(step_json(pairs, step));
    Json reply = Json::object({{"board", pairs.board}, {"steps", steps}, {"used", progress.used}});
    if (progress.chosen) return reply.set("chosen", *progress.chosen);
    return reply.set("waiting", step_json(pairs, progress.unfinished));
}

/// Every way that one try can go, and what the checker makes of them all.
Json survey_pairs(const Request& request, Host& /*host*/) {
    const by_hand::Procedure pairs = requested_pairs(request);
    Json::Array tries;
    by_hand::for_each_try(pairs, {}, [&](const by_hand::Try& one) {
        tries.push_back(Json::object({{"flips", by_hand::spell_throws(pairs, one.throws)},
                                      {"case", case_name(one.row)},
                                      {"taken", ascending(one.taken)},
                                      {"restarts", one.restart != nullptr}}));
    });
    return Json::object({{"board", pairs.board},
                         {"text", requested_pairs_text(request)},
                         {"tries", tries},
                         {"answer", by_hand::report_on(pairs, "pairs", true).json}});
}

}  // namespace

std::vector<Command> lesson_commands() {
    return {lesson<follow_pairs>("follow", {}, {reading_option, option::flips}),
            lesson<survey_pairs>("survey", {}, {reading_option}), preview_command()};
}

}  // namespace coinwise::draw
