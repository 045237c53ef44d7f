#include "text/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/errors.hpp"
#include "base/limits/common.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/escape.hpp"

namespace coinwise {
namespace {

using Sink = std::function<void(std::string_view)>;

bool is_plain(const Json& json) {
    return !json.holds<Json::Array>() && !json.holds<Json::Object>();
}

/// Streams a document, so that a large one is never held twice, with short values on one line where
/// the library would give each a line of its own. The library escapes text and writes real numbers.
class JsonWriter {
public:
    explicit JsonWriter(const Sink& sink) : sink_(sink) {}

    void finish() { sink_(out_ += '\n'); }

    void write(const Json& json) { std::visit(*this, json.value()); }

    void operator()(std::nullptr_t) { out_ += "null"; }
    void operator()(bool truth) { out_ += truth ? "true" : "false"; }
    void operator()(double real) { out_ += nlohmann::json(real).dump(); }

    template <std::integral Whole>
    void operator()(Whole number) {
        // From here up, a reader that holds numbers as doubles would round them.
        constexpr Int128 inexact = Int128{1} << 53U;
        if (number <= -inexact || number >= inexact) return (*this)(std::to_string(number));
        out_ += std::to_string(number);
    }

    void operator()(const std::string& text) {
        // A call of the library for each key and amount would double the time of a long answer.
        const auto needs_nothing = [](char c) {
            return c >= ' ' && c <= '~' && c != '"' && c != '\\';
        };
        if (all_of(text, needs_nothing)) {
            out_.append(1, '"').append(text).append(1, '"');
            return;
        }
        const nlohmann::json value = spelled(text, as_typed);
        // It leaves some characters that could upset a terminal.
        out_ += printable(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }

    void operator()(const Json::Array& items) { enclose("[]", items, all_of(items, is_plain)); }

    void operator()(const Json::Object& members) {
        const auto holds_plain = [](const Json::Member& member) { return is_plain(member.value); };
        const bool is_small = depth_ > 0 && members.size() <= 4;
        enclose("{}", members, is_small && all_of(members, holds_plain));
    }

private:
    void write(const Json::Member& member) {
        (*this)(member.key);
        out_ += ": ";
        write(member.value);
    }

    template <class Items>
    void enclose(std::string_view brackets, const Items& items, bool on_one_line) {
        out_ += brackets.front();
        ++depth_;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (i > 0) out_ += on_one_line ? ", " : ",";
            if (!on_one_line) new_line();
            write(items[i]);
            if (out_.size() > piece_bytes) {
                sink_(out_);
                out_.clear();
            }
        }
        --depth_;
        if (!on_one_line) new_line();
        out_ += brackets.back();
    }

    void new_line() { out_.append("\n").append(2 * depth_, ' '); }

    static constexpr std::size_t piece_bytes = 1U << 16U;

    const Sink& sink_;
    std::string out_;
    std::size_t depth_ = 0;
};

void require_in_json(std::string_view name, std::uint64_t amount, std::uint64_t limit,
                     std::string_view what) {
    if (amount <= limit) return;
    throw LimitError(
        fmt::format("{}: the JSON is past the limit of {} {}", name, with_commas(limit), what));
}

/// By the commas and opening brackets outside strings, so that it is known before any is built.
std::uint64_t count_values(std::string_view text) {
    std::uint64_t values = 1;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '"') quoted = !quoted;
        if (!quoted && (text[i] == ',' || text[i] == '[' || text[i] == '{')) ++values;
    }
    return values;
}

/// Builds a Json from the parser's events, and stops as soon as it nests too deeply.
class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(std::string_view name, std::string_view text) : name_(name), text_(text) {}

    Json take_root() { return std::move(open_[0].items[0]); }

    bool null() override { return add(nullptr); }
    bool boolean(bool truth) override { return add(truth); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t real, const string_t& /*text*/) override { return add(real); }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        open_.back().members.push_back({std::move(name), {}});
        return true;
    }

    bool end_array() override { return add(close().items); }

    bool end_object() override {
        Json::Object members = close().members;
        // Readers disagree on which of two equal keys counts, so a file with both is ambiguous.
        std::vector<std::string> keys = mapped(members, &Json::Member::key);
        std::sort(keys.begin(), keys.end());
        if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end()) {
            fail_at(name_, 0, in_quotes(*twice) + " stands twice in one object; remove one");
        }
        return add(Json::object(std::move(members)));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        const std::string_view before = text_.substr(0, position - 1);
        const std::size_t line_start = before.rfind('\n') + 1;
        const std::size_t from =
            std::max(line_start, position - std::min<std::size_t>(position, 20));
        const std::string_view near =
            trim(text_.substr(from, std::min(position + 10, text_.find('\n', from)) - from));
        fail_at(name_, 1 + std::count(before.begin(), before.end(), '\n'),
                position > text_.size()
                    ? "the JSON stops too soon; the file may be cut off, so save it again"
                    : "this is not valid JSON near " + in_quotes(near) +
                          "; check the commas, quotes and brackets");
    }

