#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/document.hpp"

namespace coinwise::cli {
namespace {

constexpr std::string_view program_summary =
    "finds the best strategy for a coin problem, proves it, and checks yours";

constexpr std::array<std::string_view, 4> exit_meanings = {
    "Done; the answer is yes", "The answer is no", "Bad usage, bad input, or input past a limit",
    "Not decided yet: time ran out, or more throws are needed"};

/// The options that stand in place of a family.
constexpr Option version_option{"version", "", "Show the version"};
constexpr Option man_option{"man", "", "Print the man page"};
constexpr ChoiceOption<std::size_t> completions_option{
    {"completions", "SHELL", "Print the completions for bash or zsh", "bash zsh"}};

Options program_options() {
    return {{"help", "", "Show this page, or that of the family or verb before it"},
            version_option,
            man_option,
            completions_option};
}

// The three levels of --help

using Terms = std::vector<std::pair<std::string, std::string_view>>;

/// Two columns, the second wrapped.
Table glossary(const Terms& terms) {
    std::size_t widest = 0;
    for (const auto& [term, meaning] : terms) widest = std::max(widest, term.size());
    Table table;
    for (auto [term, meaning] : terms) {
        for (std::string& line : wrap(meaning, 75 - widest)) {
            table.rows.push_back({std::exchange(term, ""), std::move(line)});
        }
    }
    return table;
}

Table glossary(const Options& options) {
    Terms terms;
    for (const Option& option : options) {
        terms.emplace_back(fmt::format("{} {}", flag_of(option), option.value), option.help);
    }
    return glossary(terms);
}

template <class Named>
Table summaries(const std::vector<Named>& all) {
    Terms terms;
    for (const Named& one : all) terms.emplace_back(one.name, one.summary);
    return glossary(terms);
}

std::string example(const Family& family, const Command& verb, std::string_view words) {
    return fmt::format("coinwise {} {} {}\n", family.name, verb.name, words);
}

std::string first_examples(const Family& family) {
    std::string lines;
    for (const Command& verb : family.commands) lines += example(family, verb, verb.examples[0]);
    return lines;
}

std::string help_page(std::string_view summary, const std::string& usage, const Document& body,
                      const std::string& examples) {
    Document page;
    page.paragraph(fmt::format("{}.", summary)).paragraph("Usage: coinwise " + usage);
    return to_text(page.append(body).heading("Examples:").listing(examples));
}

std::string program_help(const std::vector<Family>& families) {
    std::string examples;
    for (const Family& family : families) examples += first_examples(family);
    Terms exits;
    for (const auto meaning : exit_meanings) {
        exits.emplace_back(std::to_string(exits.size()), meaning);
    }
    Document body;
    body.heading("Families:").table(summaries(families));
    body.heading("Options:").table(glossary(program_options()));
    body.heading("Exit codes:").table(glossary(exits));
    return help_page(fmt::format("coinwise {}", program_summary), "FAMILY VERB ...", body,
                     examples);
}

// The man page

/// One line of text. Dashes and quotes stay ASCII, so that an example can be pasted.
std::string roff(std::string_view text) {
    std::string line = "\\&" + std::string(text);
    for (const auto& [plain, escape] :
         {std::pair{"-", "\\-"}, {"'", "\\(aq"}, {"^", "\\(ha"}, {"¢", "\\(ct"}}) {
        line = replace_all(std::move(line), plain, escape);
    }
    return line;
}

std::string tagged(std::string_view tag, std::string_view value, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}.\n", roff(tag),
                       value.empty() ? "" : fmt::format(" \\fI{}\\fR", value), roff(meaning));
}

/// An option that an earlier verb of the family has `described` is only named.
std::string verb_section(const Family& family, const Command& verb, Options& described) {
    const std::string command = fmt::format("coinwise {} {} ", family.name, verb.name);
    std::string page = fmt::format(
        ".SS \"{}\"\n{}.\n", trim(command + std::string(verb.operand.value)), roff(verb.summary));
    if (!verb.details.empty()) page += roff(verb.details) + "\n";
    std::vector<std::string> repeated;
    for (const Option& option : verb.options) {
        if (contains(described, option)) {
            repeated.push_back("\\fB" + roff(flag_of(option)) + "\\fR");
        } else {
            page += tagged(flag_of(option), option.value, option.help);
            described.push_back(option);
        }
    }
    if (!repeated.empty()) {
        page +=
            fmt::format(".PP\nAs for the {} verbs above: {}.\n", family.name, in_words(repeated));
    }
    page += ".PP\nExamples:\n.RS 2\n";
    for (const std::string_view words : verb.examples) {
        page += roff(command + std::string(words)) + "\n.br\n";
    }
    return page + ".RE\n";
}

/// All the help as one page, in roff.
std::string manual(const std::vector<Family>& families) {
    std::string page = fmt::format(R"(.TH COINWISE 1 "" "coinwise {}" "User Commands"
.nh
.ad l
.SH NAME
coinwise \- {}
.SH SYNOPSIS
\fBcoinwise\fR \fIFAMILY VERB\fR ...
.SH DESCRIPTION
Every verb takes \fB\-\-json\fR, which prints the result as one JSON object.
A file named \fB\-\fR is standard input or output.
The families are:
)",
                                   COINWISE_VERSION, program_summary);
    for (const Family& family : families) page += tagged(family.name, "", family.summary);
    page += ".SH OPTIONS\n";
    for (const Option& option : program_options()) {
        page += tagged(flag_of(option), option.value, option.help);
    }
    for (const Family& family : families) {
        page += ".SH ";
        for (const char letter : family.name) page += static_cast<char>(letter - 'a' + 'A');
        page += "\n";
        Options described;
        for (const Command& verb : family.commands) page += verb_section(family, verb, described);
    }
    page += ".SH \"EXIT STATUS\"\n";
    for (std::size_t code = 0; code < exit_meanings.size(); ++code) {
        page += tagged(std::to_string(code), "", exit_meanings[code]);
    }
    return page +
           ".SH \"SEE ALSO\"\nThe guides to file formats, proofs, methods and limits, in\n"
           "\\fIshare/doc/coinwise\\fR below the installation's prefix.\n";
}

