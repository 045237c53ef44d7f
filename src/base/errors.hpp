// Saying what is wrong and where: in which line of a file, or in which option's value.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "coinwise/error.hpp"

namespace coinwise {

/// How a sentence names an option or a verb without knowing who will read it. The name travels in
/// the text between two bytes that UTF-8 never uses, so nothing that a user wrote is taken for one,
/// and each front end spells it in its own way: as a flag, a field's label or a struct's member.
struct Mention {
    enum class Kind : std::uint8_t {
        option,
        verb,
        blame,  // the option whose value is at fault; it is not shown
    };

    Kind kind = Kind::option;
    std::string_view name;     // "pan-capacity", "weigh deduce"
    std::string_view value;    // what to give the option, if the sentence says
    bool is_verbatim = false;  // the value is a user's own text, which a shell may need quoted

    /// For putting in a sentence.
    std::string marked() const;
};

inline std::string mention_verb(std::string_view verb) {
    return Mention{Mention::Kind::verb, verb}.marked();
}

using Spelling = std::function<std::string(const Mention&)>;

/// `text` with what `spell` gives in place of each mention.
std::string spelled(std::string_view text, const Spelling& spell);

/// "--method rivest", "coinwise weigh deduce".
std::string as_typed(const Mention& mention);

/// The fault is the machine's or the caller's, and says nothing about the input being read.
class HostError : public Error {
public:
    using Error::Error;
};

/// what(), with its mentions not yet spelled. Use this to quote one error in another.
std::string message_of(const Error& error);

/// The same less the sentence that offers the choices, for a front end that shows them as buttons.
std::string without_choices(const DoubtError& error);

/// `message` with its mentions spelled as what() spells them.
std::string as_caller_reads(std::string_view message);

/// "name:line: message". An empty name, or line 0, is left out.
std::string located(std::string_view name, std::uint64_t line, std::string_view message);

[[noreturn]] void fail_at(std::string_view name, std::uint64_t line, std::string_view message);

/// Returns what `work` returns. An Error from it keeps its type, and gets reword(its message).
template <class Reword, class Work>
decltype(auto) rewording(Reword reword, Work work) {
    try {
        return work();
    } catch (Error& error) {
        error = Error(reword(message_of(error)));
        throw;
    }
}

/// Puts the place before the message of any Error from `work`.
template <class Work>
decltype(auto) locating(std::string_view name, std::uint64_t line, Work work) {
    return rewording([&](const std::string& said) { return located(name, line, said); }, work);
}

/// Lays any Error from `work` on that option, unless an inner call has laid it on another.
template <class Work>
decltype(auto) blaming(std::string_view option, Work work) {
    const Mention blame{Mention::Kind::blame, option};
    return rewording([&](const std::string& said) { return said + blame.marked(); }, work);
}

}  // namespace coinwise
