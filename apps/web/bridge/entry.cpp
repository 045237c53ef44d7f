// The one function that the Worker calls, and the host of the commands that it runs.
#include <fmt/format.h>

#include <exception>
#include <map>
#include <new>

#include "base/budget.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "web/bridge/browser.hpp"

namespace coinwise::web {
namespace {

bool holds_file(const Option& option, const JsonField& field) {
    return option.is_file() || field.json().holds<Json::Object>();
}

/// A mention as the page words it: a field's label, or a tab's name.
std::string as_on_page(const Mention& mention) {
    if (mention.kind == Mention::Kind::blame) return "";
    std::string label = from_browser("label", mention.name);
    if (mention.kind == Mention::Kind::verb) return label;
    // A value in capitals only holds a place in a command line.
    const bool shows_value = !mention.value.empty() &&
                             (mention.is_verbatim || lower_case(mention.value) == mention.value);
    return shows_value ? fmt::format("“{}: {}”", label, mention.value) : fmt::format("“{}”", label);
}

/// The text, the option at fault, and those that it names.
Json complaint_json(const std::string& message) {
    std::optional<std::string_view> field;
    std::vector<std::string_view> options;
    const std::string text = spelled(message, [&](const Mention& mention) {
        if (mention.kind == Mention::Kind::blame && !field) field = mention.name;
        if (mention.kind == Mention::Kind::option) options.push_back(mention.name);
        return as_on_page(mention);
    });
    return Json::object({{"message", text}, {"field", field.value_or("")}, {"options", options}});
}

/// For asking with buttons.
Json doubt_json(const DoubtError& error) {
    const auto setting_json = [](const DoubtError::Setting& one) {
        return Json::object({{"option", one.option}, {"value", one.value}});
    };
    const auto choices = mapped(error.choices(), [&](const DoubtError::Choice& one) {
        return Json::object({{"meaning", spelled(one.meaning, as_on_page)},
                             {"settings", mapped(one.settings, setting_json)}});
    });
    return Json::object(
        {{"text", spelled(without_choices(error), as_on_page)}, {"choices", choices}});
}

/// It remembers nothing between calls, so the page can cancel one by ending its Worker.
class PageHost final : public Host {
public:
    /// `form` has a member for each option. Blank text is an option left out, and a list is taken
    /// as it stands. A file is its text, {"name", "text"}, or {"name", "dropped", "encoding"} for
    /// bytes that the Worker holds. "bytes" are bytes, in hexadecimal, to use in place of the
    /// browser's random ones. "beside" lists the files that another file names.
    PageHost(const Command& command, const JsonField& form) {
        request_.add(option::json, "yes");
        for (const Option& option : command.options) {
            const auto field = form.find(option.name);
            if (!field) continue;
            for (std::string& value : values_of(option, *field)) {
                request_.add(option, std::move(value));
            }
        }
        if (const auto field = form.find(command.operand.name);
            field && !request_.has(command.operand)) {
            for (std::string& value : values_of(command.operand, *field)) {
                request_.add_operand(std::move(value));
            }
        }
        if (const auto beside = form.find("beside")) {
            for (const JsonField& file : beside->items()) {
                files_.emplace(file["name"].text(),
                               Input{file["name"].text(), file["text"].text()});
            }
        }
        if (const auto bytes = form.find("bytes")) random_ = byte_source(from_hex(bytes->text()));
    }

    const Request& request() const { return request_; }
    Json take_reply() { return std::move(reply_); }

    Input open_bytes(const std::string& path) override {
        auto found = files_.extract(path);
        if (found) return std::move(found.mapped());
        throw Error(in_quotes(path) + " is a file that the page cannot open; paste it in");
    }

    void save(const FormatWriter& write) override {
        for (const std::string& format : request_.all(option::format)) {
            save_as({format}, [&](std::ostream& out) { write(format, out); });
        }
    }

    void save_as(const Option& output, const Writer& write) override {
        saved_.set(output.name, text_by(write));
    }

    std::size_t random(char* buffer, std::size_t size) override { return random_(buffer, size); }

    void progress(std::string_view news) override { from_browser("progress", news); }

