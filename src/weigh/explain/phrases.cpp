#include "weigh/explain/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

std::string describe_fakes(const Puzzle& puzzle) {
    const std::uint64_t most = widest_case(puzzle);
    if (most == 0) return "None is fake.";
    std::string count = most == 1 ? "One is" : fmt::format("{} are", most);
    if (puzzle.fakes < most) {
        count = puzzle.fakes == 0 ? "At most " + lower_case(count)
                                  : fmt::format("From {} to {}", puzzle.fakes, count);
    }
    if (puzzle.scale == Scale::yes_no) return count + " fake.";
    const bool is_known = puzzle.direction < Direction::unknown;
    const std::string_view genuine = puzzle.bag_size > 1 ? "a true one" : "a true coin";
    if (most == 1) {
        return fmt::format("{} fake, and {} than {}.", count,
                           is_known ? word_for(puzzle.direction) : "either heavier or lighter",
                           genuine);
    }
    if (puzzle.direction > Direction::unknown) {
        return fmt::format("{} fake; {} than {}, all by the same amount.", count,
                           puzzle.direction == Direction::mixed
                               ? "each is heavier or lighter"
                               : "half are heavier and half lighter",
                           genuine);
    }
    return fmt::format("{} fake; they weigh the same, and are {} than {}.", count,
                       is_known ? word_for(puzzle.direction) : "all heavier or all lighter",
                       genuine);
}

std::string_view describe_goal(const Puzzle& puzzle) {
    const bool is_known = puzzle.direction < Direction::unknown;
    switch (puzzle.goal) {
        case Goal::direction:
            return is_known && puzzle.fakes == 0 ? "Say only whether there is a fake."
                                                 : "Say only whether heavier or lighter.";
        case Goal::count: return "Say only how many are fake.";
        case Goal::any: return "Say only whether there is a fake.";
        case Goal::one_fake: return "Name any one that is fake.";
        case Goal::one_genuine: return "Name any one that is genuine.";
        case Goal::coins:
            return is_known ? "" : "Say which is fake; heavier or lighter need not be said.";
        case Goal::both: break;
    }
    return is_known ? "" : "Say which is fake, and whether heavier or lighter.";
}

bool shows_signs(const Puzzle& puzzle) {
    if (puzzle.scale == Scale::yes_no) return false;
    if (puzzle.cases.empty()) {
        return puzzle.direction >= Direction::unknown && puzzle.goal == Goal::both;
    }
    return std::any_of(puzzle.cases.begin(), puzzle.cases.end(),
                       [](const ListedCase& listed) { return listed.label.empty(); });
}

std::string key_to_signs(const Puzzle& puzzle) {
    return shows_signs(puzzle) ? " In an answer, + is heavy and - is light." : "";
}

std::string suspects_text(const Puzzle& puzzle) {
    return counted(puzzle.coins, puzzle.bag_size > 1 ? "bag" : "coin");
}

std::string_view key_to_one_pan(const Puzzle& puzzle) {
    if (puzzle.scale == Scale::yes_no) {
        return R"("yes" means that a fake is among the coins tested.)";
    }
    return most_fakes_that_are(Direction::lighter, puzzle) == 0
               ? "A reading is the number of fake coins on the pan."
               : "A reading is the heavy coins on the pan, less the light ones.";
}

std::string blank_task(const Puzzle& puzzle, Shown shown) {
    const std::string noun = weighing_noun(puzzle);
    return (shown == Shown::opening ? "The first " + noun + " is given. " : "") +
           "Write in the coins for each " + (has_two_pans(puzzle) ? "pan" : noun);
}

}  // namespace

