#include "cli/file_host.hpp"

#include <fmt/format.h>

#include <functional>
#include <ostream>
#include <utility>

#include "base/ranges.hpp"

namespace coinwise::cli {
namespace {

/// An open file that is closed with it.
struct OpenFile {
    explicit OpenFile(os::Handle opened) : handle(opened) {}
    ~OpenFile() { os::close(handle); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    os::Handle handle;
};

/// While one lives, signals wait. They do not nest.
struct SignalsHeld {
    SignalsHeld() { os::hold_signals(true); }
    ~SignalsHeld() { os::hold_signals(false); }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
};

class SinkBuffer final : public std::streambuf {
public:
    explicit SinkBuffer(const Reply::Sink& sink) : sink_(sink) {}

    int overflow(int byte) override {
        sink_(std::string_view(pbase(), pptr() - pbase()));
        setp(held_.data(), held_.data() + held_.size());
        return byte == traits_type::eof() ? 0 : sputc(static_cast<char>(byte));
    }

private:
    const Reply::Sink& sink_;
    std::string held_ = std::string(1U << 16U, '\0');
};

void write_to(os::Handle file, const Host::Writer& write) {
    write_through([file](std::string_view piece) { os::write(file, piece); }, write);
}

std::string temporary_name() {
    std::uint64_t bits = 0;
    system_random(reinterpret_cast<char*>(&bits), sizeof bits);
    return fmt::format(".coinwise-{:x}", bits);
}

void restore(const std::string& former, const std::string& target) try {
    os::rename(former, target);
} catch (const os::Fault&) {  // NOLINT(bugprone-empty-catch): it stays under its other name
}

/// Returns what `work` does, which reads the file of that name.
template <class Work>
auto reading(const std::string& name, Work work) try {
    return work();
} catch (const os::Fault& fault) {
    fail_at(name, 0, fmt::format("cannot read it ({}); check the name", fault.what()));
}

}  // namespace

void write_through(const Reply::Sink& sink, const Host::Writer& write) {
    SinkBuffer buffer(sink);
    std::ostream out(&buffer);
    out.exceptions(std::ios::badbit);  // so that it passes on what the sink throws
    write(out);
    buffer.overflow(std::streambuf::traits_type::eof());
}

/// Where a file is to be saved.
struct Destination {
    /// Throws Error if the path plainly cannot be written. Touches nothing.
    Destination(std::string given, std::string called)
        : path(std::move(given)), what(std::move(called)) {
        try {
            target = os::target_of(path);
        } catch (const os::Fault& fault) {
            fail(fault);
        }
    }

    /// An open stream such as /dev/stdout, a device or a pipe, which is added to and not replaced.
    bool is_stream() const {
        return target.stream || os::facts_of(target.path).kind == os::Facts::Kind::other;
    }

    /// Throws Error if a file has the name now, and makes saving fail if one has it by then.
    void refuse_replacing() {
        may_replace = false;
        if (!is_stream() && os::facts_of(target.path).kind != os::Facts::Kind::absent) {
            fail_as_taken();
        }
    }

    void refuse_sharing(const Destination& other) const {
        if (!is_stream() && target.path == other.target.path) {
            throw Error(fmt::format("{}: {} and {} name the same file; give one another name", path,
                                    other.what, what));
        }
    }

    void refuse_as_input(const os::Facts& input) const {
        if (input.kind == os::Facts::Kind::file && !is_stream() &&
            os::facts_of(target.path).identity == input.identity) {
            throw HostError(
                fmt::format("{}: {} would replace this input; give it another name", path, what));
        }
    }

    void write_stream(const Host::Writer& write) const try {
        if (target.stream) return write_to(*target.stream, write);
        const OpenFile device(os::open_device(path));
        write_to(device.handle, write);
    } catch (const os::Fault& fault) {
        fail(fault);
    }

    [[noreturn]] void fail(const os::Fault& fault) const {
        throw Error(fmt::format("{}: cannot write it ({}); choose another place for {}", path,
                                fault.what(), what));
    }

    [[noreturn]] void fail_as_taken() const {
        throw Error(fmt::format(
            "{}: a file of this name is there already; give {} another name, or replace it with {}",
            path, what, mention(option::force)));
    }

    std::string path;
    std::string what;  // messages call it: the option that names it, or "it"
    os::Target target;
    bool may_replace = true;
};

/// Each file goes into a temporary beside it, and then all take their names. Until `commit`
/// returns, every existing file stays as it was, whatever throws or ends the program.
class PendingFiles {
public:
    PendingFiles() { os::delete_on_signal(&temporaries_); }
    PendingFiles(const PendingFiles&) = delete;
    PendingFiles& operator=(const PendingFiles&) = delete;

    ~PendingFiles() {
        discard();
        os::delete_on_signal(nullptr);
    }

    /// Nobody but its owner can ever read a file that `is_private`, whatever it replaces.
    void add(const Destination& file, bool is_private, const Host::Writer& write) try {
        const OpenFile temporary([&] {
            const SignalsHeld held;
            return os::create_beside(file.target.path, temporary_name(), is_private, temporaries_);
        }());
        files_.push_back(file);
        write_to(temporary.handle, write);
        os::flush_to_disk(temporary.handle);
    } catch (const os::Fault& fault) {
        file.fail(fault);
    }

