// A JSON value whose objects keep their order, and a strict reading of one: nothing wraps or
// truncates, and each error names the file and the field. nlohmann-json parses and writes it, in
// json.cpp alone, because it is slow to compile.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "text/text_reader.hpp"

namespace coinwise {

class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;
    using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double,
                               std::string, Array, Object>;

    // Implicit, so that a document reads as it is written: Json::object({{"valid", true}}).
    Json(std::nullptr_t none = nullptr);
    Json(bool truth);
    Json(std::int64_t number);
    Json(std::uint64_t number);
    Json(double number);
    Json(const char* text);
    Json(std::string_view text);
    Json(std::string text);
    Json(Array items);

    template <std::signed_integral Number>
    Json(Number number) : Json(std::int64_t{number}) {}

    template <std::unsigned_integral Number>
    Json(Number number) : Json(std::uint64_t{number}) {}

    template <class Item>
    Json(const std::vector<Item>& items) : Json(Array(items.begin(), items.end())) {}

    template <class Item>
    Json(const std::optional<Item>& item) : Json(item ? Json(*item) : Json()) {}

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    /// The members are copied from a braced list, so add large ones with `set`.
    static Json object(Object members);

    /// A whole number, a decimal or a fraction in a string, or null. It is written as any string
    /// is, but Python and JavaScript get it as a number.
    static Json exact(Json digits);
    static Json digits(std::uint64_t number) { return exact(std::to_string(number)); }
    bool is_exact() const { return is_exact_; }

    /// Adds a member to an object, or replaces the one of that name.
    Json& set(std::string_view key, Json value);

    const Value& value() const { return value_; }

    template <class Type>
    bool holds() const {
        return std::holds_alternative<Type>(value_);
    }

    /// Indented, with a final newline. A list of plain values stays on one line. A whole number
    /// from 2^53 up comes out as a string, so that no reader rounds it.
    std::string dump() const;

    /// The same a piece at a time, for one too large to hold twice.
    void dump(const std::function<void(std::string_view)>& write) const;

private:
    [[no_unique_address]] Value value_;  // the flag fits in its padding
    bool is_exact_ = false;
};

struct Json::Member {
    std::string key;
    Json value;
};

/// Whether the text opens with a bracket. Consumes nothing.
bool looks_like_json(TextReader& text);

/// Throws Error, with the line, on bad syntax; also on a repeated key and past a limit.
Json parse_json(TextReader& text);

/// A view of one value in a parsed file. Each accessor throws Error if the type is another.
class JsonField {
public:
    JsonField(const Json& json, std::string_view file, std::string_view key = {})
        : json_(&json), file_(file), key_(key) {}

    /// A member that must be there.
    JsonField operator[](std::string_view key) const;

    /// A member that may be missing or null.
    std::optional<JsonField> find(std::string_view key) const;

    std::vector<JsonField> items() const;
    std::vector<JsonField> members() const;
    const std::string& text() const;
    bool truth() const;

    /// A whole number, written as a number or as a string of digits.
    std::uint64_t count(std::uint64_t least, std::uint64_t most) const;

    const Json& json() const { return *json_; }
    std::string_view key() const { return key_; }

    /// Throws Error as: file: "key" `complaint`.
    [[noreturn]] void fail(std::string_view complaint) const;

private:
    template <class Type>
    const Type& as(std::string_view expected) const;

    const Json* json_;
    std::string_view file_;
    std::string_view key_;
};

/// The "format" member that every saved file carries: "coinwise-`kind`/`version`".
std::string format_tag(std::string_view kind, unsigned version);

/// The version of a saved file of that kind. Throws Error for another kind, or one past `newest`.
unsigned format_version(const JsonField& root, std::string_view kind, unsigned newest);

}  // namespace coinwise
