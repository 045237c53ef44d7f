#include "commands/lessons/figures.hpp"

namespace coinwise {
namespace {

constexpr Option dropped_file{"file", "FILE"};

/// A dropped file as text, for a field in which it can be mended.
Json read_as_text(const Request& request, Host& host) {
    return Json::object({{"text", host.open_text(request.operand(dropped_file)).read_all()}});
}

}  // namespace

Family lessons() {
    Family family{"lesson", "", {lesson<read_as_text>("read", dropped_file)}};
    for (const auto& more :
         {weigh::lesson_commands(), game::lesson_commands(), draw::lesson_commands()}) {
        family.commands.insert(family.commands.end(), more.begin(), more.end());
    }
    offer_encoding(family);
    return family;
}

}  // namespace coinwise
