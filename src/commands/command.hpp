// A verb, whole: what it takes and what it does. No front end knows more of it.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/option.hpp"
#include "commands/host.hpp"

namespace coinwise {

/// What was asked of a command. Values stay text until they are wanted, and are then read strictly.
class Request {
public:
    /// `advice` tells the user of this front end how to supply something that is missing.
    explicit Request(std::string advice) : advice_(std::move(advice)) {}

    void add(const Option& option, std::string value);
    void set(const Option& option, std::string value) { values_[option.name] = {std::move(value)}; }
    void add_operand(std::string value) { operands_.push_back(std::move(value)); }

    bool has(const Option& option) const { return values_.contains(option.name); }
    bool saves() const { return has(option::format); }

    /// Each value of an option that repeats.
    std::vector<std::string> all(const Option& option) const;

    /// The option's value in its own type, if it was given.
    template <class Kind>
    auto operator[](const Kind& option) const {
        return has(option) ? std::optional(read(option, all(option).front())) : std::nullopt;
    }

    /// The same for an option that must be given.
    template <class Kind>
    auto required(const Kind& option) const {
        if (!has(option)) refuse_missing(option);
        return *(*this)[option];
    }

    const std::vector<std::string>& operands() const { return operands_; }

    /// The one operand, read as `option` would be.
    template <class Kind>
    auto operand(const Kind& option) const {
        if (operands_.empty()) refuse_missing(option);
        allow_operands(1);
        return read(option, operands_.front());
    }

    // Each throws Error if its rule is broken.
    void allow_operands(std::size_t most) const;
    void allow_one_of(std::initializer_list<Option> options) const;

private:
    template <class Kind>
    static auto read(const Kind& option, const std::string& text) {
        return blaming(option.name, [&] { return option.parse(text, subject(option)); });
    }

    [[noreturn]] void refuse_missing(const Option& option) const;

    std::string advice_;
    std::map<std::string_view, std::vector<std::string>> values_;
    std::vector<std::string> operands_;
};

using Options = std::vector<Option>;

/// Joins lists, so that verbs can share groups of options.
inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// For a verb that can save. `formats` are as "txt json", and the first is the usual one.
inline Options save_options(std::string_view formats, std::string_view help) {
    Option format = option::format;
    format.words = formats;
    return {option::save.with_help(help), format};
}

namespace option {
/// A verb that takes it replaces no file without it.
inline constexpr Option force{"force", "", "Replace a file that exists"};
}  // namespace option

struct Command {
    std::string_view name;
    Option operand;                          // what is given without a name; `value` is its usage
    std::string_view summary;                // one line
    std::string_view details;                // a paragraph, or empty
    Options options;                         // besides option::json, which every verb takes
    std::vector<std::string_view> examples;  // the words after "coinwise FAMILY VERB"
    Exit (*run)(const Request&, Host&);
};

struct Family {
    std::string_view name;
    std::string_view summary;
    std::vector<Command> commands;
};

/// Gives option::encoding to each of its commands that reads a file.
void offer_encoding(Family& family);

std::vector<Family> families();

/// What the page's lessons and previews ask for. These give figures and no text.
Family lessons();

/// By a name such as "weigh.solve".
std::optional<Command> command_named(const std::vector<Family>& families, std::string_view name);

/// What each command takes, by that name. The page's types, and the packages' functions with their
/// types and help, are made from this.
Json tables_json(const std::vector<Family>& families);

/// Runs a command. An Error that lies with no option is laid on the operand.
Exit execute(const Command& command, const Request& request, Host& host);

}  // namespace coinwise
