// Runs the commands in a Markdown page's ```console blocks and compares what they print.
//
//   $ COMMAND     run by bash with pipefail, in a scratch folder with examples/ and samples/
//   > MORE        a further line of the command, as for a here-document
//   ...           stands for any number of lines of output
//   [exit N]      follows the output of a command that does not exit 0
//
// usage: transcript PROGRAM PROJECT PAGE
// With COINWISE_ACCEPT=1 the page is rewritten to show what was printed. Read the diff.
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

Lines read_lines(const fs::path& path) {
    std::ifstream file(path);
    Lines lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

void write_lines(std::ostream& out, const Lines& lines, const char* margin = "") {
    for (const std::string& line : lines) out << margin << line << '\n';
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() != "...") {
        return !printed.empty() && shown.front() == printed.front() &&
               matches(shown.subspan(1), printed.subspan(1));
    }
    for (; !matches(shown.subspan(1), printed); printed = printed.subspan(1)) {
        if (printed.empty() || printed.front().starts_with("[exit ")) return false;
    }
    return true;
}

/// A plain `head` races its writer, for the exit code and for the order of their lines.
constexpr const char* patient_head =
    "head() { { command head \"$@\"; cat >/dev/null; } | tail -c 1G; }\n";

class Scratch {
public:
    Scratch(const fs::path& program, const fs::path& project) {
        std::string pattern = fs::temp_directory_path() / "coinwise-transcript-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
        root_ = pattern;
        fs::create_directories(root_ / "work/scripts");
        fs::create_directory_symlink(program.parent_path(), root_ / "bin");
        fs::create_symlink(program, root_ / "work/scripts/run");
        fs::copy(project / "examples", root_ / "work/examples", fs::copy_options::recursive);
        fs::copy(project / "tests/samples", root_ / "work/samples", fs::copy_options::recursive);
    }

    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(root_, ignored);
    }

    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    Lines run(const std::string& command) const {
        std::ofstream(root_ / "command") << patient_head << command;
        const std::string shell =
            "cd '" + root_.string() +
            "' && export PATH=\"$PWD/bin:$PATH\" LC_ALL=C.UTF-8 && cd work && "
            "bash -o pipefail ../command >../printed 2>&1 </dev/null";
        const int status = std::system(shell.c_str());
        Lines printed = read_lines(root_ / "printed");
        if (status != 0) printed.push_back("[exit " + std::to_string(WEXITSTATUS(status)) + "]");
        return printed;
    }

private:
    fs::path root_;
};

/// Whether the page is true, or has been made so.
bool check_page(const Scratch& scratch, const fs::path& path, bool accept) {
    const Lines page = read_lines(path);
    Lines rewritten;
    bool in_console = false;
    int commands = 0;
    int failures = 0;
    for (std::size_t at = 0; at < page.size();) {
        const std::string& line = rewritten.emplace_back(page[at++]);
        if (line.starts_with("```")) in_console = line == "```console";
        if (!in_console || !line.starts_with("$ ")) continue;

        const std::size_t number = at;
        std::string command = line.substr(2) + "\n";
        for (; at < page.size() && (page[at].starts_with("> ") || page[at] == ">"); ++at) {
            command += (rewritten.emplace_back(page[at]) + "\n").substr(page[at] == ">" ? 1 : 2);
        }
        Lines shown;
        while (at < page.size() && !page[at].starts_with("$ ") && page[at] != "```") {
            shown.push_back(page[at++]);
        }
        ++commands;
        if (const Lines printed = scratch.run(command); !matches(shown, printed)) {
            ++failures;
            std::cout << path.string() << ':' << number << ": " << command;
            write_lines(std::cout, shown, "- ");
            write_lines(std::cout, printed, "+ ");
            shown = printed;
        }
        rewritten.insert(rewritten.end(), shown.begin(), shown.end());
    }
    if (accept && failures > 0) {
        std::ofstream file(path);
        write_lines(file, rewritten);
    }
    std::cout << commands - failures << " of " << commands << " commands print what is shown\n";
    return commands > 0 && (accept || failures == 0);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 4) throw std::runtime_error("usage: transcript PROGRAM PROJECT PAGE");
    const Scratch scratch(fs::absolute(argv[1]), argv[2]);
    const bool accept = std::getenv("COINWISE_ACCEPT") != nullptr;
    return check_page(scratch, fs::path(argv[2]) / argv[3], accept) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
