// The puzzle in words, and phrases that several reports share.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// The number that a row's sentence is about; 0 for a row that has no sentence of its own.
std::uint64_t count_in(const auto& value) {
    if constexpr (std::is_convertible_v<decltype(value), std::optional<std::uint64_t>>) {
        return std::optional<std::uint64_t>(value).value_or(0);
    }
    return 0;
}

std::string describe_weights(const std::vector<Weight>& weights) {
    std::map<Weight, std::uint64_t> coins;
    for (const Weight weight : weights) ++coins[weight];
    if (coins.size() == 1) {
        return (weights.size() == 1 ? "It weighs " : "Each weighs ") + to_string(weights[0]) + ".";
    }
    const bool all_differ = coins.size() == weights.size();
    std::vector<std::string> parts;
    for (const auto& [weight, count] : coins) {
        const std::string subject = in_letters(count) + (count == 1 ? " weighs " : " weigh ");
        parts.push_back((all_differ ? "" : subject) + to_string(weight));
    }
    return all_differ ? "They look alike, but weigh " + in_words(parts) + " in some order."
                      : "They look alike, but " + in_words(parts) + ".";
}

/// "At most two are fake". Of bags, "one is fake" would seem to be about a coin.
std::string how_many_are_fake(const Puzzle& puzzle) {
    const bool skips_odd = puzzle.direction == Direction::opposite;
    const std::uint64_t fewest = puzzle.fakes + (skips_odd ? puzzle.fakes % 2 : 0);
    const std::uint64_t most = widest_case(puzzle);
    const bool has_bags = puzzle.bag_size > 1;
    if (fewest == 0 && most == puzzle.coins) {
        return std::string(most == 1 ? "It may " : "Any of them may ") +
               (has_bags ? "be full of fakes" : "be fake");
    }
    std::string count = in_letters(most);
    if (most == 0) {
        count = puzzle.coins == 1 ? "it" : "none";
    } else if (fewest == puzzle.coins) {
        count = std::array{"it", "both", "all"}[std::min<std::uint64_t>(most, 3) - 1];
    } else if (fewest == 0) {
        count = "at most " + count;
    } else if (fewest + 1 == most) {
        count = fmt::format("either {} or {}", in_letters(fewest), count);
    } else if (fewest < most) {
        count = fmt::format("from {} to {}", in_letters(fewest), count);
    } else if (is_digits(count)) {
        count = "exactly " + count;
    }
    return fmt::format("{} {} {}{}", capitalised(count), most > 1 ? "are" : "is",
                       most == 0 && puzzle.coins == 1 ? "not " : "",
                       has_bags ? "full of fakes" : "fake");
}

std::string describe_fakes(const Puzzle& puzzle) {
    if (!puzzle.weights.empty()) return describe_weights(puzzle.weights);
    const std::string count = how_many_are_fake(puzzle);
    const std::uint64_t most = widest_case(puzzle);
    if (most == 0 || !instrument_of(puzzle.scale).tells_direction) return count + ".";
    const bool is_known = puzzle.direction < Direction::unknown;
    const bool has_bags = puzzle.bag_size > 1;
    if (most == 1 && !has_bags) {
        return fmt::format(
            "{}{} {} than a true coin.", count, puzzle.fakes == 1 ? ", and" : "; a fake is",
            is_known ? option::direction.word(puzzle.direction) : "either heavier or lighter");
    }
    if (most > 1 && puzzle.direction == Direction::mixed) {
        return fmt::format("{}; {} heavier or lighter than a true coin, all by the same amount.",
                           count, has_bags ? "the fakes of each bag are" : "each fake is");
    }
    if (puzzle.direction == Direction::opposite) {
        return count +
               "; half of the fakes are heavier than a true coin and half are lighter, all by the "
               "same amount.";
    }
    return fmt::format(
        "{}; the fakes weigh the same, and are {} than a true coin.", count,
        is_known ? option::direction.word(puzzle.direction) : "all heavier or all lighter");
}

/// For the goals of fakes whose direction is not known.
std::string ask_for_direction(const Puzzle& puzzle) {
    const bool is_one = widest_case(puzzle) == 1;
    std::string_view who = is_one ? "it is" : "they are";
    if (!is_one && puzzle.direction > Direction::unknown) who = "each is";
    const std::string way = fmt::format("whether {} heavier or lighter.", who);
    if (puzzle.goal == Goal::direction) {
        return (puzzle.fakes == 0 ? "Say only whether any is fake, and if so " : "Say only ") + way;
    }
    std::string which = is_one ? "Say which is fake" : "Say which are fake";
    if (puzzle.coins == 1) which = "Say whether it is fake";
    if (puzzle.goal == Goal::coins) return which + "; you need not say " + way;
    return (puzzle.fakes == puzzle.coins ? "Say " : which + ", and ") + way;
}