    /// Gives every file its name, or throws Error and gives none.
    void commit() {
        if (files_.empty()) return;
        const SignalsHeld held;
        std::vector<std::function<void()>> undo;
        std::vector<std::string> replaced;
        const auto undo_all = [&] {
            for (const auto& step : undo) step();
        };
        for (std::size_t i = 0; i < files_.size(); ++i) {
            const std::string& target = files_[i].target.path;
            try {
                if (os::claim(target)) {
                    undo.emplace_back([&target] { os::remove(target); });
                } else if (!files_[i].may_replace) {
                    undo_all();
                    files_[i].fail_as_taken();
                } else if (i + 1 < files_.size()) {  // a later file may yet fail
                    const std::string former = replaced.emplace_back(temporaries_[i] + "-old");
                    os::rename(target, former);
                    undo.emplace_back([&target, former] { restore(former, target); });
                }
                os::rename(temporaries_[i], target);
            } catch (const os::Fault& fault) {
                undo_all();
                files_[i].fail(fault);
            }
        }
        for (const std::string& former : replaced) os::remove(former);
        temporaries_.clear();
        files_.clear();
    }

    void discard() {
        if (temporaries_.empty()) return;
        const SignalsHeld held;
        for (const std::string& name : temporaries_) os::remove(name);
        temporaries_.clear();
        files_.clear();
    }

private:
    std::vector<Destination> files_;
    std::vector<std::string> temporaries_;  // in step with them
};

FileHost::FileHost(const Options& options, const Request& request)
    : format_(request[option::format].value_or("")), files_(std::make_unique<PendingFiles>()) {
    const bool keeps_files = !request.has(option::force) && contains(options, option::force);
    for (const Option& output : options) {
        const auto path = output.is_output ? request[output] : std::nullopt;
        if (path) ++outputs_;
        if (!path || path == "-") continue;
        Destination destination(*path, mention(output));
        if (keeps_files) destination.refuse_replacing();
        for (const Destination& other : destinations_) destination.refuse_sharing(other);
        destinations_.push_back(destination);
    }
}

FileHost::~FileHost() = default;

const Destination* FileHost::destination_of(std::string_view output) const {
    const std::string what = mention({output});
    return first_where(destinations_, [&](const Destination& one) { return one.what == what; });
}

Input FileHost::open_bytes(const std::string& path) {
    const auto file =
        std::make_shared<OpenFile>(reading(path, [&] { return os::open_to_read(path); }));
    return input_from(path, file->handle, file);
}

Input FileHost::input_from(const std::string& name, os::Handle file,
                           const std::shared_ptr<void>& keeper) const {
    const os::Facts facts = os::facts_of(file);
    for (const Destination& output : destinations_) output.refuse_as_input(facts);
    // A terminal ends only once, and a pipe may give too little to tell the encoding by.
    Input input(name, [name, file, keeper, ended = false](char* buffer, std::size_t size) mutable {
        std::size_t filled = 0;
        while (filled < size && !ended) {
            const std::size_t got =
                reading(name, [&] { return os::read(file, buffer + filled, size - filled); });
            ended = got == 0;
            filled += got;
        }
        return filled;
    });
    if (facts.kind == os::Facts::Kind::file) input.size = facts.size;
    return input;
}

void FileHost::save(const FormatWriter& write) {
    if (!format_.empty()) save_as(option::save, [&](std::ostream& out) { write(format_, out); });
}

void FileHost::save_as(const Option& output, const Writer& write) try {
    const Destination* named = destination_of(output.name);
    if (named != nullptr && !named->is_stream()) {
        files_->add(*named, is_private_, write);
    } else if (outputs_ == 1) {
        write_stream(output.name, write);
    } else {  // a stream cannot be taken back, so it waits until all else is written
        streams_[output.name] = text_by(write);
    }
} catch (...) {  // the command may go on without its files
    files_->discard();
    streams_.clear();
    throw;
}

void FileHost::write_stream(std::string_view output, const Writer& write) {
    if (const Destination* named = destination_of(output)) return named->write_stream(write);
    write_unnamed(output, write);
}

void FileHost::commit_files() {
    for (const auto& waiting : streams_) {
        write_stream(waiting.first, [&](std::ostream& out) { out << waiting.second; });
    }
    files_->commit();
}

bool FileHost::is_file(const std::string& path) {
    return os::facts_of(path).kind == os::Facts::Kind::file;
}

std::optional<std::vector<std::string>> FileHost::files_in(const std::string& folder) {
    if (os::facts_of(folder).kind != os::Facts::Kind::folder) return std::nullopt;
    return reading(folder, [&] { return os::files_in(folder); });
}

void FileHost::write_file(const std::string& path, std::string_view content) try {
    os::make_folder_for(path);
    files_->add(Destination(path, "it"), is_private_, [&](std::ostream& out) { out << content; });
} catch (const os::Fault& fault) {
    fail_at(path, 0, fmt::format("cannot make its folder ({}); choose another", fault.what()));
}

}  // namespace coinwise::cli
