#include "call/call.hpp"

#include <fmt/format.h>

#include <new>
#include <optional>
#include <utility>

#include "base/budget.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cli/file_host.hpp"

namespace coinwise::call {
namespace {

/// With {"$": digits} for each number that a reader of JSON would round, or take for text.
Json with_numbers(const Json& json) {
    const Json::Value& value = json.value();
    if (const auto* items = std::get_if<Json::Array>(&value)) return mapped(*items, with_numbers);
    if (const auto* members = std::get_if<Json::Object>(&value)) {
        return Json::object(mapped(*members, [](const Json::Member& one) {
            return Json::Member{one.key, with_numbers(one.value)};
        }));
    }
    const auto* count = std::get_if<std::uint64_t>(&value);
    const bool is_large = count != nullptr && *count >= std::uint64_t{1} << 53U;
    return json.is_exact() || is_large ? Json::object({{"$", json}}) : json;
}

std::string worded(std::string_view text, const Service& service) {
    return spelled(text, [&](const Mention& mention) {
        if (mention.kind == Mention::Kind::blame) return std::string();
        return service("mention", fmt::format("{}={}", mention.name, mention.value));
    });
}

class CallHost final : public cli::FileHost {
public:
    /// What is said and not yet shown gathers in `said`, which an error must not lose.
    CallHost(const Command& command, const Request& request, const JsonField& held,
             const Service& service, const std::atomic<bool>& stop, std::string& said)
        : FileHost(command.options, request),
          held_(held),
          service_(service),
          stop_(stop),
          said_(said) {
        has_picture_ = any_of(command.options, [](const Option& one) {
            return one.name == option::format.name && is_among("svg", one.words);
        });
    }

    Json take_result() { return std::move(result_); }

    void save(const FormatWriter& write) override {
        FileHost::save(write);
        if (!has_picture_ || stop_) return;
        try {
            picture_ = text_by([&](std::ostream& out) { write("svg", out); });
        } catch (const Error&) {
            picture_.reset();  // a result that is too large to draw only goes without
        }
    }

    bool is_file(const std::string& path) override {
        return held_.find(path) || FileHost::is_file(path);
    }

    void progress(std::string_view /*news*/) override { heed_stop(); }

    const std::atomic<bool>* interruption() override {
        stops_itself_ = true;
        return &stop_;
    }

    std::optional<std::string> ask(std::string_view question) override {
        const std::string line =
            service_("ask", worded(std::exchange(said_, "") += question, service_));
        if (line.empty()) return std::nullopt;
        return std::string(trim(plain_punctuation(line)));
    }

    void say(const std::string& text) override { said_ += text; }
    void note(const std::string& text) override { said_ += text; }

private:
    /// A command that did not ask to hear of a stop is ended at its next word, and saves nothing.
    void heed_stop() const {
        if (stop_ && !stops_itself_) throw OutOfTime();
    }

    Input open_bytes(const std::string& path) override {
        const auto encoding = held_.find(path);
        if (!encoding) return FileHost::open_bytes(path);
        Input input(path, service_("file", path));
        input.encoding = encoding->text();
        return input;
    }

    void write_unnamed(std::string_view output, const Writer& write) override {
        saved_.set(output, text_by(write));
    }

    void show_warning(const std::string& message) override {
        warnings_.push_back(worded(message, service_));
    }

    void show(const Reply& reply) override {
        heed_stop();
        std::string text;
        if (reply.lines) reply.lines([&](std::string_view piece) { text += piece; });
        text += said_ + (reply.document ? to_text(reply.document()) : reply.objection);
        result_ = Json::object({{"exit", static_cast<int>(reply.exit)}, {"warnings", warnings_}});
        result_.set("fields", with_numbers(reply.json())).set("text", worded(text, service_));
        commit_files();
        result_.set("picture", picture_).set("saved", std::move(saved_));
    }

    JsonField held_;
    const Service& service_;
    const std::atomic<bool>& stop_;
    std::string& said_;
    bool stops_itself_ = false;
    bool has_picture_ = false;
    std::optional<std::string> picture_;
    std::vector<std::string> warnings_;
    Json saved_ = Json::object({});
    Json result_;
};

Json result_of(std::string message, const Service& service, const std::atomic<bool>& stop,
               std::string& said) {
    TextReader text("", std::move(message));
    const Json json = parse_json(text);
    const JsonField root(json, "");
    if (!root.find("verb")) {
        return Json::object({{"version", COINWISE_VERSION}, {"verbs", tables_json(families())}});
    }
    const Command command = command_named(families(), root["verb"].text()).value();
    std::vector<std::string> words{"--json"};
    for (const JsonField& word : root["words"].items()) {
        if (words.emplace_back(word.text()).find('\0') != std::string::npos) {
            throw Error("a value holds the character NUL; leave that out");
        }
    }
    const Request request =
        cli::read_arguments(root["verb"].text(), cli::all_options(command), words, "give it");
    CallHost host(command, request, root["held"], service, stop, said);
    execute(command, request, host);
    return host.take_result();
}

Json choices_json(const DoubtError& error, const Service& service) {
    const auto as_pair = [](const auto& setting) {
        return Json::Array{setting.option, setting.value};
    };
    return mapped(error.choices(), [&](const DoubtError::Choice& one) {
        return Json::object({{"meaning", worded(one.meaning, service)},
                             {"settings", mapped(one.settings, as_pair)}});
    });
}

}  // namespace

std::string answer(std::string message, const Service& service, const std::atomic<bool>& stop) {
    std::string said;
    const auto refusal = [&](const char* kind, const std::string& cause, const Json& choices = {}) {
        const Json error = Json::object({{"kind", kind},
                                         {"message", worded(cause, service)},
                                         {"said", worded(said, service)},
                                         {"choices", choices}});
        return Json::object({{"error", error}}).dump();
    };
    try {
        return Json::object({})
            .set("result", result_of(std::move(message), service, stop, said))
            .dump();
    } catch (const DoubtError& error) {
        return refusal("doubt", message_of(error), choices_json(error, service));
    } catch (const LimitError& error) {
        return refusal("limit", message_of(error));
    } catch (const Error& error) {
        return refusal("input", message_of(error));
    } catch (const OutOfTime&) {
        return refusal("limit", "it was stopped before it had an answer");
    } catch (const std::bad_alloc&) {
        return refusal("limit", "out of memory; try a smaller problem");
    } catch (const std::exception& error) {
        return refusal(
            "bug", fmt::format("this is a bug in coinwise; please report it: {}", error.what()));
    }
}

}  // namespace coinwise::call
