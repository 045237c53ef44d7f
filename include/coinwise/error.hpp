// The exceptions of the whole library.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace coinwise {

/// Bad input. what() is one line that names the cause and, where there is one, the mend.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message);

private:
    friend std::string message_of(const Error& error);

    std::runtime_error unspelled_;  // before the options in it were named for a C++ caller
};

/// Input that is well formed but past a limit in docs/limits.md.
class LimitError : public Error {
public:
    using Error::Error;
};

/// Input that can be read in several ways, to different results. what() gives every doubt, and
/// the options that settle them.
class DoubtError : public Error {
public:
    struct Setting {
        std::string option{};  ///< As the command line names it: "skip-lines".
        std::string value{};   ///< Empty for a flag.
    };

    /// One way to go on.
    struct Choice {
        std::string meaning{};  ///< "leave them out"
        std::vector<Setting> settings{};
    };

    /// `doubts` says what is in doubt, and where.
    DoubtError(const std::string& doubts, std::vector<Choice> choices);

    const std::vector<Choice>& choices() const { return *choices_; }

private:
    std::shared_ptr<const std::vector<Choice>> choices_;  // so that a copy cannot throw
};

}  // namespace coinwise
