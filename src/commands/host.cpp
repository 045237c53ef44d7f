#include "commands/host.hpp"

#include <sstream>

#include "base/ranges.hpp"

namespace coinwise {

Input Host::open(const std::string& path) {
    Input input = open_bytes(path);
    if (input.encoding.empty()) input.encoding = encoding_;
    input.on_warning = [this](const Error& warning) { warn(message_of(warning)); };
    return input;
}

void Host::write_file(const std::string& path, std::string_view /*content*/) {
    throw HostError(path + ": there are no folders here; use the command line");
}

void Host::warn(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    if (contains(warnings_, message)) return;
    warnings_.push_back(message);
    show_warning(message);
}

std::string Host::text_by(const Writer& write) {
    std::ostringstream text;
    write(text);
    return text.str();
}

Exit Host::answer(Reply reply) {
    if (reply.json) {
        reply.json = [this, bare = std::move(reply.json)] {
            return std::move(bare().set("warnings", warnings_));
        };
    }
    show(reply);
    return reply.exit;
}

}  // namespace coinwise
