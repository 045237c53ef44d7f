// The terminal: its two streams, in which control characters are spelled out; its keyboard; and
// Ctrl-C, which stops a search politely and never leaves half a file behind.
#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinwise::cli {

/// To standard output.
void print(std::string_view text);

/// To standard output, byte for byte.
void print_raw(std::string_view bytes);

/// Throws Error if anything printed could not be written.
void flush_output();

/// To standard error.
void remark(std::string_view text);

/// One line on standard error.
void complain(std::string_view message);

bool output_is_terminal();

/// One self-erasing line on standard error, if that is a terminal, once work passes a second.
class ProgressLine {
public:
    ~ProgressLine() { erase(); }

    /// Safe from any thread.
    void show(std::string_view progress);
    void erase();

private:
    std::mutex mutex_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point due_ = start_ + std::chrono::seconds(1);
    bool shown_ = false;
};

/// Shows `question` on standard error and reads a trimmed line from the keyboard, another program
/// or a file. Empty at the end of input, and after Ctrl-C at a terminal.
std::optional<std::string> prompt(std::string_view question);

void install_signal_handlers();

/// Names the files to delete if a signal ends the program; null for none. The list may change only
/// while signals are held.
void delete_on_signal(const std::vector<std::string>* paths);

/// While one lives, signals wait.
class SignalsHeld {
public:
    SignalsHeld();
    ~SignalsHeld();
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;

private:
    sigset_t before_{};
};

/// While one listens, the first Ctrl-C only raises its flag. A second ends the program.
class StopRequest {
public:
    ~StopRequest() { ignore(); }

    const std::atomic<bool>* listen();
    void ignore();

private:
    std::atomic<bool> raised_ = false;
};

}  // namespace coinwise::cli
