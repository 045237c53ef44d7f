// Strategies as JSON. Coins go by number there, whatever their names.
#pragma once

#include <iosfwd>
#include <string>

#include "text/json.hpp"
#include "weigh/check/written.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

Json weighing_json(const Weighing& weighing);
Weighing weighing_from(const JsonField& node);

inline constexpr std::string_view proof_kind = "proof";
inline constexpr unsigned newest_proof = 2;

/// The opening of a saved file: its format and its puzzle.
Json strategy_file_head(const Setup& setup);

/// Writes checked steps as nested nodes, as they come. Throws LimitError past limits::json_nodes.
class JsonTreeWriter final : public StepSink {
public:
    JsonTreeWriter(std::ostream& out, Scale scale)
        : out_(out), has_one_pan_(scale != Scale::balance) {}

    bool take(const Step& step) override;
    void finish() { close_to(0); }

private:
    void close_to(std::size_t depth);

    std::ostream& out_;
    bool has_one_pan_;
    bool is_first_branch_ = false;  // of an "if" object
    std::size_t open_ = 0;
    std::uint64_t nodes_ = 0;
};

/// A saved strategy, or a proof, which may hold one.
class JsonFile {
public:
    explicit JsonFile(TextReader& text);

    const PuzzleOptions& options() const { return options_; }
    JsonField root() const { return {root_, name_}; }
    bool is_proof() const { return is_proof_; }
    bool has_strategy() const;

    Verdict check(const Setup& setup, const Terms& terms, Keep keep = nullptr) const;

private:
    std::string name_;
    Json root_;
    bool is_proof_ = false;
    PuzzleOptions options_;
};

}  // namespace coinwise::weigh
