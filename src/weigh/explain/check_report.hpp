// What `weigh check` says: the verdict, a counterexample, and where the strategy first went wrong.
#pragma once

#include "coinwise/weigh_classroom.hpp"
#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/play/deduce.hpp"

namespace coinwise::weigh {

class CheckReport {
public:
    /// Spends a moment on whether fewer weighings would do, or on where it went wrong.
    CheckReport(const Setup& setup, const Terms& terms, Verdict finding);

    Document document() const;
    Json json() const;
    Mark mark(std::string name) const;

private:
    std::optional<bool> is_optimal() const;
    std::string misstep_sentence() const;

    const Setup& setup_;
    Log given_;
    Verdict finding_;
    Proposal best_;
    Status status_ = Status::bounded;
    std::optional<Misstep> misstep_;
};

}  // namespace coinwise::weigh
