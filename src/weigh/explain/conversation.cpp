#include "weigh/explain/conversation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "text/text_reader.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/deduction_report.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/model/steps.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {
namespace {

Json game_json(const Setup& setup, const Log& log, bool found,
               const std::optional<Answer>& answer) {
    Notation by_number;
    by_number.suit(setup.puzzle);
    std::vector<std::string> lines;
    Json::Array steps;
    for (const Observation& seen : log) {
        lines.push_back(setup.notation.text(seen));
        const Weighing& pans = seen.weighing;
        steps.push_back(
            Json::object({{"left", has_two_pans(setup.puzzle) ? by_number.text(pans.left)
                                                              : by_number.load_text(pans.left)},
                          {"right", by_number.text(pans.right)},
                          {"result", to_string(seen.result)}}));
    }
    Json json = Json::object({{"found", found},
                              {"answer", answer ? Json(to_string(*answer)) : Json()},
                              {"weighings", log.size()},
                              {"log", lines}});
    return std::move(json.set("steps", std::move(steps)));
}

class Challenge final : public Conversation {
public:
    Challenge(const Setup& puzzle_setup, std::optional<Case> secret)
        : Conversation(puzzle_setup),
          secret_(std::move(secret)),
          best_(assess(puzzle_setup.puzzle, {})) {}

    std::string greeting() override {
        if (best_.proof.kind == Proof::Kind::inseparable) {
            return end(Ending::lost, "This puzzle cannot be solved. " +
                                         inseparable_sentence(setup(), best_.proof));
        }
        return fmt::format(
            "{}{}{}\n{}", describe(setup()),
            best_.strategy ? fmt::format(" It can be done in {}.",
                                         weighings_text(setup().puzzle, best_.weighings))
                           : "",
            secret_
                ? ""
                : " The scale gives the hardest result that could be true, so luck will not help.",
            help());
    }

    std::string prompt() const override {
        return answer() ? "Your answer: " : numbered(log().size() + 1) + ": ";
    }

    std::string leave() override {
        if (answer()) return win(capitalised(setup().notation.prose(*answer())) + ".");
        return end(Ending::unfinished,
                   "Stopped. " + cases_left(setup(), deduce_fully(setup().puzzle, log())));
    }

private:
    std::string help() const override {
        return fmt::format(
            "Type {}{}, or your answer, or hint, undo or quit.",
            has_two_pans(setup().puzzle) ? "a weighing such as " : "the coins as in ",
            setup().puzzle.bag_size > 1 ? "take 1 from 1, 2 from 2"
                                        : weighing_example(setup().puzzle.scale));
    }

    std::optional<Answer> answer() const { return standing_after(setup().puzzle, log()).answer; }

    std::string respond(std::string_view line) override {
        if (line.empty()) return answer() ? leave() : help();
        if (!setup().notation.is_weighing(line)) return judge(setup().notation.answer(line));
        const Weighing weighing = setup().notation.weighing(line);
        require_legal(setup(), weighing);
        validate(setup().puzzle,
                 extended(log(), weighing, possible_results(setup().puzzle, {}).front()));
        record(weighing, hardest_results(setup().puzzle, log(), weighing, secret_).front());
        return capitalised(happening(log().back().result)) + "." +
               (answer() ? " That settles it: give your answer, or press Enter to be told." : "");
    }

