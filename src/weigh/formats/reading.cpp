// The public readers that judge nothing: of puzzles, of logs, and of a teacher's problems, which
// stand one to a line as for `weigh solve`.
#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "coinwise/weigh_classroom.hpp"
#include "coinwise/weigh_files.hpp"
#include "text/text_reader.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/formats/text_file.hpp"

namespace coinwise::weigh {
namespace {

Setup adopted(Setup setup, Contents& contents) {
    contents.puzzle = setup.puzzle;
    contents.names = setup.notation.names();
    return setup;
}

/// As a shell splits them, but with a word processor's quotes too.
std::vector<std::string> shell_words(std::string_view line) {
    std::string text = plain_punctuation(line);
    for (const char* quote : {"“", "”", "„"}) text = replace_all(std::move(text), quote, "\"");
    for (const char* quote : {"‘", "’"}) text = replace_all(std::move(text), quote, "'");
    std::vector<std::string> words;
    char quote = 0;
    bool is_in_word = false;
    for (const char c : text) {
        if (quote == 0 && (c == ' ' || c == '\t')) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) words.emplace_back();
        if (quote == 0 && (c == '"' || c == '\'')) {
            quote = c;
        } else if (c == quote) {
            quote = 0;
        } else {
            words.back() += c;
        }
    }
    if (quote != 0) throw Error(fmt::format("a {} is not closed; add the other", quote));
    return words;
}

/// One dash will do, since a word processor makes one of two.
Option problem_option(std::string_view word) {
    const std::string_view name = word.substr(word.starts_with("--") ? 2 : 1);
    if (const Option* known = puzzle_option(name)) return *known;
    for (const Option& one :
         std::array<Option, 3>{option::within, option::opening, option::minimise}) {
        if (one.name == name) return one;
    }
    throw Error(in_quotes(word) +
                " is not an option of a problem; give puzzle options, --within, --opening or "
                "--minimise");
}

Settings options_on(std::string_view line) {
    const std::vector<std::string> words = shell_words(line);
    auto word = words.begin();
    for (const std::string_view lead : {"coinwise", "weigh", "solve"}) {
        if (word != words.end() && *word == lead) ++word;
    }
    Settings given;
    for (; word != words.end(); ++word) {
        if (!word->starts_with('-')) {
            if (given.emplace(option::coins.name, *word).second) continue;
            throw Error(in_quotes(*word) +
                        " is one word too many; write a puzzle as in 12 --direction unknown");
        }
        const std::size_t equals = word->find('=');
        const Option named = problem_option(word->substr(0, equals));
        std::string value = equals == std::string::npos ? "yes" : word->substr(equals + 1);
        if (equals == std::string::npos && !named.is_flag()) {
            ++word;
            if (word == words.end() || word->starts_with("--")) {
                throw Error(
                    fmt::format("--{0} has no value; write --{0} {1}", named.name, named.value));
            }
            value = *word;
        }
        if (!given.emplace(named.name, std::move(value)).second) {
            throw Error(fmt::format("--{} is given twice; keep one", named.name));
        }
    }
    return given;
}

Problem problem_of(Settings given, const Opener& open) {
    const auto take = [&](const auto& asked) {
        const auto node = given.extract(std::string(asked.name));
        return node ? std::optional(asked.parse(node.mapped(), mention(asked))) : std::nullopt;
    };
    const auto within = take(option::within);
    const auto minimise = take(option::minimise);
    const auto opening = take(option::opening);
    const Setup setup = make_setup(options_from(given, open));
    return {setup.puzzle, setup.notation.names(), within,
            opening ? std::optional(read_weighing(setup, *opening)) : std::nullopt,
            minimise.value_or(Minimise::worst)};
}

/// The line is typed as a command wherever it is read, and a fault in it lies with no field.
std::string as_on_a_line(const std::string& message) {
    return spelled(message, as_typed);
}

}  // namespace

std::string to_string(const Weighing& weighing, const Names& names) {
    return Notation(names).text(weighing);
}

Weighing parse_weighing(std::string_view text, const Puzzle& puzzle, const Names& names) {
    return read_weighing(make_setup(puzzle, names), text);
}

Contents puzzle_from(const Settings& settings, const Opener& open) {
    Setup setup = make_setup(options_from(settings, open));
    return {std::move(setup.puzzle), setup.notation.names()};
}

Settings read_settings(Input input) {
    TextReader text(std::move(input));
    const PuzzleOptions options =
        looks_like_json(text) ? JsonFile(text).options() : TextFile(text).options();
    Settings settings;
    for (const auto& [name, value] : options.values) settings.emplace(name, value.text);
    return settings;
}

Contents read_puzzle(Input input, const ReadOptions& options) {
    Contents contents;
    TextReader text(keeping_warnings(std::move(input), contents.warnings));
    const SetupMaker make(options);
    if (looks_like_json(text)) {
        adopted(make(JsonFile(text).options()), contents);
        return contents;
    }
    TextFile file(text);
    if (file.is_part() && (options.puzzle || !options.settings.empty())) {
        throw Error("a part fixes its own puzzle; leave out the puzzle options");
    }
    const Setup setup = adopted(make(file.options()), contents);
    contents.part = file.part(setup);
    file.require_strategy_or_end(setup);
    return contents;
}

Contents read_log(Input input, const ReadOptions& options) {
    Contents contents;
    TextReader text(keeping_warnings(std::move(input), contents.warnings));
    TextFile file(text);
    file.read_log(adopted(SetupMaker(options)(file.options()), contents), contents);
    return contents;
}

Contents read_log(Input input, const std::optional<Puzzle>& puzzle, const Names& names) {
    return read_log(std::move(input), ReadOptions{puzzle, names});
}

std::vector<Problem> read_problems(Input input, std::vector<std::string>* warnings,
                                   const Opener& open) {
    TextReader text(warnings == nullptr ? std::move(input)
                                        : keeping_warnings(std::move(input), *warnings));
    const Opener open_cases = beside(text.name(), open);
    std::vector<Problem> problems;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const std::string_view content = without_bullet(trim(uncommented(*line, lines)));
        if (content.empty()) continue;
        problems.push_back(locating(lines.name(), lines.number(), [&] {
            require_within(problems.size() + 1, limits::sheet_problems, "problems on a sheet");
            return rewording(as_on_a_line,
                             [&] { return problem_of(options_on(content), open_cases); });
        }));
    }
    if (problems.empty()) {
        fail_at(text.name(), 0,
                "it holds no puzzle; write one a line, as in 12 --direction unknown");
    }
    return problems;
}

}  // namespace coinwise::weigh
