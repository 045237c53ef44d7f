// The ways to play: text in, text out, and no terminal.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/play/deduce.hpp"

namespace coinwise::weigh {

class Conversation {
public:
    enum class Ending : std::uint8_t { unfinished, found, lost };

    /// `setup` must outlive the conversation.
    explicit Conversation(const Setup& setup) : setup_(setup) {}
    virtual ~Conversation() = default;

    virtual std::string greeting() = 0;
    virtual std::string prompt() const = 0;

    /// Takes any line. A mistake gets an explanation and changes nothing.
    std::string reply(std::string_view line);

    /// What is left to say when the player quits or the input ends.
    virtual std::string leave() = 0;

    bool is_over() const { return is_over_; }
    Ending ending() const { return ending_; }
    Json json() const;

protected:
    virtual std::string help() const = 0;

    /// For a line that is no command. May throw Error.
    virtual std::string respond(std::string_view line) = 0;

    std::string end(Ending ending, std::string last_words);

    /// "Weighing 2", "Test 2".
    std::string numbered(std::size_t number) const;

    const Setup& setup() const { return setup_; }
    const Log& log() const { return log_; }
    void record(const Weighing& weighing, Result result) { log_.push_back({weighing, result}); }

private:
    const Setup& setup_;
    Log log_;
    Ending ending_ = Ending::unfinished;
    bool is_over_ = false;
};

/// The player weighs. Without a `secret` case the scale is an adversary.
std::unique_ptr<Conversation> challenge(const Setup& setup,
                                        const std::optional<std::string>& secret);

/// The player has a real scale, and is told what to weigh.
std::unique_ptr<Conversation> guide(const Setup& setup, std::shared_ptr<const Strategy> strategy,
                                    std::uint64_t weighings);

/// A strategy's own game against a known case, on a scale that tells no lie.
class Demonstration {
public:
    /// `setup` must outlive it.
    Demonstration(const Setup& setup, const Strategy& strategy, const Case& secret);

    Json json() const;
    Document document() const;

private:
    const Setup& setup_;
    Log log_;
    Answer answer_;
};

/// Throws Error unless `text` is a case of the puzzle.
Case secret_case(const Setup& setup, const std::string& text);

}  // namespace coinwise::weigh
