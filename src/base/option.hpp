// An option is declared once, in its family's options.hpp. The command line, its help, the page's
// requests, the "name: value" lines of a file and every sentence about it go by that declaration.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/limits/common.hpp"
#include "base/numbers.hpp"

namespace coinwise {

struct Option {
    std::string_view name;   // "within"
    std::string_view value;  // "K"; "FILE" for a file; empty for a flag
    std::string_view help;
    std::string_view words;  // "keep merge", if only a few values are allowed
    std::string_view noun;   // "the number of coins", for one that may be given without its name
    bool repeats = false;
    bool is_output = false;  // it names a file to write

    bool is_flag() const { return value.empty(); }
    bool is_file() const { return value.starts_with("FILE") && !is_output; }
    bool operator==(const Option&) const = default;

    /// For a verb in which it means something else.
    constexpr Option with_help(std::string_view other) const {
        Option reworded = *this;
        reworded.help = other;
        return reworded;
    }

    // Each kind of option reads its own type of value. Errors call it `what`.
    static std::string parse(std::string_view text, std::string_view /*what*/) {
        return std::string(text);
    }
};

/// The option for a sentence, with the `value` to give it.
std::string mention(const Option& option, std::string_view value = {});

/// What an error calls the option's value.
inline std::string subject(const Option& option) {
    return option.noun.empty() ? mention(option) : std::string(option.noun);
}

struct CountOption : Option {
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;

    std::uint64_t parse(std::string_view text, std::string_view what) const {
        return parse_count(text, what, least, most);
    }
};

struct RangeOption : Option {
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;

    CountRange parse(std::string_view text, std::string_view what) const {
        return parse_range(text, what, least, most);
    }
};

/// The place of `text`, whatever its case, among `words`.
std::size_t which_word(std::string_view words, std::string_view text, std::string_view what);
std::string_view nth_word(std::string_view words, std::size_t place);

/// Its words are in the order of the enumeration.
template <class Enum>
struct ChoiceOption : Option {
    Enum parse(std::string_view text, std::string_view what) const {
        return static_cast<Enum>(which_word(words, text, what));
    }

    std::string_view word(Enum choice) const {
        return nth_word(words, static_cast<std::size_t>(choice));
    }
};

/// Those that all families share.
namespace option {
inline constexpr Option json{"json", "", "Print the result as one JSON object"};
inline constexpr Option save{.name = "save", .value = "FILE", .is_output = true};
inline constexpr Option format{"format", "EXT", "Save in this format, whatever the file's name"};
inline constexpr Option encoding{"encoding", "NAME",
                                 "What the input is saved in, such as windows-1251 or shift_jis"};
inline constexpr CountOption jobs{
    {"jobs", "N", "Threads to use (all cores); the result is the same"}, 1, limits::jobs};
}  // namespace option

}  // namespace coinwise
