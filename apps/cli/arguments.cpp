#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace coinwise::cli {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// "-3" and "-$0.25" are coins, and "-" is standard input.
bool looks_like_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' &&
           (word[1] == '-' || (word[1] >= 'a' && word[1] <= 'z'));
}

const Option& option_named(const std::string& word, const Options& options,
                           const std::string& typed) {
    const std::string name = word.substr(0, word.find('='));
    std::vector<std::string> flags;
    for (const Option& option : options) {
        if (flags.emplace_back(flag_of(option)) == name) return option;
    }
    const std::string hint = suggestion(name, flags);
    throw Error(fmt::format("{} is not an option here{}", in_quotes(word),
                            hint.empty() ? "; see " + typed + " --help" : hint));
}

void require_sound_value(const Option& option, const std::optional<std::string>& value,
                         bool is_repeated) {
    const std::string flag = flag_of(option);
    if (option.is_flag()) {
        if (value.value_or("true") != "true") {
            throw Error(flag + " takes no value; give it alone or leave it out");
        }
    } else if (is_repeated && !option.repeats) {
        throw Error(flag + " is given twice; keep one");
    } else if (value.value_or("--").starts_with("--")) {
        throw Error(fmt::format("{0} has no value; write {0} {1}", flag, option.value));
    }
}

/// The format that was asked for, or else the one that the file's name ends in.
std::string format_of(const std::string& path, const std::optional<std::string>& asked,
                      std::string_view formats) {
    if (asked || path == "-") {
        return std::string(
            nth_word(formats, asked ? which_word(formats, *asked, mention(option::format)) : 0));
    }
    std::vector<std::string> endings;
    for (const std::string_view format : split(formats)) {
        endings.push_back("." + std::string(format));
        if (lower_case(path).ends_with(endings.back())) return std::string(format);
    }
    throw Error(fmt::format("{}: cannot save in this format; end the name in {}, or add {}", path,
                            in_words(endings, "or"), mention(option::format)));
}

}  // namespace

Options all_options(const Command& command) {
    return command.options + Options{option::json, {"help", "", "Show this page"}};
}

Request read_arguments(const std::string& typed, const Options& options,
                       std::span<const std::string> words, const std::string& advice) {
    Request request(advice.empty() ? "see " + typed + " --help for examples" : advice);
    bool options_ended = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--" && !options_ended) {
            options_ended = true;
        } else if (options_ended || !looks_like_option(*word)) {
            request.add_operand(*word);
        } else {
            const std::size_t equals = word->find('=');
            const Option& option = option_named(*word, options, typed);
            std::optional<std::string> value;
            if (equals != std::string::npos) {
                value = word->substr(equals + 1);
            } else if (!option.is_flag() && word + 1 != words.end()) {
                value = *++word;
            }
            require_sound_value(option, value, request.has(option));
            request.add(option, option.is_flag() ? "yes" : *value);
        }
    }
    const auto format = request[option::format];
    if (const auto path = request[option::save]) {
        request.set(option::format,
                    format_of(*path, format, option_named("--format", options, typed).words));
    } else if (format) {
        throw Error(fmt::format("{} needs {}; add {} or -", mention(option::format),
                                mention(option::save), mention(option::save, "FILE")));
    }
    return request;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
    std::string hint;
    std::size_t nearest =
        typed.starts_with("--") && typed.size() <= 6 ? 2 : 3;  // --save is not --spare
    for (const std::string& word : known) {
        const std::size_t distance = edit_distance(lower_case(typed), word);
        if (distance < nearest) {
            nearest = distance;
            hint = "; did you mean " + word + "?";
        }
    }
    return hint;
}

}  // namespace coinwise::cli
