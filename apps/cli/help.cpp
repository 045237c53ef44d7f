#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "text/document.hpp"

namespace coinwise::cli {
namespace {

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

std::string example(const Family& family, const Command& verb, std::string_view words) {
    return fmt::format("coinwise {} {} {}\n", family.name, verb.name, words);
}

// The man page

/// One line of text. Dashes and quotes stay ASCII, so that an example can be pasted.
std::string roff(std::string_view text) {
    std::string line = "\\&";
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '-') {
            line += "\\-";
        } else if (text[i] == '\'') {
            line += "\\(aq";
        } else if (text[i] == '^') {
            line += "\\(ha";
        } else if (text.substr(i).starts_with("¢")) {
            line += "\\(ct";
            ++i;
        } else {
            line += text[i];
        }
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
        if (std::find(described.begin(), described.end(), option) != described.end()) {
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

// Completions

bool takes_path(const Option& option) {
    return option.is_file() || option.is_output || option.value == "FOLDER";
}

std::string names_of(const Options& options) {
    std::string flags;
    for (const Option& option : options) flags += (flags.empty() ? "" : " ") + flag_of(option);
    return flags;
}

template <class Named>
std::string names_of(const std::vector<Named>& all) {
    std::string names;
    for (const Named& one : all) names += fmt::format("{}{}", names.empty() ? "" : " ", one.name);
    return names;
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
                               names_of(options));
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

}  // namespace

Options program_options() {
    return {{"help", "", "Show this page, or that of the family or verb before it"},
            version_option,
            man_option,
            completions_option};
}

std::string program_help(const std::vector<Family>& families) {
    Terms terms;
    std::string examples;
    for (const Family& family : families) {
        terms.emplace_back(family.name, family.summary);
        for (const Command& verb : family.commands) {
            examples += example(family, verb, verb.examples.front());
        }
    }
    Terms exits;
    for (const auto meaning : exit_meanings) {
        exits.emplace_back(std::to_string(exits.size()), meaning);
    }
    Document page;
    page.paragraph(fmt::format("coinwise {}.", program_summary))
        .paragraph("Usage: coinwise FAMILY VERB ...")
        .heading("Families:")
        .table(glossary(terms))
        .heading("Options:")
        .table(glossary(program_options()))
        .heading("Exit codes:")
        .table(glossary(exits))
        .heading("Examples:")
        .listing(examples);
    return to_text(page);
}

std::string family_help(const Family& family) {
    Terms terms;
    std::string examples;
    for (const Command& verb : family.commands) {
        terms.emplace_back(verb.name, verb.summary);
        examples += example(family, verb, verb.examples.front());
    }
    Document page;
    page.paragraph(fmt::format("{}.", family.summary))
        .paragraph(fmt::format("Usage: coinwise {} VERB ...", family.name))
        .heading("Verbs:")
        .table(glossary(terms))
        .heading("Examples:")
        .listing(examples);
    return to_text(page);
}

std::string verb_help(const Family& family, const Command& verb) {
    std::string examples;
    for (const std::string_view words : verb.examples) examples += example(family, verb, words);

    Document page;
    page.paragraph(fmt::format("{}.", verb.summary))
        .paragraph(fmt::format("Usage: coinwise {} {} {} [OPTIONS]", family.name, verb.name,
                               verb.operand.value));
    if (!verb.details.empty()) page.paragraph(std::string(verb.details));
    page.heading("Options:")
        .table(glossary(all_options(verb)))
        .heading("Examples:")
        .listing(examples);
    return to_text(page);
}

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

std::string bash_completions(const std::vector<Family>& families) {
    std::string cases =
        fmt::format("    '') words='{} {}' ;;\n", names_of(families), names_of(program_options()));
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

}  // namespace coinwise::cli
