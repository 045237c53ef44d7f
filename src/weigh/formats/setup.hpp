// A puzzle with its notation, and the options that it is made from. A request, a file's opening
// lines and JSON all gather them here, so that each is read and written in one way only.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/weigh_files.hpp"
#include "text/json.hpp"
#include "text/text_reader.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/options.hpp"

namespace coinwise::weigh {

/// A valid puzzle, and how its coins are written.
struct Setup {
    Puzzle puzzle;
    Notation notation;
};

/// Throws Error unless the puzzle is valid and the names fit it.
Setup make_setup(Puzzle puzzle, Names names);

/// For what the library has read, and so has checked.
Setup setup_of(const Contents& contents);

/// Text with the place that it came from. Given as an option, it has no file and no line.
struct Sourced {
    std::string text;
    std::string file;
    std::uint64_t line = 0;
    std::string_view blamed{};  // the option that gave it, or that named its file
    bool is_by_number = false;  // its coins, even if they have names

    /// Calls `read`, and puts this place before the message of any Error.
    template <class Read>
    auto locating(Read read) const {
        const auto located = [&] { return coinwise::locating(file, line, read); };
        return blamed.empty() ? located() : blaming(blamed, located);
    }
};

struct PuzzleOptions {
    std::map<std::string, Sourced, std::less<>> values;
    std::vector<Sourced> cases;  // each "CASE" or "CASE: LABEL"

    /// Why a file's options may have ended early; said in place of "the number of coins is
    /// missing".
    std::optional<Sourced> doubt;

    /// For each label, what followed its first use and may have been meant as its end: "#a".
    std::map<std::string, std::string> label_tails{};

    /// Null if it is not given.
    const Sourced* find(const Option& option) const;

    bool has(const Option& option) const { return values.contains(option.name); }
    bool sets_count() const {
        return has(option::coins) || has(option::names) || has(option::weights);
    }

    void override_with(const PuzzleOptions& stronger);

    /// Reads the file that the value of `cases` names, if it has one.
    void open_cases(const Opener& open);

    /// `comment` followed the case, from its #. Fails if it may be what sets a label apart.
    void add_case(Sourced listed, std::string_view comment);
};

/// With the file of cases read.
PuzzleOptions options_from(const Settings& settings, const Opener& open);

Setup make_setup(const PuzzleOptions& options);

/// The puzzle that a text is read for: the caller's, or its own with the caller's settings.
class SetupMaker {
public:
    /// `options` must outlive it. A file of cases that they name is read here, once for all texts.
    explicit SetupMaker(const ReadOptions& options);

    const ReadOptions& options() const { return options_; }
    /// Whether the caller has said how many coins there are, and so has set a whole puzzle.
    bool has_own() const;

    /// That puzzle, with nothing from a text but names for coins that have none.
    Setup own(const PuzzleOptions& in_text = {}) const;

    Setup operator()(PuzzleOptions in_text) const;

private:
    const ReadOptions& options_;
    PuzzleOptions asked_;
};

/// The lines of `stated` that do not hold of `setup`, as "goal: any".
std::vector<std::string> departures(const PuzzleOptions& stated, const Setup& setup);

/// Null if there is none of that name.
const Option* puzzle_option(std::string_view name);

/// Opens files by their names in the file at `path`.
Opener beside(const std::string& path, const Opener& open);

/// `line` before its comment. Fails where "#2" may well mean coin 2.
std::string_view uncommented(std::string_view line, const LineReader& lines);

/// For a line of names or a label, which may have been meant to hold a #, as "C#" does.
void refuse_hash_in_word(std::string_view line, const LineReader& lines);

/// The "name: value" lines that make_setup turns back into the same setup.
std::string option_lines(const Setup& setup);

/// What a saved text file opens with: its format, and those lines.
std::string text_file_head(const Setup& setup);

Json puzzle_json(const Setup& setup);

/// `file` is for messages.
PuzzleOptions options_from(const JsonField& puzzle, const std::string& file);

/// Of saved strategies, as text and as JSON. Format 1 is a part of it.
inline constexpr unsigned strategy_format = 2;

// stated_cases.cpp

/// Those that the options list, for a setup that lacks only them and its claim.
std::vector<ListedCase> listed_cases(const PuzzleOptions& options, const Setup& setup);

/// A fake needs no sign where the puzzle implies it.
Case read_case(const Puzzle& puzzle, const Notation& notation, std::string_view text);

}  // namespace coinwise::weigh