// Completions, as scripts for a shell to source

bool takes_path(const Option& option) {
    return option.is_file() || option.is_output || option.value == "FOLDER";
}

template <class Named>
std::string names_of(const std::vector<Named>& all, std::string_view prefix = "") {
    std::string names;
    for (const Named& one : all) names += fmt::format(" {}{}", prefix, one.name);
    return std::string(trim(names));
}

/// Where `words` stays unset, bash offers file names.
std::string bash_case(std::string_view command, const Options& options) {
    std::string lines = fmt::format("    '{}')\n        case $before in\n", command);
    for (const Option& option : options) {
        if (option.value.empty()) continue;
        lines += fmt::format("        {}) {};;\n", flag_of(option),
                             takes_path(option) ? "" : fmt::format("words='{}' ", option.words));
    }
    return lines + fmt::format("        *) [[ $word == -* ]] && words='{}' ;;\n        esac ;;\n",
                               names_of(options, "--"));
}

/// For the inside of single quotes, where `special` characters need a backslash.
std::string zsh_text(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return escaped;
}

std::string zsh_options(const Options& options) {
    std::string lines = "        _arguments \\\n";
    for (const Option& option : options) {
        std::string value;
        if (takes_path(option)) {
            value = fmt::format(":{}:_files", option.value);
        } else if (!option.words.empty()) {
            value = fmt::format(":{}:({})", option.value, option.words);
        } else if (!option.value.empty()) {
            value = fmt::format(":{}: ", option.value);
        }
        lines += fmt::format("            '{}{}[{}]{}' \\\n", flag_of(option),
                             value.empty() ? "" : "=", zsh_text(option.help, "[]:"), value);
    }
    return lines;
}

template <class Named>
std::string zsh_list(std::string_view kind, const std::vector<Named>& all) {
    std::string lines = "        names=(\n";
    for (const Named& one : all) {
        lines += fmt::format("            '{}:{}'\n", one.name, zsh_text(one.summary, ""));
    }
    return lines + fmt::format("        )\n        _describe {} names ;;\n", kind);
}

std::string bash_completions(const std::vector<Family>& families) {
    std::string cases = fmt::format("    '') words='{} {}' ;;\n", names_of(families),
                                    names_of(program_options(), "--"));
    for (const Option& option : program_options()) {
        cases += fmt::format("    {}) words='{}' ;;\n", flag_of(option), option.words);
    }
    for (const Family& family : families) {
        cases += fmt::format("    {}) words='{}' ;;\n", family.name, names_of(family.commands));
        for (const Command& verb : family.commands) {
            cases += bash_case(fmt::format("{} {}", family.name, verb.name), all_options(verb));
        }
    }
    return R"(# bash completion for coinwise
_coinwise() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words IFS=' '
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case ${COMP_WORDS[*]:1:$((COMP_CWORD > 3 ? 2 : COMP_CWORD - 1))} in
)" + cases +
           R"(    esac
    COMPREPLY=()
    [[ -n ${words+set} ]] || return 0
    compopt +o default 2>/dev/null
    local one
    for one in $words; do [[ $one == "$word"* ]] && COMPREPLY+=("$one"); done
    return 0
}
complete -o default -F _coinwise coinwise
)";
}

std::string zsh_completions(const std::vector<Family>& families) {
    std::string cases = "    '2 '-*|*' '--*)\n" + zsh_options(program_options()) +
                        "            ;;\n    '2 '*)\n" + zsh_list("family", families);
    for (const Family& family : families) {
        cases += fmt::format("    '3 {}')\n", family.name) + zsh_list("verb", family.commands);
        for (const Command& verb : family.commands) {
            cases += fmt::format("    *' {}:{}')\n{}            '*: :_files' ;;\n", family.name,
                                 verb.name, zsh_options(all_options(verb)));
        }
    }
    return R"(#compdef coinwise
_coinwise() {
    local -a names
    local place="$CURRENT $words[2]"
    ((CURRENT > 3)) && place+=":$words[3]"
    case $place in
)" + cases +
           R"(    esac
}
if [[ $funcstack[1] == _coinwise ]]; then _coinwise "$@"; else compdef _coinwise coinwise; fi
)";
}

}  // namespace

std::string family_help(const Family& family) {
    return help_page(family.summary, fmt::format("{} VERB ...", family.name),
                     Document().heading("Verbs:").table(summaries(family.commands)),
                     first_examples(family));
}

std::string verb_help(const Family& family, const Command& verb) {
    std::string examples;
    for (const std::string_view words : verb.examples) examples += example(family, verb, words);
    Document body;
    if (!verb.details.empty()) body.paragraph(std::string(verb.details));
    body.heading("Options:").table(glossary(all_options(verb)));
    return help_page(verb.summary,
                     fmt::format("{} {} {} [OPTIONS]", family.name, verb.name, verb.operand.value),
                     body, examples);
}

std::string about_program(const std::vector<Family>& families, std::span<const std::string> words) {
    const Request request = read_arguments("coinwise", program_options(), words);
    if (request.has(version_option)) return "coinwise " COINWISE_VERSION "\n";
    request.allow_operands(0);
    if (request.has(man_option)) return manual(families);
    const auto shell = request[completions_option];
    if (!shell) return program_help(families);
    return shell == 0U ? bash_completions(families) : zsh_completions(families);
}

}  // namespace coinwise::cli
