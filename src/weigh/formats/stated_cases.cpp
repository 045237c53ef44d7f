// Cases as people state them: the lines of a list with their labels, and one by itself.
#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

std::string_view label_of(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon == std::string_view::npos ? "" : trim(line.substr(colon + 1));
}

ListedCase listed_case(std::string_view line, const Notation& notation, const Setup& setup,
                       Direction unsigned_means) {
    std::string fakes = plain_punctuation(line.substr(0, line.find(':')));
    if (notation.names().empty() && !opens_with_weights(fakes)) {
        fakes = without_thousands(fakes, setup.puzzle.coins);
    }
    ListedCase listed{notation.fakes(trim(fakes)), std::string(label_of(line))};
    if (has_weights(listed.fakes)) require_weight_each(setup.puzzle, listed.fakes.size());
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

/// The list replaces these options, so they may stand beside it only where they agree with it.
void require_agreement(const PuzzleOptions& options, const Puzzle& puzzle, const Case& fakes) {
    const auto require = [&](bool holds, const Option& row, std::string_view because) {
        if (holds || !options.has(row)) return;
        refuse_together(true, mention(row, trim(options.find(row)->text)), "the listed cases",
                        because);
    };
    require(!has_weights(fakes), option::fakes, "this one has weights");
    const auto light = static_cast<std::size_t>(size_of(coins_in({&fakes, 1}, Direction::lighter)));
    require(
        fakes.size() >= puzzle.fakes && fakes.size() <= puzzle.most_fakes.value_or(puzzle.fakes),
        option::fakes, "this one has another number of fakes");
    require(has_weights(fakes) || allows_signs(puzzle.direction, fakes.size() - light, light),
            option::direction, "this one has other signs");
    require(puzzle.goal == Goal::both, option::goal, "their labels say what must be named");
}

/// Labels that are one but for capitals, spaces or a full stop would be taken for two answers.
/// Those of a letter or two, such as "Aa" and "AA", are meant to differ.
void refuse_near_labels(const std::vector<Sourced>& cases) {
    std::map<std::string, std::string_view> spellings;
    for (const Sourced& line : cases) {
        const std::string_view label = label_of(line.text);
        const std::string plain = lower_case(plain_punctuation(label));
        const auto words =
            split(std::string_view(plain).substr(0, plain.find_last_not_of('.') + 1));
        const std::string key = join({words.begin(), words.end()}, " ");
        const std::string_view first = spellings.emplace(key, label).first->second;
        if (first == label || key.size() <= 2) continue;
        fail_at(line.file, line.line,
                fmt::format("the labels {} and {} would be two answers; spell them alike, or set "
                            "them further apart",
                            in_quotes(first), in_quotes(label)));
    }
}

}  // namespace

void PuzzleOptions::open_cases(const Opener& open) {
    const auto named = values.extract(std::string(option::cases.name));
    if (!named) return;
    blaming(option::cases.name, [&] {
        TextReader text(named.mapped().locating([&] {
            if (!cases.empty()) {
                throw Error("cases are listed here and in a file too; keep one list");
            }
            if (!open) {
                throw Error("a file of cases cannot be opened here; give them as case: lines");
            }
            return open(named.mapped().text);
        }));
        LineReader lines(text);
        while (const auto line = lines.next()) {
            const std::string_view raw = uncommented(*line, lines);
            if (trim(raw).empty()) continue;
            if (raw.find(':') != std::string_view::npos) refuse_hash_in_word(*line, lines);
            add_case({std::string(trim(raw)), text.name(), lines.number(), option::cases.name},
                     line->substr(raw.size()));
        }
        if (cases.empty()) fail_at(text.name(), 0, "it lists no case; write one a line, as in 3+");
        refuse_near_labels(cases);
    });
}

void PuzzleOptions::add_case(Sourced listed, std::string_view comment) {
    listed.locating([&] {
        require_within(cases.size() + 1, limits::listed_cases, "listed cases");
        if (listed.text.find(':') == std::string::npos) return;
        // "#a", "# a" and "# 12" are tags, and "# a remark" is none.
        const std::string_view words = trim(comment.substr(comment.empty() ? 0 : 1));
        const bool is_tag = !words.empty() && (words.data() == comment.data() + 1 ||
                                               words.size() == 1 || is_digits(words));
        const std::string tail = is_tag ? " " + std::string(trim(comment)) : "";
        const std::string label(label_of(listed.text));
        const std::string& first =
            label_tails.emplace(label, label.empty() ? "" : tail).first->second;
        if (first == tail) return;
        throw Error(fmt::format(
            "{} and {} read as one label, since # starts a comment; leave it out of a label, or "
            "put a space and some words after it",
            in_quotes(trim(label + first)), in_quotes(trim(label + tail))));
    });
    cases.push_back(std::move(listed));
}

std::vector<ListedCase> listed_cases(const PuzzleOptions& options, const Setup& setup) {
    const Notation by_number;
    const Notation by_name(setup.notation.names());
    const bool is_implied =
        options.has(option::direction) || !instrument_of(setup.puzzle.scale).tells_direction;
    const Direction unsigned_means =
        is_implied ? std::min(setup.puzzle.direction, Direction::unknown) : Direction::unknown;
    std::vector<ListedCase> cases;
    std::map<std::string, std::uint64_t> lines;
    for (const Sourced& line : options.cases) {
        const Notation& notation = line.is_by_number ? by_number : by_name;
        line.locating([&] {
            ListedCase listed = listed_case(line.text, notation, setup, unsigned_means);
            require_agreement(options, setup.puzzle, listed.fakes);
            const auto [first, is_new] =
                lines.emplace(to_string(listed.fakes) + ":" + listed.label, line.line);
            if (!is_new) {
                throw Error(fmt::format(
                    "the case {} is listed twice{}; keep one", notation.text(listed.fakes),
                    line.line > 0 ? fmt::format(", first on line {}", first->second) : ""));
            }
            cases.push_back(std::move(listed));
        });
    }
    return cases;
}

Case read_case(const Puzzle& puzzle, const Notation& notation, std::string_view text) {
    const bool is_implied = puzzle.cases.empty() || !instrument_of(puzzle.scale).tells_direction;
    Case fakes = notation.fakes(trim(plain_punctuation(text)));
    for (Fake& fake : fakes) {
        if (fake.direction == Direction::unknown && is_implied) {
            fake.direction = std::min(puzzle.direction, Direction::unknown);
        }
    }
    return fakes;
}

}  // namespace coinwise::weigh
