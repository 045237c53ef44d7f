#include "cli/safe_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/errors.hpp"
#include "base/numbers.hpp"
#include "cli/terminal.hpp"
#include "commands/command.hpp"

namespace coinwise::cli {
namespace {

namespace fs = std::filesystem;

bool is_open_as(const fs::path& path, int descriptor) {
    struct stat named{};
    struct stat opened{};
    return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

mode_t permissions_for(const fs::path& path) {
    struct stat existing{};
    if (stat(path.c_str(), &existing) == 0) return existing.st_mode & 0777U;
    const mode_t mask = umask(0);
    umask(mask);
    return 0666U & ~mask;
}

/// Fails if the name is taken. Unlike asking first, it leaves another program no moment to take it.
bool claim(const fs::path& name) {
    const int claimed = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    return claimed >= 0 && close(claimed) == 0;
}

/// The standard streams cannot take a descriptor, and opening it again by name loses its place.
struct DescriptorBuffer final : std::streambuf {
    explicit DescriptorBuffer(int descriptor) : file(fdopen(descriptor, "w"), std::fclose) {}

    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        return static_cast<std::streamsize>(std::fwrite(bytes, 1, size, file.get()));
    }

    int overflow(int byte) override { return std::fputc(byte, file.get()); }

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file;
};

/// Closes the descriptor, and returns whether all was written; if not, errno says why.
bool write_to(int descriptor, const std::function<void(std::ostream&)>& write, bool to_disk) {
    if (descriptor < 0) return false;
    DescriptorBuffer buffer(descriptor);
    if (!buffer.file) return false;
    std::ostream out(&buffer);
    out.exceptions(std::ios::badbit);
    try {
        write(out);
    } catch (const std::ios::failure&) {
        return false;
    }
    return std::fflush(buffer.file.get()) == 0 && (!to_disk || fsync(descriptor) == 0);
}

}  // namespace

Destination::Destination(std::string path, std::string what)
    : path_(std::move(path)), what_(std::move(what)) {
    constexpr int most_links = 40;
    std::error_code fault;
    target_ = fs::absolute(path_, fault);
    for (int links = 0; !fault; ++links) {
        const fs::path folder = fs::canonical(target_.parent_path(), fault);
        if (fault) break;
        target_ = folder / target_.filename();
        std::error_code absent;
        if (fs::equivalent(folder, "/dev/fd", absent)) {
            stream_ = static_cast<int>(std::min<std::uint64_t>(
                to_count(target_.filename().string()).value_or(INT32_MAX), INT32_MAX));
        }
        if (stream_ || !fs::is_symlink(target_, absent)) break;
        if (links == most_links) fail(ELOOP);
        target_ = folder / fs::read_symlink(target_, fault);
    }
    if (fault) fail(fault.value());
    // The shell's >> says that what the file holds is to stay, whatever it is called here.
    for (const int shown : {STDOUT_FILENO, STDERR_FILENO}) {
        if (!stream_ && is_open_as(target_, shown) && (fcntl(shown, F_GETFL) & O_APPEND) != 0) {
            stream_ = shown;
        }
    }
    if (stream_ && fcntl(*stream_, F_GETFL) < 0) fail(errno);
    if (is_stream()) return;
    if (fs::is_directory(target_, fault)) fail(EISDIR);
    if (access(target_.parent_path().c_str(), W_OK) != 0) fail(errno);
    if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) fail(errno);
}

bool Destination::is_stream() const {
    std::error_code absent;
    return stream_ || fs::is_other(target_, absent);
}

void Destination::refuse_replacing() {
    may_replace_ = false;
    std::error_code absent;
    if (!is_stream() && fs::exists(target_, absent)) fail(EEXIST);
}

void Destination::refuse_sharing(const Destination& other) const {
    if (!is_stream() && target_ == other.target_) {
        throw Error(fmt::format("{}: {} and {} name the same file; give one another name", path_,
                                other.what_, what_));
    }
}

void Destination::refuse_as_input(int descriptor) const {
    if (!is_stream() && is_open_as(target_, descriptor)) {
        throw HostError(
            fmt::format("{}: {} would replace this input; give it another name", path_, what_));
    }
}

void Destination::write_stream(const std::function<void(std::ostream&)>& write) const {
    const int descriptor = stream_ ? dup(*stream_) : open(path_.c_str(), O_WRONLY);
    if (!write_to(descriptor, write, false)) fail(errno);
}

void Destination::fail(int cause) const {
    if (cause == EEXIST && !may_replace_) {
        throw Error(fmt::format(
            "{}: a file of this name is there already; give {} another name, or replace it with {}",
            path_, what_, mention(option::force)));
    }
    throw Error(fmt::format("{}: cannot write it ({}); choose another place for {}", path_,
                            std::strerror(cause), what_));
}

PendingFiles::PendingFiles() {
    delete_on_signal(&temporaries_);
}

PendingFiles::~PendingFiles() {
    discard();
    delete_on_signal(nullptr);
}

void PendingFiles::add(const Destination& file, bool is_private,
                       const std::function<void(std::ostream&)>& write) {
    int descriptor = -1;
    {
        const SignalsHeld held;
        std::string name = file.target_.parent_path() / ".coinwise-XXXXXX";
        descriptor = mkstemp(name.data());  // for its owner alone
        if (descriptor < 0) file.fail(errno);
        files_.push_back(file);
        temporaries_.push_back(std::move(name));
    }
    if (!is_private) fchmod(descriptor, permissions_for(file.target_));  // some disks have none
    if (!write_to(descriptor, write, true)) file.fail(errno);
}

void PendingFiles::commit() {
    const SignalsHeld held;
    std::vector<std::function<void()>> undo;
    std::vector<std::string> replaced;
    for (std::size_t i = 0; i < files_.size(); ++i) {
        const fs::path& target = files_[i].target_;
        const std::string former = temporaries_[i] + "-old";
        const auto remove = [&target] { unlink(target.c_str()); };
        const auto restore = [&target, former] { std::rename(former.c_str(), target.c_str()); };
        bool is_ready = true;
        if (claim(target)) {
            undo.emplace_back(remove);
        } else if (errno != EEXIST || !files_[i].may_replace_) {
            is_ready = false;
        } else if (i + 1 < files_.size()) {  // a later file may yet fail
            is_ready = std::rename(target.c_str(), former.c_str()) == 0;
            undo.emplace_back(restore);
            replaced.push_back(former);
        }
        if (is_ready && std::rename(temporaries_[i].c_str(), target.c_str()) == 0) continue;
        const int cause = errno;
        for (const auto& step : undo) step();
        files_[i].fail(cause);
    }
    temporaries_ = std::move(replaced);
    discard();
}

void PendingFiles::discard() {
    const SignalsHeld held;
    for (const std::string& name : temporaries_) unlink(name.c_str());
    temporaries_.clear();
    files_.clear();
}

}  // namespace coinwise::cli