std::string describe(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    std::vector<std::string> sentences = {
        suspects_text(puzzle) +
        (puzzle.bag_size > 1 ? " of " + counted(puzzle.bag_size, "alike coin") : "") + "."};
    const auto add = [&](bool applies, std::string_view sentence) {
        if (applies && !sentence.empty()) sentences.emplace_back(sentence);
    };
    add(puzzle.cases.empty(), describe_fakes(puzzle));
    add(puzzle.adjacent, "The fakes have consecutive numbers.");
    add(puzzle.cases.empty(), describe_goal(puzzle));
    add(!puzzle.cases.empty(),
        fmt::format("One of {} holds.", counted(count_cases(puzzle), "listed case")));
    add(puzzle.scale == Scale::yes_no,
        "A test takes any coins, and says whether a fake is among them.");
    add(puzzle.scale == Scale::digital,
        "The scale has one pan, and shows by how many fakes it is over or under the true weight.");
    const std::string spare =
        setup.notation.text(Pan{{puzzle.coins + 1, puzzle.coins + puzzle.spare}});
    add(puzzle.spare == 1, fmt::format("One more coin, {}, is known to be true.", spare));
    add(puzzle.spare > 1,
        fmt::format("{} more coins ({}) are known to be true.", with_commas(puzzle.spare), spare));
    add(puzzle.pan_capacity.has_value(),
        fmt::format("{} at most {}.",
                    puzzle.scale == Scale::yes_no ? "A test takes" : "A pan holds",
                    counted(puzzle.pan_capacity.value_or(0), "coin")));
    add(puzzle.lies == 1, "The scale may lie once.");
    add(puzzle.lies > 1, fmt::format("The scale may lie up to {} times.", puzzle.lies));
    add(puzzle.planned, "All " + weighing_noun(puzzle) + "s are planned before the first is made.");
    return join(sentences, " ");
}

std::string page_title(const Puzzle& puzzle, std::uint64_t weighings, Shown shown) {
    if (shown != Shown::everything) return "A puzzle with " + suspects_text(puzzle);
    return suspects_text(puzzle) + " in " +
           weighings_text(puzzle, weighings, puzzle.planned ? "planned" : "");
}

std::string average_text(const Average& average) {
    if (average.weighings % average.cases == 0) return to_string(average);
    const std::uint64_t hundredths = (200 * average.weighings / average.cases + 1) / 2;
    return fmt::format("{} ({}{}.{:02})", to_string(average),
                       100 * average.weighings % average.cases == 0 ? "" : "about ",
                       hundredths / 100, hundredths % 100);
}

std::string key_to(const Puzzle& puzzle) {
    return std::string(has_two_pans(puzzle) ? R"("left" and "right" say which pan goes down.)"
                                            : key_to_one_pan(puzzle)) +
           key_to_signs(puzzle);
}

std::string key_to_decoding(const Puzzle& puzzle) {
    std::string key = "L and R say which pan goes down, and = is a balance.";
    if (puzzle.scale == Scale::yes_no) key = "Y is yes, and N is no.";
    if (puzzle.scale == Scale::digital) key = key_to_one_pan(puzzle);
    key += key_to_signs(puzzle);
    if (puzzle.lies == 0) return key;
    return key + (AnswerKey(puzzle).leaves_choice()
                      ? " The table covers the lies too."
                      : " Take the line that differs from your results in the fewest places.");
}

std::string guide_to_tree(const Puzzle& puzzle, Shown shown) {
    if (shown == Shown::everything) {
        return key_to(puzzle) + " Each " + weighing_noun(puzzle) +
               " comes with the suspects left before it.";
    }
    return blank_task(puzzle, shown) + ", and the answer at each end. " + key_to(puzzle);
}

std::string guide_to_plan(const Puzzle& puzzle, Shown shown) {
    if (shown == Shown::everything) return key_to_decoding(puzzle);
    return blank_task(puzzle, shown) + ", then the results that each answer gives. " +
           key_to_decoding(puzzle);
}

std::string letter_for(Result result) {
    return excess_of(result) ? to_string(result) : std::string(1, "LR=YN"[index_of(result)]);
}

std::string happening(Result result) {
    constexpr std::array clauses = {"the left pan goes down", "the right pan goes down",
                                    "the pans balance", "the test says yes", "the test says no"};
    return excess_of(result) ? "the scale reads " + to_string(result)
                             : clauses.at(index_of(result));
}

}  // namespace coinwise::weigh