    std::string judge(const Answer& claim) {
        const Puzzle& puzzle = setup().puzzle;
        // A pan typed without its "v" should not lose the game.
        const auto exists = [&](const Fake& fake) {
            return fake.coin >= 1 && fake.coin <= puzzle.coins;
        };
        if (claim.fakes.size() > (puzzle.goal == Goal::one_genuine ? 1 : widest_case(puzzle)) ||
            !std::all_of(claim.fakes.begin(), claim.fakes.end(), exists)) {
            return "That is not a " + weighing_noun(puzzle) + ", and cannot be the answer.\n" +
                   help();
        }
        const Standing standing = standing_after(puzzle, log());
        const Notation& notation = setup().notation;
        if (const auto other = case_against(puzzle, log(), claim)) {
            if (standing.answer) {
                return end(Ending::lost, fmt::format("No: {}.", notation.prose(*standing.answer)));
            }
            return end(Ending::lost, fmt::format("That is a guess: every result also fits if {}.",
                                                 notation.prose(*other)));
        }
        if (standing.answer) {
            return win(fmt::format(
                "Yes: {}.",
                notation.prose(AnswerKey(puzzle).leaves_choice() ? claim : *standing.answer)));
        }
        if (standing.rivals.size() < 2) return "That is true, but not the whole answer.";
        return fmt::format("That is true, but not the whole answer: it may be that {} or that {}.",
                           notation.prose(standing.rivals[0]), notation.prose(standing.rivals[1]));
    }

    std::string win(const std::string& verdict) {
        std::string comparison = ".";
        if (best_.strategy && best_.weighings < log().size()) {
            comparison = fmt::format("; {} would have done.", best_.weighings);
        } else if (best_.proof.lower_bound() == log().size()) {
            comparison = ", and no strategy can promise fewer.";
        }
        return end(Ending::found,
                   fmt::format("{} You took {}{}", verdict,
                               weighings_text(setup().puzzle, log().size()), comparison));
    }

    std::optional<Case> secret_;
    Proposal best_;
};

class Guide final : public Conversation {
public:
    Guide(const Setup& puzzle_setup, std::shared_ptr<const Strategy> strategy,
          std::uint64_t weighings)
        : Conversation(puzzle_setup), strategy_(std::move(strategy)), weighings_(weighings) {}

    std::string greeting() override {
        if (std::string verdict = conclude(); is_over()) return verdict;
        return fmt::format("{} It takes at most {}.\n{}", describe(setup()),
                           weighings_text(setup().puzzle, weighings_), help());
    }

    std::string prompt() const override {
        const Weighing weighing = next();
        if (!has_two_pans(setup().puzzle)) {
            return fmt::format(
                "{}\n  {}\n{} ", numbered(log().size() + 1), setup().notation.text(weighing),
                setup().puzzle.scale == Scale::yes_no ? "Is a fake among them?"
                                                      : "By how many fakes is it over?");
        }
        return fmt::format("Weighing {}\n  left pan:  {}\n  right pan: {}\nWhich pan goes down? ",
                           log().size() + 1, setup().notation.text(weighing.left),
                           setup().notation.text(weighing.right));
    }

    std::string leave() override {
        return end(Ending::unfinished,
                   "Stopped. " + cases_left(setup(), deduce_fully(setup().puzzle, log())));
    }

private:
    std::string help() const override {
        return fmt::format("Type {}, or undo or quit.", result_choices(setup().puzzle.scale));
    }

    Weighing next() const {
        std::vector<Result> results;
        for (const Observation& seen : log()) results.push_back(seen.result);
        return strategy_->next(results).value();
    }

    std::string respond(std::string_view line) override {
        const auto result = result_named(line, setup().puzzle.scale);
        if (!result) return help();
        const Weighing weighing = next();
        if (standing_after(setup().puzzle, extended(log(), weighing, *result)).count == 0) {
            return "No case gives that result after the earlier ones. Weigh again, or undo an "
                   "earlier result.";
        }
        record(weighing, *result);
        return conclude();
    }

    std::string conclude() {
        const auto answer = standing_after(setup().puzzle, log()).answer;
        return answer ? end(Ending::found, capitalised(setup().notation.prose(*answer)) + ".") : "";
    }

    std::shared_ptr<const Strategy> strategy_;
    std::uint64_t weighings_;
};

}  // namespace

