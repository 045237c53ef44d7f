// The host of a command that the page calls. It remembers nothing between calls, so the page can
// cancel one by ending its Worker.
#pragma once

#include <map>
#include <string>

#include "commands/command.hpp"
#include "text/json.hpp"

namespace coinwise::web {

/// A mention as the page words it: a field's label, or a tab's name.
std::string as_on_page(const Mention& mention);

class PageHost final : public Host {
public:
    /// `form` has a member for each option. Blank text is an option left out, and a list is taken
    /// as it stands. A file is its text, {"name", "text"}, or {"name", "dropped", "encoding"} for
    /// bytes that the Worker holds. "bytes" are bytes, in hexadecimal, to use in place of the
    /// browser's random ones.
    PageHost(const Command& command, const JsonField& form);

    const Request& request() const { return request_; }
    Json take_reply() { return std::move(reply_); }

    Input open_bytes(const std::string& path) override;
    void save(const std::function<void(std::string_view, std::ostream&)>& write) override;
    void save_as(const Option& output, const Writer& write) override;
    std::size_t random(char* buffer, std::size_t size) override { return random_(buffer, size); }
    void progress(std::string_view news) override;
    void note(const std::string& text) override { notes_.emplace_back(spelled(text, as_on_page)); }

private:
    std::vector<std::string> values_of(const Option& option, const JsonField& field);
    /// Returns the path that opens it.
    std::string hold_file(const Option& option, const JsonField& file);
    void show_warning(const std::string& message) override;
    void show(const Reply& reply) override;

    Request request_{"fill it in"};
    std::map<std::string, Input> files_;
    ByteSource random_ = system_random;
    Json::Array notes_;
    Json::Array warnings_;
    Json saved_ = Json::object({});
    Json reply_;
};

/// {"message", "field", "options"}: the text, the option at fault, and those that it names.
Json complaint_json(const std::string& message);

/// {"text", "choices"}, for asking with buttons.
Json doubt_json(const DoubtError& error);

}  // namespace coinwise::web
