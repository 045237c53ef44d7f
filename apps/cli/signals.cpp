#include "cli/signals.hpp"

#include <unistd.h>

#include <csignal>

namespace coinwise::cli {
namespace {

std::atomic<const std::vector<std::string>*> unfinished_files = nullptr;
std::atomic<std::atomic<bool>*> stop_flag = nullptr;

void on_signal(int number) {
    std::atomic<bool>* flag = stop_flag;
    if (number == SIGINT && flag != nullptr && !flag->exchange(true)) return;
    if (const std::vector<std::string>* paths = unfinished_files) {
        for (const std::string& path : *paths) unlink(path.c_str());
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void install_signal_handlers() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // One that the parent ignores stays ignored, as nohup expects.
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // so that the write fails, and is reported
}

void delete_on_signal(const std::vector<std::string>* paths) {
    unfinished_files = paths;
}

SignalsHeld::SignalsHeld() {
    sigset_t all{};
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before_);
}

SignalsHeld::~SignalsHeld() {
    sigprocmask(SIG_SETMASK, &before_, nullptr);
}

const std::atomic<bool>* StopRequest::listen() {
    stop_flag = &raised_;
    return &raised_;
}

void StopRequest::ignore() {
    if (stop_flag == &raised_) stop_flag = nullptr;
}

}  // namespace coinwise::cli
