// Saying where an error lies: in which line of a file, or in which option's value.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/mention.hpp"
#include "coinwise/error.hpp"

namespace coinwise {

/// The fault is the machine's or the caller's, and says nothing about the input being read.
class HostError : public Error {
public:
    using Error::Error;
};

/// Hears of something odd in the input that cannot change the result. The rest is a DoubtError.
using Warn = std::function<void(const std::string&)>;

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
