#include "weigh/formats/setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "text/text_reader.hpp"

namespace coinwise::weigh {
namespace {

void set_option(Setup& setup, const Option& given, std::string_view text, const std::string& what) {
    Puzzle& puzzle = setup.puzzle;
    if (given == option::coins) {
        puzzle.coins = option::coins.parse(text, option::coins.noun);
    } else if (given == option::names) {
        const auto words = split(text, " \t\n,;");
        if (words.empty()) throw Error(what + " is empty; list the names, as in \"A B C\"");
        setup.notation = Notation({words.begin(), words.end()});
    } else if (given == option::fakes) {
        const CountRange range = option::fakes.parse(text, what);
        puzzle.fakes = range.first;
        if (range.last > range.first) puzzle.most_fakes = range.last;
    } else if (given == option::direction) {
        puzzle.direction = option::direction.parse(text, what);
    } else if (given == option::goal) {
        puzzle.goal = option::goal.parse(text, what);
    } else if (given == option::scale) {
        puzzle.scale = option::scale.parse(text, what);
    } else if (given == option::bag_size) {
        puzzle.bag_size = option::bag_size.parse(text, what);
    } else if (given == option::spare) {
        puzzle.spare = option::spare.parse(text, what);
    } else if (given == option::pan_capacity && lower_case(text) != "none") {
        puzzle.pan_capacity = option::pan_capacity.parse(text, what);
    } else if (given == option::lies) {
        puzzle.lies = static_cast<unsigned>(option::lies.parse(text, what));
    } else if (given == option::planned || given == option::adjacent) {
        (given == option::planned ? puzzle.planned : puzzle.adjacent) =
            which_word("yes no true false", text, what) % 2 == 0;
    }
}

/// The names may cover the spare coins too.
void settle_count(Setup& setup) {
    const std::uint64_t named = setup.notation.names().size();
    Puzzle& puzzle = setup.puzzle;
    if (puzzle.coins == 0) puzzle.coins = named;
    if (puzzle.coins == 0) {
        throw Error(fmt::format("the number of coins is missing; give it, as in {}, or give {}",
                                mention(option::coins, "9"), mention(option::names)));
    }
    if (named > 0 && (named < puzzle.coins || named > puzzle.coins + puzzle.spare)) {
        throw Error(fmt::format("there are {} for {}; give one name for each coin",
                                counted(named, "name"), counted(puzzle.coins, "coin")));
    }
}

ListedCase listed_case(std::string_view line, const Notation& notation, const Setup& setup,
                       Direction unsigned_means) {
    const std::size_t colon = std::min(line.find(':'), line.size());
    ListedCase listed{notation.fakes(trim(plain_punctuation(line.substr(0, colon)))),
                      std::string(trim(line.substr(std::min(colon + 1, line.size()))))};
    for (Fake& fake : listed.fakes) {
        if (fake.direction == Direction::unknown) fake.direction = unsigned_means;
        if (fake.direction == Direction::unknown) {
            throw Error(
                fmt::format("coin {0} has no sign; write {0}+ if it is heavy or {0}- if light",
                            notation.text(fake.coin)));
        }
        if (fake.coin == 0 || fake.coin > setup.puzzle.coins) {
            throw Error(fmt::format("coin {} is not among the {}; mend it or give more coins",
                                    notation.text(fake.coin),
                                    counted(setup.puzzle.coins, "suspect")));
        }
    }
    // A strategy must be able to state the label and be read back.
    bool reads_as_weighing = true;
    try {
        setup.notation.weighing(listed.label);
    } catch (const Error&) {
        reads_as_weighing = false;
    }
    if (reads_as_weighing || lower_case(listed.label) == "impossible" ||
        listed.label.find_first_of("#\n\r") != std::string::npos) {
        throw Error(in_quotes(listed.label) + " has a meaning in a strategy; choose another label");
    }
    return listed;
}

void set_cases(Setup& setup, const PuzzleOptions& options) {
    const Notation& notation = options.cases_by_number ? Notation() : setup.notation;
    const bool is_implied =
        options.values.contains("direction") || setup.puzzle.scale == Scale::yes_no;
    const Direction unsigned_means =
        is_implied ? std::min(setup.puzzle.direction, Direction::unknown) : Direction::unknown;
    std::map<std::string, std::uint64_t> lines;
    for (const Sourced& line : options.cases) {
        line.locating([&] {
            ListedCase listed = listed_case(line.text, notation, setup, unsigned_means);
            const auto [first, is_new] =
                lines.emplace(to_string(listed.fakes) + ":" + listed.label, line.line);
            if (!is_new) {
                throw Error(fmt::format(
                    "the case {} is listed twice{}; keep one", notation.text(listed.fakes),
                    line.line > 0 ? fmt::format(", first on line {}", first->second) : ""));
            }
            setup.puzzle.cases.push_back(std::move(listed));
        });
    }
}

}  // namespace

bool is_puzzle_option(std::string_view name) {
    return std::any_of(option::of_puzzle.begin(), option::of_puzzle.end(),
                       [&](const Option& known) { return known.name == name; });
}

void PuzzleOptions::override_with(const PuzzleOptions& stronger) {
    for (const auto& [name, value] : stronger.values) values.insert_or_assign(name, value);
    if (stronger.values.contains("fakes") || stronger.values.contains("goal")) cases.clear();
    if (stronger.cases.empty()) return;
    cases = stronger.cases;
    cases_by_number = stronger.cases_by_number;
}

std::string_view uncommented(std::string_view line, const LineReader& lines) {
    const auto is_number_sign = [&](std::size_t at) {
        return at < line.size() - 1 && is_digit(line[at + 1]);
    };
    const std::string_view before = without_comment(line);
    if (before.size() < line.size() && is_number_sign(before.size()) &&
        (!trim(before).empty() || is_number_sign(line.find('#', before.size() + 1)))) {
        lines.fail(
            fmt::format("{} would be a comment; leave the # out of a number, or put a space after "
                        "the # of a comment",
                        in_quotes(line.substr(before.size()))));
    }
    return before;
}

void PuzzleOptions::add_case(Sourced listed, std::string_view comment, bool is_glued,
                             const TextReader& text) {
    if (const std::size_t colon = listed.text.find(':'); colon != std::string::npos) {
        const std::string label(trim(std::string_view(listed.text).substr(colon + 1)));
        std::string tail(comment.substr(0, comment.find_first_of(" \t")));
        if (!is_glued) tail = tail.size() > 1 ? " " + tail : "";
        const std::string& first = label_tails.emplace(label, tail).first->second;
        const std::string mend =
            "since # starts a comment; leave it out of a label, or put spaces around it";
        if (first != tail && !label.empty()) {
            const std::string clash =
                fmt::format("{} and {} read as one label, {}", in_quotes(label + first),
                            in_quotes(label + tail), mend);
            if (first.starts_with('#') || tail.starts_with('#')) {
                fail_at(listed.file, listed.line, clash);
            }
            text.warn(listed.line, clash);
        } else if (tail.starts_with('#')) {
            text.warn(listed.line, fmt::format("{} is read as {}, {}", in_quotes(label + tail),
                                               in_quotes(label), mend));
        }
    }
    listed.locating(
        [&] { require_within(cases.size() + 1, limits::listed_cases, "listed cases"); });
    cases.push_back(std::move(listed));
}

void PuzzleOptions::read_cases(TextReader& text) {
    cases.clear();
    label_tails.clear();
    cases_by_number = false;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const std::string_view raw = uncommented(*line, lines);
        const std::string_view content = trim(raw);
        if (content.empty()) continue;
        add_case({std::string(content), text.name(), lines.number(), option::cases.name},
                 line->substr(raw.size()), raw.ends_with(content), text);
    }
    if (cases.empty()) {
        fail_at(text.name(), 0, "it lists no case; write one a line, as in 3+");
    }
}