    void note(const std::string& text) override { notes_.emplace_back(spelled(text, as_on_page)); }

private:
    std::vector<std::string> values_of(const Option& option, const JsonField& field) {
        std::vector<std::string> values;
        if (field.json().holds<bool>()) {
            if (field.truth()) values.emplace_back("yes");
        } else if (field.json().holds<Json::Array>()) {
            for (const JsonField& item : field.items()) {
                values.push_back(holds_file(option, item) ? hold_file(option, item) : item.text());
            }
        } else if (field.json().holds<Json::Object>() || !trim(field.text()).empty()) {
            values.emplace_back(holds_file(option, field) ? hold_file(option, field)
                                                          : trim(field.text()));
        }
        return values;
    }

    /// Returns the path that opens it.
    std::string hold_file(const Option& option, const JsonField& file) {
        Input input;
        if (!file.json().holds<Json::Object>()) {
            // The usage "FILE | pairs" offers a word that stands for a file.
            if (std::string word = lower_case(trim(file.text()));
                option.value.ends_with("| " + word)) {
                return word;
            }
            input = {std::string(option.name), file.text()};
        } else if (const auto dropped = file.find("dropped")) {
            input = {file["name"].text(), from_browser("file", dropped->text())};
            if (const auto encoding = file.find("encoding")) {
                input.encoding = trim(encoding->text());
            }
        } else {
            input = {file["name"].text(), file["text"].text()};
        }
        // Two pupils' files may well have one name.
        std::string path(option.name);
        if (files_.contains(path)) path += fmt::format(" {}", files_.size());
        files_.emplace(path, std::move(input));
        return path;
    }

    void show_warning(const std::string& message) override {
        warnings_.push_back(complaint_json(message));
    }

    void show(const Reply& reply) override {
        if (!reply.objection.empty()) throw Error(reply.objection);
        reply_ = reply.figures ? reply.figures() : Json::object({});
        if (reply.json) reply_.set("json", reply.json());
        if (reply.document) reply_.set("document", blocks_json(reply.document(), as_on_page));
        if (reply.lines) {
            std::string lines;
            reply.lines([&](std::string_view piece) { lines += piece; });
            reply_.set("lines", std::move(lines));
        }
        reply_.set("saved", std::move(saved_)).set("notes", notes_).set("warnings", warnings_);
    }

    Request request_{"fill it in"};
    std::map<std::string, Input> files_;
    ByteSource random_ = system_random;
    Json::Array notes_;
    Json::Array warnings_;
    Json saved_ = Json::object({});
    Json reply_;
};

Json dispatch(std::string message) {
    TextReader text("", std::move(message));
    const Json json = parse_json(text);
    const JsonField root(json, "");
    std::vector<Family> all = families();
    all.push_back(lessons());
    if (root["name"].text() == "commands") return tables_json(all);
    const auto found = command_named(all, root["name"].text());
    if (!found) root["name"].fail("is not the name of a command");
    PageHost host(*found, root["request"]);
    execute(*found, host.request(), host);
    return host.take_reply();
}

Json refusal(const std::string& message) {
    return Json::object({{"error", complaint_json(message)}});
}

Json answer_to(std::string message) {
    try {
        return std::move(Json::object({}).set("reply", dispatch(std::move(message))));
    } catch (const DoubtError& error) {
        return Json::object(
            {{"error", complaint_json(message_of(error)).set("doubt", doubt_json(error))}});
    } catch (const Error& error) {
        return refusal(message_of(error));
    } catch (const OutOfTime&) {
        return refusal("the time limit ran out; allow more time, or try something smaller");
    } catch (const std::bad_alloc&) {
        return refusal("this needs more memory than the browser gives; try the command line");
    } catch (const std::exception& error) {
        return refusal(std::string("coinwise has a fault; please report it: ") + error.what());
    }
}

}  // namespace
}  // namespace coinwise::web

/// Takes {"name", "request"}, and gives back {"reply"} or {"error"}.
extern "C" void coinwise_call() {
    using namespace coinwise::web;
    from_browser("answer", answer_to(from_browser("call", "")).dump());
}
