#include "base/errors.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace coinwise {
namespace {

/// "`pan_capacity`", "`method = rivest`", "`weigh::deduce`".
std::string as_in_code(const Mention& mention) {
    if (mention.kind == Mention::Kind::blame) return "";
    return fmt::format("`{}{}{}`",
                       replace_all(replace_all(std::string(mention.name), "-", "_"), " ", "::"),
                       mention.value.empty() ? "" : " = ", mention.value);
}

/// "; leave them out with --skip-lines 2,7, or keep them with --as-written"
std::string offer(const std::vector<DoubtError::Choice>& choices) {
    std::vector<std::string> offers;
    for (const auto& [meaning, settings] : choices) {
        std::vector<std::string> options;
        options.reserve(settings.size());
        for (const auto& [option, value] : settings) {
            options.push_back(Mention{Mention::Kind::option, option, value, true}.marked());
        }
        offers.push_back(meaning + " with " + join(options, " "));
    }
    return offers.empty() ? "" : "; " + join(offers, ", or ");
}

}  // namespace

std::string as_caller_reads(std::string_view message) {
    return spelled(message, as_in_code);
}

Error::Error(const std::string& message)
    : std::runtime_error(as_caller_reads(message)), unspelled_(message) {}

DoubtError::DoubtError(const std::string& doubts, std::vector<Choice> choices)
    : Error(doubts + offer(choices)),
      choices_(std::make_shared<std::vector<Choice>>(std::move(choices))) {}

std::string without_choices(const DoubtError& error) {
    const std::string offered = offer(error.choices());
    return offered.empty() ? message_of(error) : replace_all(message_of(error), offered, "");
}

std::string message_of(const Error& error) {
    return error.unspelled_.what();
}

std::string located(std::string_view name, std::uint64_t line, std::string_view message) {
    if (line == 0) return fmt::format("{}{}{}", name, name.empty() ? "" : ": ", message);
    return fmt::format("{}{}{}: {}", name, name.empty() ? "line " : ":", line, message);
}

void fail_at(std::string_view name, std::uint64_t line, std::string_view message) {
    throw Error(located(name, line, message));
}

}  // namespace coinwise
