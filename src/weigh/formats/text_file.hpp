// Reading a strategy, a log or a part as text: opening "name: value" lines, then the body, which
// is read once, a line at a time.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "text/text_reader.hpp"
#include "weigh/check/written.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

/// The opening lines that a part has besides its puzzle's.
std::string part_lines(const Part& part, const Notation& notation);

class TextFile {
public:
    /// Reads the opening lines. `text` must outlive this object.
    explicit TextFile(TextReader& text);

    const PuzzleOptions& options() const { return options_; }
    const std::string& pupil() const { return pupil_; }  // from its "Name:" line
    std::optional<Part> part(const Setup& setup) const;
    bool is_part() const { return !given_.empty(); }
    bool has_body() const { return !content_.empty(); }

    /// Checks the body, a tree or a plan.
    Verdict check(const Setup& setup, const Terms& terms, Keep keep = nullptr);

    /// Sends the body as a subtree.
    void send(const Setup& setup, StepSink& sink, std::size_t depth, Result after);

    /// For a reader of the options alone, since a mistyped one would end them unnoticed.
    void require_strategy_or_end(const Setup& setup) {
        if (has_body()) read_root(setup);
    }

    /// Fills in `log` and `lines`.
    void read_log(const Setup& setup, Contents& contents);

private:
    /// Where a line of a tree stands.
    struct Level {
        std::size_t depth = 0;  // below the root, whose indent does not matter
        std::string indent;
        bool is_shared = false;  // it is, or is below, a branch for several results
    };

    void advance();
    bool take_option();
    void refuse_part_lines(const std::string& mend) const;
    std::optional<BranchLine> branch(const Notation& notation) const {
        return branch_line(content_, notation.scale());
    }
    void read_step(const Notation& notation, std::string_view text, Step& step) const;
    Step read_root(const Setup& setup);
    std::vector<Weighing> read_plan(const Notation& notation, const Step& first,
                                    std::vector<std::uint64_t>& lines);
    void send_step(const Step& step, StepSink& sink, bool is_shared);
    void send_subtree(const Setup& setup, const Step& above, const Level& level, StepSink& sink);

    /// Calls `read`, and puts the current line before the message of any Error.
    template <class Read>
    auto locating(Read read) const {
        return coinwise::locating(lines_.name(), lines_.number(), read);
    }

    LineReader lines_;
    std::string plain_;
    std::string_view whole_;    // the current line
    std::string_view raw_;      // without its comment, as typed
    std::string_view indent_;   // within plain_
    std::string_view content_;  // within plain_; empty at the end of the file
    std::size_t root_indent_ = 0;
    PuzzleOptions options_;
    std::string pupil_;
    std::map<std::string, Sourced, std::less<>> part_values_;
    std::vector<Sourced> given_;
    std::vector<Step> shared_;  // those that are to be sent again
};

/// Writes checked steps, as they come.
class TextWriter final : public StepSink {
public:
    TextWriter(std::ostream& out, const Notation& notation) : out_(out), notation_(notation) {}

    bool take(const Step& step) override;

private:
    std::ostream& out_;
    const Notation& notation_;
    std::string line_;
};

}  // namespace coinwise::weigh