Setup make_setup(const PuzzleOptions& options) {
    Setup setup;
    for (const Option& known : option::of_puzzle) {
        const auto found = options.values.find(known.name);
        if (found == options.values.end()) continue;
        const Sourced& value = found->second;
        const auto set = [&](const std::string& what) {
            set_option(setup, known, trim(plain_punctuation(value.text)), what);
        };
        if (value.file.empty() && value.line == 0) {
            blaming(known.name, [&] { set(mention(known)); });
        } else {
            value.locating([&] { set(std::string(known.name)); });
        }
    }
    if (options.doubt && setup.puzzle.coins == 0 && setup.notation.names().empty()) {
        fail_at(options.doubt->file, options.doubt->line, options.doubt->text);
    }
    settle_count(setup);
    set_cases(setup, options);
    validate(setup.puzzle);
    setup.notation.suit(setup.puzzle);
    return setup;
}

Setup make_setup(Puzzle puzzle, std::vector<std::string> names) {
    Setup setup{std::move(puzzle), Notation(std::move(names))};
    validate(setup.puzzle);
    settle_count(setup);
    setup.notation.suit(setup.puzzle);
    return setup;
}

std::string option_lines(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    std::string lines;
    const auto add = [&](bool is_needed, std::string_view name, const auto& value) {
        if (is_needed) lines += fmt::format("{}: {}\n", name, value);
    };
    const bool is_counted = puzzle.cases.empty();
    add(true, option::coins.name, puzzle.coins);
    add(!setup.notation.names().empty(), option::names.name, join(setup.notation.names(), " "));
    add(is_counted && fakes_text(puzzle) != "1", option::fakes.name, fakes_text(puzzle));
    add(is_counted && puzzle.scale != Scale::yes_no, option::direction.name,
        word_for(puzzle.direction));
    add(is_counted && puzzle.goal != Goal::both, option::goal.name, word_for(puzzle.goal));
    add(puzzle.adjacent, option::adjacent.name, "yes");
    add(puzzle.scale != Scale::balance, option::scale.name, option::scale.word(puzzle.scale));
    add(puzzle.bag_size > 1, option::bag_size.name, puzzle.bag_size);
    add(puzzle.spare > 0, option::spare.name, puzzle.spare);
    add(puzzle.pan_capacity.has_value(), option::pan_capacity.name,
        puzzle.pan_capacity.value_or(0));
    add(puzzle.lies > 0, option::lies.name, puzzle.lies);
    add(puzzle.planned, option::planned.name, "yes");
    for (const ListedCase& listed : puzzle.cases) {
        add(true, "case",
            setup.notation.text(listed.fakes) + (listed.label.empty() ? "" : ": " + listed.label));
    }
    return lines;
}

unsigned format_version_for(const Puzzle& puzzle) {
    return is_classic(puzzle) ? 1 : newest_format;
}

std::string_view word_for(Direction direction) {
    return option::direction.word(direction);
}

std::string_view word_for(Goal goal) {
    return option::goal.word(goal);
}

std::string fakes_text(const Puzzle& puzzle) {
    const std::uint64_t most = puzzle.most_fakes.value_or(puzzle.fakes);
    return most == puzzle.fakes ? std::to_string(most) : fmt::format("{}..{}", puzzle.fakes, most);
}

}  // namespace coinwise::weigh
