#include "base/option.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace coinwise {

std::string mention(const Option& option, std::string_view value) {
    return Mention{Mention::Kind::option, option.name, value}.marked();
}

std::size_t which_word(std::string_view words, std::string_view text, std::string_view what) {
    const std::vector<std::string_view> allowed = split(words);
    const auto found = std::find(allowed.begin(), allowed.end(), lower_case(text));
    if (found != allowed.end()) return found - allowed.begin();
    throw Error(fmt::format("{} is {}; give {}", what, in_quotes(text),
                            in_words({allowed.begin(), allowed.end()}, "or")));
}

std::string_view nth_word(std::string_view words, std::size_t place) {
    return split(words).at(place);
}

}  // namespace coinwise
