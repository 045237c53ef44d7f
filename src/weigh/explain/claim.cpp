// Why the results of a plan prove a claim: what each of them tells a sceptic.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/solve/remaining.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::size_t most_spelled_rivals = 6;

/// The values of the fakes in each class, if all the cases agree on them.
std::vector<std::optional<Fakes>> contents_of_classes(const Remaining& remaining) {
    std::vector<std::optional<Fakes>> agreed;
    for (const CaseKind& kind : remaining.kinds()) {
        std::vector<Fakes> contents(remaining.suspects().classes.size());
        for (const char32_t fake : kind.fakes) {
            contents[class_of(fake)] += fake_in(0, value_of(fake));
        }
        if (agreed.empty()) agreed.assign(contents.begin(), contents.end());
        for (std::size_t index = 0; index < contents.size(); ++index) {
            if (agreed[index] != contents[index]) agreed[index].reset();
        }
    }
    return agreed;
}

/// Says what has become certain, each thing once.
class Sceptic {
public:
    explicit Sceptic(const Setup& setup) : notation_(setup.notation), puzzle_(setup.puzzle) {
        puzzle_.claim.reset();
        news_in(Remaining(puzzle_, {}));
    }

    std::string after(const Observation& seen) {
        const Remaining before(puzzle_, log_);
        log_.push_back(seen);
        const Remaining left(puzzle_, log_);
        std::string words =
            fmt::format("{} of the {} cases {} that", with_commas(capped(left.count())),
                        with_commas(capped(before.count())), left.count() == 1 ? "fits" : "fit");
        words += extreme_in(before, seen) + ".";
        const std::vector<std::string> news = news_in(left);
        if (!news.empty()) return words + " So " + join(news, "; ") + ".";
        if (left.count() > most_spelled_rivals) return words;
        return words + " " +
               cases_left({puzzle_, notation_}, standing_after(puzzle_, log_, most_spelled_rivals));
    }

private:
    /// Most proofs turn on a result that is only just possible.
    std::string extreme_in(const Remaining& before, const Observation& seen) const {
        if (!has_two_pans(puzzle_)) return "";
        const Load load = load_of(before.suspects().classes, seen.weighing).load;
        Dealer dealer(before.key());
        dealer.deal(before.kinds(), load);
        std::set<std::int64_t> possible;
        std::set<std::int64_t> fitting;
        for (const Result result : dealer.results()) {
            for (const CaseKind& kind : dealer.fitting(result)) {
                const std::int64_t tilt = tilt_of(load, kind.fakes, before.key().values());
                possible.insert(tilt);
                if (result == seen.result) fitting.insert(tilt);
            }
        }
        const bool is_least = *fitting.rbegin() == *possible.begin();
        if (is_least == (*fitting.begin() == *possible.rbegin())) return "";
        return fmt::format(
            ", since it needs the left pan as {} as it can be, compared with the right",
            is_least ? "light" : "heavy");
    }

    std::vector<std::string> news_in(const Remaining& remaining) {
        const Suspects& suspects = remaining.suspects();
        const std::vector<std::optional<Fakes>> contents = contents_of_classes(remaining);
        std::map<std::size_t, Pan> by_value;
        std::vector<std::string> mixed;
        for (std::size_t index = 0; index < contents.size(); ++index) {
            if (!contents[index]) continue;
            const Fakes& values = *contents[index];
            const Pan& coins = suspects.classes[index];
            if (values.size() == size_of(coins) && values.front() == values.back()) {
                pour(coins, by_value[values.front()]);
            } else if (std::string fact = mixture(remaining.key().values(), coins, values);
                       said_.insert(fact).second) {
                mixed.push_back(std::move(fact));
            }
        }
        std::vector<std::string> news;
        const auto add = [&](Pan coins, const std::string& one, const std::string& many) {
            coins = tidied(std::move(coins));
            extract(coins, known_);
            if (coins.empty()) return;
            news.push_back(notation_.subject(coins) + " " + (size_of(coins) == 1 ? one : many));
            pour(coins, known_);
            known_ = tidied(std::move(known_));
        };
        for (const auto& [value, coins] : by_value) {
            const std::string word = word_for(remaining.key().values(), value);
            const bool is_weight = value >= Values::lightest;
            add(coins, (is_weight ? "weighs " : "is ") + word,
                (is_weight ? "each weigh " : "are ") + word);
        }
        add(genuine_coins(puzzle_, suspects.classes), "is genuine", "are genuine");
        news.insert(news.end(), mixed.begin(), mixed.end());
        return news;
    }

    std::string word_for(const Values& values, std::size_t value) const {
        if (value >= Values::lightest) return to_string(values.given_to(1, value).weight);
        if (!instrument_of(puzzle_.scale).tells_direction) return "fake";
        return value == Values::heavy ? "heavy" : "light";
    }

    /// Of coins that are not all alike.
    std::string mixture(const Values& values, const Pan& coins, const Fakes& contents) const {
        std::vector<std::string> words;
        if (contents.front() >= Values::lightest) {
            for (const char32_t value : contents) words.push_back(word_for(values, value));
            return fmt::format("{} weigh {} in some order", notation_.subject(coins),
                               in_words(words));
        }
        for (const char32_t value : std::set(contents.begin(), contents.end())) {
            const auto count = std::count(contents.begin(), contents.end(), value);
            words.push_back(fmt::format("{} {} {}", in_letters(count), count == 1 ? "is" : "are",
                                        word_for(values, value)));
        }
        return fmt::format("of {}, just {}", notation_.subject(coins), in_words(words));
    }

    const Notation& notation_;
    Puzzle puzzle_;
    Log log_;
    Pan known_;
    std::set<std::string> said_;
};

/// " (1 + 2 against 3)".
std::string sums_in(const Case& claim, const Weighing& weighing) {
    if (!has_weights(claim)) return "";
    const auto sum_of = [&](const Pan& pan) {
        std::vector<std::string> weights;
        for (const Run& run : pan) {
            for (Coin coin = run.first; coin <= run.last; ++coin) {
                weights.push_back(to_string(claim[static_cast<std::size_t>(coin - 1)].weight));
            }
        }
        return join(weights, " + ");
    };
    return fmt::format(" ({} against {})", sum_of(weighing.left), sum_of(weighing.right));
}

}  // namespace

Log honest_log(const Puzzle& puzzle, const Strategy& strategy, const Case& fakes) {
    Log log;
    std::vector<Result> results;
    while (const auto weighing = strategy.next(results)) {
        results.push_back(shown_by(puzzle.scale, *weighing, fakes));
        log.push_back({*weighing, results.back()});
    }
    return log;
}

Document claim_document(const Setup& setup, const Strategy& strategy) {
    const Puzzle& puzzle = setup.puzzle;
    Sceptic sceptic(setup);
    std::vector<std::string> steps;
    for (const Observation& seen : honest_log(puzzle, strategy, puzzle.claim.value())) {
        steps.push_back(fmt::format("{}: {}{}.", brief(setup.notation, seen.weighing),
                                    happening(seen.result), sums_in(*puzzle.claim, seen.weighing)));
        if (puzzle.lies == 0) steps.back() += " " + sceptic.after(seen);
    }
    if (steps.empty()) return {};
    Document document;
    document.heading("The proof of the claim").steps(std::move(steps));
    if (puzzle.lies == 0) return document;
    return document.paragraph(fmt::format(
        "Every other case would change at least {} of these results. So whichever the scale lies "
        "about, what it shows fits no other case.",
        2 * puzzle.lies + 1));
}

}  // namespace coinwise::weigh