private:
    struct Container {
        Json::Object members;  // the latest waits for its value
        Json::Array items;
    };

    bool open() {
        require_in_json(name_, open_.size(), limits::json_depth, "levels of nesting");
        open_.emplace_back();
        return true;
    }

    Container close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        return done;
    }

    bool add(Json value) {
        auto& [members, items] = open_.back();
        (members.empty() ? items.emplace_back() : members.back().value) = std::move(value);
        return true;
    }

    std::string_view name_;
    std::string_view text_;
    std::vector<Container> open_{1};  // the first holds the root
};

}  // namespace

Json::Json(std::nullptr_t none) : value_(none) {}
Json::Json(bool truth) : value_(truth) {}
Json::Json(std::int64_t number) : value_(number) {}
Json::Json(std::uint64_t number) : value_(number) {}
Json::Json(double number) : value_(number) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object(Object members) {
    Json json;
    json.value_ = std::move(members);
    return json;
}

Json Json::exact(Json digits) {
    digits.is_exact_ = digits.holds<std::string>();
    return digits;
}

Json& Json::set(std::string_view key, Json value) {
    auto& members = std::get<Object>(value_);
    Member* known = first_where(members, [&](const Member& member) { return member.key == key; });
    if (known == nullptr) known = &members.emplace_back(Member{std::string(key), {}});
    known->value = std::move(value);
    return *this;
}

std::string Json::dump() const {
    std::string out;
    dump([&](std::string_view piece) { out += piece; });
    return out;
}

void Json::dump(const Sink& write) const {
    JsonWriter writer(write);
    writer.write(*this);
    writer.finish();
}

bool looks_like_json(TextReader& text) {
    return trim(text.peek()).find_first_of("{[") == 0;
}

Json parse_json(TextReader& text) {
    const std::string whole = text.read_all();
    if (trim(whole).empty()) fail_at(text.name(), 0, "the file is empty; it should hold JSON");
    require_in_json(text.name(), count_values(whole), limits::json_values, "values");
    JsonBuilder builder(text.name(), whole);
    nlohmann::json::sax_parse(whole, &builder);
    return builder.take_root();
}

template <class Type>
const Type& JsonField::as(std::string_view expected) const {
    const Type* value = std::get_if<Type>(&json_->value());
    if (value == nullptr) fail(fmt::format("must be {}", expected));
    return *value;
}

JsonField JsonField::operator[](std::string_view key) const {
    const auto found = find(key);
    if (!found) fail(fmt::format("has no \"{}\"", key));
    return *found;
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    for (const Json::Member& member : as<Json::Object>("an object in { }")) {
        if (member.key == key && !member.value.holds<std::nullptr_t>()) {
            return JsonField(member.value, file_, member.key);
        }
    }
    return std::nullopt;
}

std::vector<JsonField> JsonField::items() const {
    return mapped(as<Json::Array>("a list in [ ]"),
                  [&](const Json& item) { return JsonField(item, file_, key_); });
}

std::vector<JsonField> JsonField::members() const {
    return mapped(as<Json::Object>("an object in { }"),
                  [&](const Json::Member& one) { return JsonField(one.value, file_, one.key); });
}

const std::string& JsonField::text() const {
    return as<std::string>("text in quotes");
}

bool JsonField::truth() const {
    return as<bool>("true or false");
}

std::uint64_t JsonField::count(std::uint64_t least, std::uint64_t most) const {
    std::optional<std::uint64_t> number;
    if (const auto* digits = std::get_if<std::string>(&json_->value())) number = to_count(*digits);
    if (const auto* plain = std::get_if<std::uint64_t>(&json_->value())) number = *plain;
    if (!number || *number < least || *number > most) {
        fail(fmt::format("must be a whole number from {} to {}", least, with_commas(most)));
    }
    return *number;
}

void JsonField::fail(std::string_view complaint) const {
    fail_at(file_, 0, fmt::format("{} {}", key_.empty() ? "the JSON" : in_quotes(key_), complaint));
}

std::string format_tag(std::string_view kind, unsigned version) {
    return fmt::format("coinwise-{}/{}", kind, version);
}

unsigned format_version(const JsonField& root, std::string_view kind, unsigned newest) {
    const JsonField format = root["format"];
    for (unsigned version = 1; version <= newest; ++version) {
        if (format.text() == format_tag(kind, version)) return version;
    }
    const bool same_kind = format.text().starts_with(fmt::format("coinwise-{}/", kind));
    format.fail(fmt::format("is {}, not \"{}\"; {}", in_quotes(format.text()),
                            format_tag(kind, newest),
                            same_kind ? "open it with a newer coinwise"
                                      : fmt::format("give a {} that coinwise saved", kind)));
}

}  // namespace coinwise
