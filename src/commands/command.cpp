#include "commands/command.hpp"

#include <fmt/format.h>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "commands/verbs.hpp"

namespace coinwise {
namespace {

std::string full_name(const Family& family, const Command& command) {
    return fmt::format("{}.{}", family.name, command.name);
}

/// What a caller may give it, as its usage tells.
std::string_view kind_of(const Option& option) {
    if (option.is_flag()) return "flag";
    if (!option.words.empty()) return "word";
    if (option.is_file()) return "file";
    if (option.is_output || option.value == "FOLDER") return "output";
    const std::string_view usage = split(option.value).front();
    return usage.size() == 1 || is_among(usage, "COINS FROM..TO SECONDS SIDES") ? "number" : "text";
}

bool may_prompt(const Command& command) {
    const auto is_ask = [](const Option& option) { return option.name == "ask"; };
    return command.name == "play" || any_of(command.options, is_ask);
}

Json option_json(const Option& option) {
    const bool is_several = option.value.ends_with("...") || option.value.ends_with("...]");
    return Json::object({{"name", option.name},
                         {"kind", kind_of(option)},
                         {"usage", option.value},
                         {"words", split(option.words)},
                         {"repeats", option.repeats || is_several},
                         {"help", option.help.empty() ? option.noun : option.help}});
}

}  // namespace

void Request::add(const Option& option, std::string value) {
    values_[option.name].push_back(std::move(value));
}

std::vector<std::string> Request::all(const Option& option) const {
    return has(option) ? values_.at(option.name) : std::vector<std::string>();
}

void Request::allow_operands(std::size_t most) const {
    if (operands_.size() <= most) return;
    throw Error(fmt::format("{} is one word too many; put quotes round a value that has spaces",
                            in_quotes(operands_[most])));
}

void Request::allow_one_of(std::initializer_list<Option> options) const {
    std::vector<std::string> given;
    for (const Option& option : options) {
        if (has(option)) given.push_back(mention(option));
    }
    if (given.size() > 1) throw Error(in_words(given) + " do not go together; keep one");
}

void Request::refuse_missing(const Option& option) const {
    throw Error(fmt::format("{} is missing; {}{}", subject(option), advice_,
                            Mention{Mention::Kind::blame, option.name}.marked()));
}

void offer_encoding(Family& family) {
    for (Command& command : family.commands) {
        Options& options = command.options;
        const bool reads = command.operand.is_file() || any_of(options, &Option::is_file);
        if (reads && !contains(options, option::encoding)) options.push_back(option::encoding);
    }
}

std::vector<Family> families() {
    std::vector<Family> all = {
        {"weigh",
         "Find counterfeit coins in the fewest weighings",
         {weigh::solve_command(), weigh::check_command(), weigh::deduce_command(),
          weigh::play_command(), weigh::table_command(), weigh::sheet_command(),
          weigh::split_command(), weigh::merge_command()}},
        {"game",
         "Take coins from the ends of a row or ring, perfectly",
         {game::solve_command(), game::review_command(), game::play_command(),
          game::odds_command()}},
        {"draw",
         "Choose k of n exactly fairly from the fewest coin flips or die rolls",
         {draw::choose_command(), draw::shuffle_command(), draw::groups_command(),
          draw::match_command(), draw::run_command(), draw::redraw_command(),
          draw::verify_command(), draw::procedure_command(), draw::check_command()}}};
    for (Family& family : all) offer_encoding(family);
    return all;
}

std::optional<Command> command_named(const std::vector<Family>& families, std::string_view name) {
    for (const Family& family : families) {
        for (const Command& command : family.commands) {
            if (full_name(family, command) == name) return command;
        }
    }
    return std::nullopt;
}

Json tables_json(const std::vector<Family>& families) {
    Json tables = Json::object({});
    for (const Family& family : families) {
        for (const Command& command : family.commands) {
            const Json options = mapped(command.options, option_json);
            const Json operand =
                command.operand.name.empty() ? Json() : option_json(command.operand);
            tables.set(full_name(family, command), Json::object({{"about", family.summary},
                                                                 {"summary", command.summary},
                                                                 {"details", command.details},
                                                                 {"asks", may_prompt(command)},
                                                                 {"operand", operand},
                                                                 {"options", options}}));
        }
    }
    return tables;
}

Exit execute(const Command& command, const Request& request, Host& host) {
    host.read_text_as(request[option::encoding].value_or(""));
    return blaming(command.operand.name, [&] { return command.run(request, host); });
}

}  // namespace coinwise
