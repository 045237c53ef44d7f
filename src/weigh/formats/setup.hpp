// Puzzle options as text. A request, a file's opening lines and JSON all gather them here,
// so that each is read in one way only.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "text/text_reader.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/options.hpp"

namespace coinwise::weigh {

bool is_puzzle_option(std::string_view name);

/// `line` before its comment. Fails where "#2" may well mean coin 2.
std::string_view uncommented(std::string_view line, const LineReader& lines);

/// Text with the place that it came from. Given as an option, it has no file and no line.
struct Sourced {
    std::string text;
    std::string file;
    std::uint64_t line = 0;
    std::string_view blamed{};  // the option that named the file, if it is not the verb's own input

    /// Calls `read`, and puts this place before the message of any Error.
    template <class Read>
    auto locating(Read read) const {
        const auto located = [&] { return coinwise::locating(file, line, read); };
        return blamed.empty() ? located() : blaming(blamed, located);
    }
};

struct PuzzleOptions {
    std::map<std::string, Sourced, std::less<>> values;  // "cases" is a path for the host to read
    std::vector<Sourced> cases;                          // each "CASE" or "CASE: LABEL"
    bool cases_by_number = false;                        // even if the coins have names

    /// Why a file's options may have ended early; said in place of "the number of coins is
    /// missing".
    std::optional<Sourced> doubt;

    void override_with(const PuzzleOptions& stronger);
    void read_cases(TextReader& text);

    /// `comment` followed the case, from its #; `is_glued` if with no space between. Fails if it
    /// is plainly the part of a label that sets it apart from another.
    void add_case(Sourced listed, std::string_view comment, bool is_glued, const TextReader& text);

    std::map<std::string, std::string> label_tails{};  // "#A" for the first "Team#A"
};

/// A valid puzzle, and how its coins are written.
struct Setup {
    Puzzle puzzle;
    Notation notation;
};

Setup make_setup(const PuzzleOptions& options);
Setup make_setup(Puzzle puzzle, std::vector<std::string> names);

/// The "name: value" lines that make_setup turns back into the same setup.
std::string option_lines(const Setup& setup);

/// A saved file has the oldest format that can hold its puzzle.
inline constexpr unsigned newest_format = 2;
unsigned format_version_for(const Puzzle& puzzle);

std::string_view word_for(Direction direction);
std::string_view word_for(Goal goal);

/// "2", or "0..1".
std::string fakes_text(const Puzzle& puzzle);

}  // namespace coinwise::weigh
