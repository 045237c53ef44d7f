#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.hpp"
#include "base/text.hpp"

namespace coinwise {
namespace {

constexpr char opening = '\xFE';
constexpr char closing = '\xFF';
constexpr std::string_view kind_marks = "\x01\x02\x03";

std::string shell_word(std::string_view text) {
    if (text.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string_view::npos) {
        return std::string(text);
    }
    return "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

/// "`pan_capacity`", "`method = rivest`", "`weigh::deduce`".
std::string as_in_code(const Mention& mention) {
    if (mention.kind == Mention::Kind::blame) return "";
    return fmt::format("`{}{}{}`",
                       replace_all(replace_all(std::string(mention.name), "-", "_"), " ", "::"),
                       mention.value.empty() ? "" : " = ", mention.value);
}

/// "; leave them out with --skip-lines 2,7, or keep them with --as-written"
std::string offer(const std::vector<DoubtError::Choice>& choices) {
    const auto marked = [](const DoubtError::Setting& one) {
        return Mention{Mention::Kind::option, one.option, one.value, true}.marked();
    };
    const auto offers = mapped(choices, [&](const DoubtError::Choice& one) {
        return one.meaning + " with " + join(mapped(one.settings, marked), " ");
    });
    return offers.empty() ? "" : "; " + join(offers, ", or ");
}

}  // namespace

std::string Mention::marked() const {
    return fmt::format("{}{}{}{}{}{}", opening, kind_marks[static_cast<std::size_t>(kind)], name,
                       is_verbatim ? ':' : '=', value, closing);
}

std::string spelled(std::string_view text, const Spelling& spell) {
    std::string out;
    while (!text.empty()) {
        const std::size_t end = text.find(closing);
        const std::size_t start = end == std::string_view::npos ? end : text.rfind(opening, end);
        const std::size_t kind = start < end ? kind_marks.find(text[start + 1]) : start;
        const std::size_t passed = std::min(end, text.size() - 1) + 1;
        if (kind == std::string_view::npos || text.find_first_of("=:", start) > end) {
            out += text.substr(0, passed);
        } else {
            const std::string_view inside = text.substr(start + 2, end - start - 2);
            const std::size_t equals = inside.find_first_of("=:");
            out += text.substr(0, start);
            out += spell({static_cast<Mention::Kind>(kind), inside.substr(0, equals),
                          inside.substr(equals + 1), inside[equals] == ':'});
        }
        text.remove_prefix(passed);
    }
    return out;
}

std::string as_typed(const Mention& mention) {
    if (mention.kind == Mention::Kind::blame) return "";
    if (mention.kind == Mention::Kind::verb) return fmt::format("coinwise {}", mention.name);
    return fmt::format(
        "--{}{}{}", mention.name, mention.value.empty() ? "" : " ",
        mention.is_verbatim ? shell_word(mention.value) : std::string(mention.value));
}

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
