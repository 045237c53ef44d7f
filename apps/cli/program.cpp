#include "cli/program.hpp"

#include <fmt/format.h>

#include <new>
#include <span>

#include "base/text.hpp"
#include "cli/help.hpp"
#include "cli/terminal.hpp"

namespace coinwise::cli {
namespace {

template <class Named>
const Named& find_named(const std::vector<Named>& known, std::span<const std::string> words,
                        std::string_view kind, std::string_view command) {
    std::vector<std::string> names;
    for (const Named& one : known) {
        if (!words.empty() && one.name == words.front()) return one;
        names.emplace_back(one.name);
    }
    const std::string mend =
        fmt::format("; give {} (see {} --help)", in_words(names, "or"), command);
    if (words.empty()) throw Error(fmt::format("the {} is missing{}", kind, mend));
    const std::string hint = suggestion(words.front(), names);
    throw Error(fmt::format("{} is not a {} of {}{}", in_quotes(words.front()), kind, command,
                            hint.empty() ? mend : hint));
}

Exit show(const std::string& page) {
    print(page);
    return Exit::yes;
}

Exit dispatch(std::vector<std::string> words) {
    const auto is_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    bool wants_help = std::erase_if(words, is_help) > 0;
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        wants_help = true;
    }

    const std::vector<Family> families = coinwise::families();
    if (words.empty() ? wants_help : words.front().starts_with("--")) {
        return show(about_program(families, words));
    }
    const Family& family = find_named(families, words, "family", "coinwise");
    if (wants_help && words.size() == 1) return show(help_on(families, words[0]));
    const std::string command = "coinwise " + words[0];
    const Command& verb = find_named(family.commands, std::span(words).subspan(1), "verb", command);
    if (wants_help) return show(help_on(families, words[0] + " " + words[1]));
    return run_in_terminal(verb, read_arguments(command + " " + words[1], all_options(verb),
                                                std::span(words).subspan(2)));
}

}  // namespace

int run_program(std::vector<std::string> words) {
    Exit exit = Exit::bad_input;
    try {
        exit = dispatch(std::move(words));
    } catch (const Error& error) {
        complain(message_of(error));
    } catch (const std::bad_alloc&) {
        complain("out of memory; try a smaller problem");
    } catch (const std::exception& error) {
        complain(fmt::format("this is a bug in coinwise; please report it: {}", error.what()));
        exit = Exit::bug;
    }
    return static_cast<int>(exit);
}

}  // namespace coinwise::cli