std::string describe_goal(const Puzzle& puzzle) {
    switch (puzzle.goal) {
        case Goal::count: return "Say only how many are fake.";
        case Goal::any: return "Say only whether there is a fake.";
        case Goal::one_fake: return "Name any one that is fake.";
        case Goal::one_genuine: return "Name any one that is genuine.";
        case Goal::heaviest: return "Name a coin of the greatest weight.";
        case Goal::lightest: return "Name a coin of the least weight.";
        default: break;
    }
    if (widest_case(puzzle) == 0 || puzzle.weights.size() == 1) return "";
    if (!puzzle.weights.empty()) return "Find the weight of each.";
    if (puzzle.direction >= Direction::unknown) return ask_for_direction(puzzle);
    if (puzzle.goal != Goal::direction) return "";
    return puzzle.fakes == 0 ? "Say only whether there is a fake." : ask_for_direction(puzzle);
}

}  // namespace

std::string in_letters(std::uint64_t count) {
    constexpr std::string_view words =
        "no one two three four five six seven eight nine ten eleven twelve";
    return count > 12 ? with_commas(count)
                      : std::string(nth_word(words, static_cast<std::size_t>(count)));
}

std::string describe(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    std::vector<std::string> sentences = {counted(puzzle.coins, "coin") + "."};
    if (puzzle.bag_size > 1) {
        sentences = {counted(puzzle.coins, "bag") + " of " +
                     counted(puzzle.bag_size, "identical coin") + "."};
    }
    const auto add = [&](bool applies, std::string_view sentence) {
        if (applies && !sentence.empty()) sentences.emplace_back(sentence);
    };
    add(puzzle.cases.empty(), describe_fakes(puzzle));
    add(puzzle.cases.empty() && !puzzle.claim, describe_goal(puzzle));
    const std::uint64_t listed = puzzle.cases.empty() ? 0 : count_cases(puzzle);
    add(listed == 1, "Only one case is listed.");
    add(listed > 1, fmt::format("One of the {} listed cases holds.", with_commas(listed)));
    add(true, words_of(puzzle.scale).description);
    add(allows_unequal_pans(puzzle) && puzzle.pan_capacity != 1U && puzzle.coins > 2,
        "The pans may hold different numbers of coins.");
    option::for_each_row([&](const auto& row) {
        const std::uint64_t count = count_in(puzzle.*row.member);
        if (count == 0 || row.if_one.empty()) return;
        if (row.name == option::adjacent.name && widest_case(puzzle) < 2) return;
        sentences.push_back(fmt::format(
            fmt::runtime(count == 1 ? row.if_one : row.if_more),
            fmt::arg("count", in_letters(count)),
            fmt::arg("spares",
                     setup.notation.listed({{puzzle.coins + 1, puzzle.coins + puzzle.spare}})),
            fmt::arg("step", weighing_noun(puzzle)),
            fmt::arg("holds", words_of(puzzle.scale).holds)));
    });
    if (puzzle.claim) {
        add(true, fmt::format("You know that {}{}, and must prove it to someone who does not.",
                              setup.notation.prose(*puzzle.claim),
                              has_weights(puzzle) && puzzle.coins > 1 ? ", in that order" : ""));
        add(puzzle.lies > 0 && !puzzle.planned, "The proof is planned before it starts.");
    }
    return join(sentences, " ");
}

std::string describe(const Puzzle& puzzle, const Names& names) {
    return describe(make_setup(puzzle, names));
}

std::string statement_of(const Setup& setup) {
    const auto cases = mapped(setup.puzzle.cases, [&](const ListedCase& listed) {
        const bool has_answer = !listed.label.empty() && !setup.puzzle.claim;
        return setup.notation.prose(listed.fakes) +
               (has_answer ? " (answer: " + listed.label + ")" : "");
    });
    return describe(setup) + (cases.empty() ? "" : " The cases: " + join(cases, "; ") + ".");
}

std::string inseparable_sentence(const Setup& setup, const std::vector<Case>& cases) {
    if (cases.size() == 2) {
        return fmt::format("No {} can tell {}.", weighing_noun(setup.puzzle),
                           whether(setup.notation, cases[0], cases[1]));
    }
    return fmt::format("No {} can tell these cases apart, and they share no answer: {}.",
                       weighing_noun(setup.puzzle), join(clauses_for(setup.notation, cases), "; "));
}

std::string average_text(const Average& average) {
    if (average.weighings % average.cases == 0) return to_string(average);
    const std::uint64_t hundredths = (200 * average.weighings / average.cases + 1) / 2;
    return fmt::format("{} ({}{}.{:02})", to_string(average),
                       100 * average.weighings % average.cases == 0 ? "" : "about ",
                       hundredths / 100, hundredths % 100);
}

std::string happening(Result result) {
    constexpr std::array clauses = {"the left pan goes down", "the right pan goes down",
                                    "the pans balance", "the test says yes", "the test says no"};
    return excess_of(result) ? "the scale reads " + to_string(result)
                             : clauses.at(index_of(result));
}

}  // namespace coinwise::weigh
