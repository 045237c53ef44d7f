#include "web/bridge/page_host.hpp"

#include <fmt/format.h>

#include <sstream>

#include "base/text.hpp"
#include "text/document.hpp"
#include "web/bridge/browser.hpp"

namespace coinwise::web {
namespace {

bool holds_file(const Option& option, const JsonField& field) {
    return option.is_file() || std::holds_alternative<Json::Object>(field.json().value());
}

}  // namespace

std::string as_on_page(const Mention& mention) {
    if (mention.kind == Mention::Kind::blame) return "";
    std::string label = from_browser("label", mention.name);
    if (mention.kind == Mention::Kind::verb) return label;
    // A value in capitals only holds a place in a command line.
    const bool shows_value = !mention.value.empty() &&
                             (mention.is_verbatim || lower_case(mention.value) == mention.value);
    return shows_value ? fmt::format("“{}: {}”", label, mention.value) : fmt::format("“{}”", label);
}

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

Json doubt_json(const DoubtError& error) {
    Json::Array choices;
    for (const auto& [meaning, settings] : error.choices()) {
        Json::Array made;
        for (const auto& [option, value] : settings) {
            made.push_back(Json::object({{"option", option}, {"value", value}}));
        }
        choices.push_back(
            Json::object({{"meaning", spelled(meaning, as_on_page)}, {"settings", made}}));
    }
    return Json::object(
        {{"text", spelled(without_choices(error), as_on_page)}, {"choices", choices}});
}

PageHost::PageHost(const Command& command, const JsonField& form) {
    request_.add(option::json, "yes");
    for (const Option& option : command.options) {
        const auto field = form.find(option.name);
        if (!field) continue;
        for (std::string& value : values_of(option, *field)) request_.add(option, std::move(value));
    }
    if (const auto field = form.find(command.operand.name);
        field && !request_.has(command.operand)) {
        for (std::string& value : values_of(command.operand, *field)) {
            request_.add_operand(std::move(value));
        }
    }
    if (const auto bytes = form.find("bytes")) random_ = byte_source(from_hex(bytes->text()));
}

std::vector<std::string> PageHost::values_of(const Option& option, const JsonField& field) {
    const Json::Value& value = field.json().value();
    std::vector<std::string> values;
    if (std::holds_alternative<bool>(value)) {
        if (field.truth()) values.emplace_back("yes");
    } else if (std::holds_alternative<Json::Array>(value)) {
        for (const JsonField& item : field.items()) {
            values.push_back(holds_file(option, item) ? hold_file(option, item) : item.text());
        }
    } else if (std::holds_alternative<Json::Object>(value) || !trim(field.text()).empty()) {
        values.emplace_back(holds_file(option, field) ? hold_file(option, field)
                                                      : trim(field.text()));
    }
    return values;
}

std::string PageHost::hold_file(const Option& option, const JsonField& file) {
    Input input;
    if (!std::holds_alternative<Json::Object>(file.json().value())) {
        // The usage "FILE | pairs" offers a word that stands for a file.
        if (std::string word = lower_case(trim(file.text())); option.value.ends_with("| " + word)) {
            return word;
        }
        input = {std::string(option.name), file.text()};
    } else if (const auto dropped = file.find("dropped")) {
        input = {file["name"].text(), from_browser("file", dropped->text())};
        if (const auto encoding = file.find("encoding")) input.encoding = trim(encoding->text());
    } else {
        input = {file["name"].text(), file["text"].text()};
    }
    // Two pupils' files may well have one name.
    std::string path(option.name);
    if (files_.contains(path)) path += fmt::format(" {}", files_.size());
    files_.emplace(path, std::move(input));
    return path;
}

Input PageHost::open_bytes(const std::string& path) {
    auto found = files_.extract(path);
    if (!found) throw Error(in_quotes(path) + " is a file that the page cannot open; paste it in");
    return std::move(found.mapped());
}

void PageHost::save(const std::function<void(std::string_view, std::ostream&)>& write) {
    for (const std::string& format : request_.all(option::format)) {
        save_as({format}, [&](std::ostream& out) { write(format, out); });
    }
}

void PageHost::save_as(const Option& output, const Writer& write) {
    std::ostringstream out;
    write(out);
    saved_.set(output.name, out.str());
}

void PageHost::progress(std::string_view news) {
    from_browser("progress", news);
}

void PageHost::show_warning(const std::string& message) {
    warnings_.push_back(complaint_json(message));
}

void PageHost::show(const Reply& reply) {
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

}  // namespace coinwise::web
