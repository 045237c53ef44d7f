#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/document.hpp"

namespace coinwise::cli {
namespace {

constexpr std::string_view program_summary =
    "finds the best strategy for a coin problem, proves it, and checks yours";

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

/// Each with its meaning.
using Terms = std::vector<std::pair<std::string, std::string_view>>;

/// The program, a family or a verb: all that its help, its man page and its completions say.
struct Topic {
    std::string words;  // that name it after "coinwise"
    std::string summary;
    std::string usage;
    std::string_view details;
    Terms below;  // the families, or a family's verbs
    Options options;
    std::vector<std::string> examples;
};

/// The program first, and each family before its verbs.
std::vector<Topic> topics_of(const std::vector<Family>& families) {
    std::vector<Topic> topics = {{.summary = fmt::format("coinwise {}", program_summary),
                                  .usage = "FAMILY VERB ...",
                                  .options = program_options()}};
    for (const Family& family : families) {
        const std::size_t own = topics.size();
        topics[0].below.emplace_back(family.name, family.summary);
        topics.push_back({std::string(family.name), std::string(family.summary),
                          fmt::format("{} VERB ...", family.name)});
        for (const Command& verb : family.commands) {
            const std::string words = fmt::format("{} {}", family.name, verb.name);
            const auto examples = mapped(verb.examples, [&](std::string_view rest) {
                return fmt::format("coinwise {} {}", words, rest);
            });
            topics.push_back({words,
                              std::string(verb.summary),
                              fmt::format("{} {} [OPTIONS]", words, verb.operand.value),
                              verb.details,
                              {},
                              all_options(verb),
                              examples});
            topics[own].below.emplace_back(verb.name, verb.summary);
            topics[own].examples.push_back(examples[0]);
            topics[0].examples.push_back(examples[0]);
        }
    }
    return topics;
}

Terms exit_codes() {
    return {{"0", "Done; the answer is yes"},
            {"1", "The answer is no"},
            {"2", "Bad usage, bad input, or input past a limit"},
            {"3", "Not decided yet: time ran out, or more throws are needed"}};
}

// --help

/// Two columns, the second wrapped; or nothing, if there are no terms.
void add_glossary(Document& page, const std::string& title, const Terms& terms) {
    std::size_t widest = 0;
    for (const auto& [term, meaning] : terms) widest = std::max(widest, term.size());
    Table table;
    for (auto [term, meaning] : terms) {
        for (std::string& line : wrap(meaning, 75 - widest)) {
            table.rows.push_back({std::exchange(term, ""), std::move(line)});
        }
    }
    if (!terms.empty()) page.heading(title).table(std::move(table));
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
std::string verb_section(const Topic& verb, Options& described) {
    std::string page = fmt::format(".SS \"coinwise {}\"\n{}.\n", verb.usage, roff(verb.summary));
    if (!verb.details.empty()) page += roff(verb.details) + "\n";
    std::vector<std::string> repeated;
    for (const Option& option : verb.options) {
        if (contains(all_options({}), option)) continue;  // every verb takes it
        if (contains(described, option)) {
            repeated.push_back("\\fB" + roff(flag_of(option)) + "\\fR");
        } else {
            page += tagged(flag_of(option), option.value, option.help);
            described.push_back(option);
        }
    }
    if (!repeated.empty()) page += ".PP\nAs for the verbs above: " + in_words(repeated) + ".\n";
    page += ".PP\nExamples:\n.RS 2\n";
    for (const std::string& example : verb.examples) page += roff(example) + "\n.br\n";
    return page + ".RE\n";
}

/// All the help as one page, in roff.
std::string manual(const std::vector<Topic>& topics) {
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
    for (const auto& [name, summary] : topics[0].below) page += tagged(name, "", summary);
    page += ".SH OPTIONS\n";
    for (const Option& option : program_options()) {
        page += tagged(flag_of(option), option.value, option.help);
    }
    Options described;
    for (const Topic& topic : std::span(topics).subspan(1)) {
        if (topic.below.empty()) {
            page += verb_section(topic, described);
            continue;
        }
        page += ".SH ";
        for (const char letter : topic.words) page += static_cast<char>(letter - 'a' + 'A');
        page += "\n";
        described.clear();
    }
    page += ".SH \"EXIT STATUS\"\n";
    for (const auto& [code, meaning] : exit_codes()) page += tagged(code, "", meaning);
    return page +
           ".SH \"SEE ALSO\"\nThe guides to file formats, proofs, methods and limits, in\n"
           "\\fIshare/doc/coinwise\\fR below the installation's prefix.\n";
}

// Completions, as scripts for a shell to source

bool takes_path(const Option& option) {
    return option.is_file() || option.is_output || option.value == "FOLDER";
}

/// Where `words` stays unset, bash offers file names.
std::string bash_completions(const std::vector<Topic>& topics) {
    std::string cases;
    for (const Topic& topic : topics) {
        std::vector<std::string> words = mapped(topic.below, &Terms::value_type::first);
        cases += fmt::format("    '{}')\n        case $before in\n", topic.words);
        for (const Option& option : topic.options) {
            words.push_back(flag_of(option));
            if (option.value.empty()) continue;
            cases +=
                fmt::format("        {}) {};;\n", words.back(),
                            takes_path(option) ? "" : fmt::format("words='{}' ", option.words));
        }
        cases += fmt::format("        *) {}words='{}' ;;\n        esac ;;\n",
                             topic.below.empty() ? "[[ $word == -* ]] && " : "", join(words, " "));
    }
    return R"(# bash completion for coinwise
_coinwise() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words IFS=' '
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    local topic=${COMP_WORDS[*]:1:$((COMP_CWORD > 3 ? 2 : COMP_CWORD - 1))}
    case ${topic%%-*} in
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

/// For the inside of single quotes, where `special` characters need a backslash.
std::string zsh_text(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return escaped;
}

std::string zsh_completions(const std::vector<Topic>& topics) {
    std::string cases;
    for (const Topic& topic : topics) {
        cases += fmt::format("    '{}')\n", topic.words);
        for (const auto& [name, summary] : topic.below) {
            cases += fmt::format("        names+='{}:{}'\n", name, zsh_text(summary, ""));
        }
        for (const Option& option : topic.options) {
            std::string offer = option.words.empty() ? " " : fmt::format("({})", option.words);
            if (takes_path(option)) offer = "_files";
            const bool is_flag = option.value.empty();
            cases += fmt::format("        flags+='{}{}[{}]{}'\n", flag_of(option),
                                 is_flag ? "" : "=", zsh_text(option.help, "[]:"),
                                 is_flag ? "" : fmt::format(":{}:{}", option.value, offer));
        }
        cases += "        ;;\n";
    }
    return R"(#compdef coinwise
_coinwise() {
    local -a names flags
    local topic="${words[2,$((CURRENT > 3 ? 3 : CURRENT - 1))]}"
    case ${topic%%-*} in
)" + cases +
           R"(    esac
    if [[ $words[2] == -* ]]; then _arguments $flags
    elif (($#names)); then _describe command names
    elif (($#flags)); then _arguments $flags '*: :_files'; fi
}
if [[ $funcstack[1] == _coinwise ]]; then _coinwise "$@"; else compdef _coinwise coinwise; fi
)";
}

}  // namespace

std::string help_on(const std::vector<Family>& families, std::string_view words) {
    const std::vector<Topic> topics = topics_of(families);
    const Topic& topic = *first_where(topics, [&](const Topic& one) { return one.words == words; });
    Terms options;
    for (const Option& option : topic.options) {
        options.emplace_back(fmt::format("{} {}", flag_of(option), option.value), option.help);
    }
    Document page;
    page.paragraph(topic.summary + ".").paragraph("Usage: coinwise " + topic.usage);
    if (!topic.details.empty()) page.paragraph(std::string(topic.details));
    add_glossary(page, words.empty() ? "Families:" : "Verbs:", topic.below);
    add_glossary(page, "Options:", options);
    if (words.empty()) add_glossary(page, "Exit codes:", exit_codes());
    return to_text(page.heading("Examples:").listing(join(topic.examples, "\n") + "\n"));
}

std::string about_program(const std::vector<Family>& families, std::span<const std::string> words) {
    const Request request = read_arguments("coinwise", program_options(), words);
    if (request.has(version_option)) return "coinwise " COINWISE_VERSION "\n";
    request.allow_operands(0);
    if (request.has(man_option)) return manual(topics_of(families));
    const auto shell = request[completions_option];
    if (!shell) return help_on(families, "");
    return (shell == 0U ? bash_completions : zsh_completions)(topics_of(families));
}

}  // namespace coinwise::cli
