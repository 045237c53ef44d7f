// Ctrl-C and its kin: stop a search politely, and never leave half a file behind.
#pragma once

#include <atomic>
#include <csignal>
#include <string>
#include <vector>

namespace coinwise::cli {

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
    StopRequest() = default;
    ~StopRequest() { ignore(); }
    StopRequest(const StopRequest&) = delete;
    StopRequest& operator=(const StopRequest&) = delete;

    const std::atomic<bool>* listen();
    void ignore();

private:
    std::atomic<bool> raised_ = false;
};

}  // namespace coinwise::cli