std::string Conversation::reply(std::string_view line) {
    const std::string plain = plain_punctuation(line);
    const std::string command = lower_case(trim(plain));
    if (command == "quit") return leave();
    if (command == "help" || command == "?") return help();
    if (command == "undo") {
        if (log_.empty()) return "There is nothing to undo.";
        log_.pop_back();
        return numbered(log_.size() + 1) + " is taken back.";
    }
    try {
        if (command != "hint") return respond(trim(setup_.notation.is_label(line) ? line : plain));
        const Deduced deduced = deduce_fully(setup_.puzzle, log_);
        return cases_left(setup_, deduced) +
               (deduced.standing.answer ? "" : " " + advice(setup_, deduced));
    } catch (const Error& error) {
        return capitalised(message_of(error)) + ".";
    }
}

std::string Conversation::numbered(std::size_t number) const {
    return fmt::format("{} {}", capitalised(weighing_noun(setup_.puzzle)), number);
}

std::string Conversation::end(Ending ending, std::string last_words) {
    is_over_ = true;
    ending_ = ending;
    return last_words;
}

Json Conversation::json() const {
    return game_json(setup_, log_, ending_ == Ending::found,
                     standing_after(setup_.puzzle, log_).answer);
}

Demonstration::Demonstration(const Setup& setup, const Strategy& strategy, const Case& secret)
    : setup_(setup) {
    std::vector<Result> results;
    while (const auto weighing = strategy.next(results)) {
        // A plan may go on after the answer is plain.
        if (as_plan(strategy) != nullptr && standing_after(setup.puzzle, log_).answer) break;
        require_within(results.size() + 1, limits::weighings, "weighings");
        results.push_back(shown_by(setup.puzzle.scale, *weighing, secret));
        log_.push_back({*weighing, results.back()});
    }
    answer_ = standing_after(setup.puzzle, log_).answer.value();
}

Json Demonstration::json() const {
    return game_json(setup_, log_, true, answer_);
}

Document Demonstration::document() const {
    std::vector<std::string> steps;
    steps.reserve(log_.size());
    for (const Observation& seen : log_) {
        steps.push_back(
            fmt::format("{}: {}.", setup_.notation.text(seen.weighing), happening(seen.result)));
    }
    Document document;
    document.paragraph(fmt::format("{}. That took {}.", capitalised(setup_.notation.prose(answer_)),
                                   weighings_text(setup_.puzzle, log_.size())));
    if (!steps.empty()) document.steps(std::move(steps));
    return document.paragraph("The puzzle: " + describe(setup_));
}

Case secret_case(const Setup& setup, const std::string& text) {
    const Puzzle& puzzle = setup.puzzle;
    Case fakes = setup.notation.fakes(trim(text));
    for (Fake& fake : fakes) {
        const bool is_implied = puzzle.cases.empty() || puzzle.scale == Scale::yes_no;
        if (fake.direction == Direction::unknown && is_implied) {
            fake.direction = std::min(puzzle.direction, Direction::unknown);
        }
    }
    if (AnswerKey(puzzle).place_of(fakes)) return fakes;
    throw Error(
        fmt::format("{} {} is not a case of this puzzle; give its fakes with signs, as in 3+",
                    mention(option::secret), in_quotes(text)));
}

std::unique_ptr<Conversation> challenge(const Setup& setup,
                                        const std::optional<std::string>& secret) {
    if (setup.puzzle.planned) {
        throw Error(
            fmt::format("a plan is made before any result is seen; give it to {}, or add {}",
                        mention_verb("weigh check"), mention(option::guide)));
    }
    return std::make_unique<Challenge>(
        setup, secret ? std::optional(secret_case(setup, *secret)) : std::nullopt);
}

std::unique_ptr<Conversation> guide(const Setup& setup, std::shared_ptr<const Strategy> strategy,
                                    std::uint64_t weighings) {
    return std::make_unique<Guide>(setup, std::move(strategy), weighings);
}

}  // namespace coinwise::weigh
