// The host of a command that runs from a shell: files, the two streams, the keyboard and Ctrl-C.
#pragma once

#include <atomic>
#include <cstdio>
#include <map>
#include <optional>

#include "cli/safe_file.hpp"
#include "cli/terminal.hpp"
#include "commands/command.hpp"

namespace coinwise::cli {

class TerminalHost final : public Host {
public:
    /// Refuses at once a file that could not be saved.
    TerminalHost(const Options& options, const Request& request);

    Input open_bytes(const std::string& path) override;
    void save(const std::function<void(std::string_view, std::ostream&)>& write) override;
    void save_as(const Option& output, const Writer& write) override;
    void keep_private() override { is_private_ = true; }
    bool is_file(const std::string& path) override;
    std::optional<std::vector<std::string>> files_in(const std::string& folder) override;
    void write_file(const std::string& path, std::string_view content) override;
    void progress(std::string_view news) override { progress_.show(news); }
    const std::atomic<bool>* interruption() override { return stop_.listen(); }
    void expect_answers() override;
    std::optional<std::string> ask(std::string_view question) override;
    void say(const std::string& text) override;
    void note(const std::string& text) override;

private:
    void show_warning(const std::string& message) override;
    void show(const Reply& reply) override;
    void refuse_as_input(std::FILE* file) const;
    void write_stream(std::string_view output, const Writer& write);
    void end_work();

    bool json_;
    bool saves_to_stdout_ = false;
    bool is_private_ = false;
    std::string format_;
    std::map<std::string_view, Destination> destinations_;  // by option; standard output has none
    PendingFiles files_;
    std::map<std::string_view, std::string> streams_;  // by option: text that waits for the files
    std::atomic<bool> input_is_taken_ = false;
    ProgressLine progress_;
    StopRequest stop_;
};

}  // namespace coinwise::cli
