#include "cli/terminal_host.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <utility>

namespace coinwise::cli {
namespace {

[[noreturn]] void read_failed(const std::string& name) {
    fail_at(name, 0, fmt::format("cannot read it ({}); check the name", std::strerror(errno)));
}

}  // namespace

TerminalHost::TerminalHost(const Options& options, const Request& request)
    : json_(request.has(option::json)), format_(request[option::format].value_or("")) {
    const bool keeps_files = !request.has(option::force) &&
                             std::count(options.begin(), options.end(), option::force) > 0;
    for (const Option& output : options) {
        const auto path = output.is_output ? request[output] : std::nullopt;
        if (path == "-" && (json_ || std::exchange(saves_to_stdout_, true))) {
            throw Error(fmt::format("{} and {} both want standard output; save to a file instead",
                                    json_ ? mention(option::json) : "another option",
                                    mention(output, "-")));
        }
        if (!path || path == "-") continue;
        Destination destination(*path, mention(output));
        if (keeps_files) destination.refuse_replacing();
        for (const auto& other : destinations_) destination.refuse_sharing(other.second);
        destinations_.emplace(output.name, destination);
    }
}

void TerminalHost::refuse_as_input(std::FILE* file) const {
    for (const auto& output : destinations_) output.second.refuse_as_input(fileno(file));
}

Input TerminalHost::open_bytes(const std::string& path) {
    const std::string name = path == "-" ? "standard input" : path;
    if (path == "-") expect_answers();
    const auto close = [](std::FILE* done) {
        if (done != nullptr && done != stdin) std::fclose(done);
    };
    // NOLINTBEGIN(clang-analyzer-unix.Stream): it does not see the deleter
    const std::shared_ptr<std::FILE> file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"),
                                          close);
    struct stat facts{};
    if (!file || fstat(fileno(file.get()), &facts) != 0) read_failed(name);
    // NOLINTEND(clang-analyzer-unix.Stream)
    refuse_as_input(file.get());
    const auto read = [file, name](char* buffer, std::size_t size) {
        const std::size_t got = std::fread(buffer, 1, size, file.get());
        if (std::ferror(file.get()) != 0) read_failed(name);
        return got;
    };
    Input input(name, read);
    if (S_ISREG(facts.st_mode)) input.size = static_cast<std::uint64_t>(facts.st_size);
    return input;
}

void TerminalHost::expect_answers() {
    if (input_is_taken_.exchange(true)) {
        throw HostError("standard input cannot serve twice; give a file's name in place of -");
    }
    refuse_as_input(stdin);
}

void TerminalHost::save(const std::function<void(std::string_view, std::ostream&)>& write) {
    end_work();
    if (!format_.empty()) save_as(option::save, [&](std::ostream& out) { write(format_, out); });
}

void TerminalHost::save_as(const Option& output, const Writer& write) try {
    end_work();
    const auto named = destinations_.find(output.name);
    if (named != destinations_.end() && !named->second.is_stream()) {
        files_.add(named->second, is_private_, write);
    } else if (destinations_.size() + (saves_to_stdout_ ? 1 : 0) == 1) {
        write_stream(output.name, write);
    } else {  // a stream cannot be taken back, so it waits until all else is written
        std::ostringstream text;
        write(text);
        streams_[output.name] = text.str();
    }
} catch (...) {  // the command may go on without its files
    files_.discard();
    streams_.clear();
    throw;
}

void TerminalHost::write_stream(std::string_view output, const Writer& write) {
    if (destinations_.contains(output)) {
        flush_output();  // the destination may be standard output by another name
        destinations_.at(output).write_stream(write);
    } else if (output_is_terminal()) {
        std::ostringstream text;  // a saved strategy keeps its labels' control characters
        write(text);
        print(text.str());
    } else {
        write(std::cout);
        flush_output();
    }
}

bool TerminalHost::is_file(const std::string& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent);
}

std::optional<std::vector<std::string>> TerminalHost::files_in(const std::string& folder) {
    std::error_code fault;
    if (!std::filesystem::is_directory(folder, fault)) return std::nullopt;
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
        paths.push_back(entry.path());
    }
    return paths;
}

void TerminalHost::write_file(const std::string& path, std::string_view content) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    std::error_code fault;
    std::filesystem::create_directories(folder, fault);
    if (fault) {
        fail_at(folder.string(), 0,
                fmt::format("cannot make the folder ({}); choose another", fault.message()));
    }
    files_.add(Destination(path, "it"), is_private_, [&](std::ostream& out) { out << content; });
}

std::optional<std::string> TerminalHost::ask(std::string_view question) {
    end_work();
    return prompt(question);
}

void TerminalHost::say(const std::string& text) {
    end_work();
    (json_ || saves_to_stdout_ ? remark : print)(text);
}

void TerminalHost::note(const std::string& text) {
    progress_.erase();
    remark(text);
}

void TerminalHost::show_warning(const std::string& message) {
    progress_.erase();
    complain("warning: " + message);
}

void TerminalHost::show(const Reply& reply) {
    end_work();
    for (const auto& waiting : streams_) {
        write_stream(waiting.first, [&](std::ostream& out) { out << waiting.second; });
    }
    files_.commit();
    if (!reply.objection.empty()) complain(reply.objection);
    if (json_) return reply.json().dump(print_raw);
    if (reply.lines) {
        const auto to_stdout = output_is_terminal() ? print : print_raw;
        reply.lines(saves_to_stdout_ ? remark : to_stdout);
    }
    if (reply.document) {
        (reply.lines || saves_to_stdout_ ? remark : print)(to_text(reply.document()));
    }
}

void TerminalHost::end_work() {
    progress_.erase();
    stop_.ignore();
}

}  // namespace coinwise::cli
