// What the npm package calls, and the operating system as its src/system.ts offers it.
#include <fmt/format.h>

#include "base/text.hpp"
#include "call/call.hpp"
#include "cli/os.hpp"
#include "cli/program.hpp"
#include "web/bridge/browser.hpp"

namespace coinwise::cli::os {
namespace {

const std::vector<std::string>* unfinished_files = nullptr;
std::atomic<bool>* stop_flag = nullptr;

/// Only the last argument may hold a NUL. The reply ends in y, or in n after the cause of a fault.
template <class First = int, class Second = int>
std::string ask(std::string_view name, const First& first = 0, const Second& second = 0) {
    std::string reply =
        web::from_browser("os", fmt::format("{1}{0}{2}{0}{3}", '\0', name, first, second));
    const bool has_failed = reply.back() == 'n';
    reply.pop_back();
    if (has_failed) throw Fault(reply);
    return reply;
}

/// Of a list in which a NUL ends each.
std::vector<std::string> items_of(std::string_view list) {
    std::vector<std::string> items;
    for (std::size_t end = 0; !list.empty(); list.remove_prefix(end + 1)) {
        end = list.find('\0');
        items.emplace_back(list.substr(0, end));
    }
    return items;
}

Facts facts_from(const std::vector<std::string>& items) {
    return {static_cast<Facts::Kind>(std::stoi(items[0])), std::stoull(items[1]), items[2]};
}

}  // namespace

// clang-format off
Facts facts_of(const std::string& path) { return facts_from(items_of(ask("factsOfPath", path))); }
Facts facts_of(Handle file) { return facts_from(items_of(ask("factsOfFile", file))); }
bool is_terminal(Handle file) { return ask("isTerminal", file) == "true"; }
std::vector<std::string> files_in(const std::string& folder) {
    return items_of(ask("filesIn", folder));
}
void make_folder_for(const std::string& path) { ask("makeFolderFor", path); }
Handle open_to_read(const std::string& path) { return std::stoi(ask("openToRead", path)); }
Handle open_device(const std::string& path) { return std::stoi(ask("openDevice", path)); }
void write(Handle file, std::string_view bytes) { ask("write", file, bytes); }
void flush_to_disk(Handle file) { ask("flushToDisk", file); }
void close(Handle file) { ask("close", file); }
bool claim(const std::string& path) { return ask("claim", path) == "true"; }
void rename(const std::string& from, const std::string& to) { ask("rename", from, to); }
void remove(const std::string& path) { ask("remove", path); }
void delete_on_signal(const std::vector<std::string>* paths) { unfinished_files = paths; }
void await_typing() { *stop_flag = ask("awaitTyping") != "true"; }
// clang-format on

std::size_t read(Handle file, char* buffer, std::size_t size) {
    return ask("read", file, size).copy(buffer, size);
}

Target target_of(const std::string& path) {
    const std::vector<std::string> items = items_of(ask("targetOf", path));
    return {items[0], items.size() > 1 ? std::optional(std::stoi(items[1])) : std::nullopt};
}

Handle create_beside(const std::string& target, const std::string& name, bool is_private,
                     std::vector<std::string>& made) {
    const auto items = items_of(ask(is_private ? "createPrivate" : "create", target, name));
    made.push_back(items[0]);
    return std::stoi(items[1]);
}

void hold_signals(bool are_held) {
    ask("holdSignals", are_held, join(*unfinished_files, std::string(1, '\0')));
}

void raise_on_interrupt(std::atomic<bool>* flag) {
    stop_flag = flag;
    ask("listen", flag != nullptr);
}

/// WebAssembly has no signals, so its clock calls this once Ctrl-C has been pressed.
extern "C" void coinwise_interrupt() {
    if (stop_flag != nullptr) *stop_flag = true;
}

/// Runs the command line, whose words the service "call" lists.
extern "C" int coinwise_program() {
    return run_program(items_of(web::from_browser("call", "")));
}

/// A call is cancelled by ending its Worker, so its flag is never raised.
extern "C" void coinwise_call() {
    const std::string message = web::from_browser("call", "");
    web::from_browser("answer", call::answer(message, web::from_browser, {}));
}

}  // namespace coinwise::cli::os
