// Strategies and proofs as JSON. Coins go by number there, whatever their names.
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

/// What a saved strategy opens with: its format and its puzzle.
Json strategy_file_head(const Setup& setup);

/// Writes `head` with the strategy as its last member, checking it on the way. A tree is never held
/// whole. Throws LimitError past limits::json_nodes.
void write_json(std::ostream& out, Json head, const Puzzle& puzzle, const Strategy& strategy,
                bool as_rows, const Budget& budget);

/// A saved strategy, or a proof, which may hold one.
class JsonFile {
public:
    explicit JsonFile(TextReader& text);

    const PuzzleOptions& options() const { return options_; }
    JsonField root() const { return {root_, name_}; }
    bool is_proof() const { return is_proof_; }
    bool has_strategy() const { return root().find("plan") || root().find("strategy"); }

    Verdict check(const Setup& setup, const Terms& terms, Keep keep = nullptr) const;

private:
    std::string name_;
    Json root_;
    bool is_proof_ = false;
    PuzzleOptions options_;
};

// proof_file.cpp

/// All of the file but a tree or a plan, which is written as in any JSON file. Requires a checked
/// bound.
Json proof_file_head(const Setup& setup, const Solution& solved, const Budget& budget);

/// Requires file.is_proof(). Throws Error if the claim cannot be read.
ProofVerdict check_proof_file(const JsonFile& file, const Setup& setup, const Terms& terms);

}  // namespace coinwise::weigh
