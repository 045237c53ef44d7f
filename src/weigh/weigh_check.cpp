// The public ways to have a strategy or a proof judged: as an object, as a file, or for a mark.

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "coinwise/weigh_classroom.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

/// Why a file is read, which says how much it may tell of its own puzzle.
enum class Purpose : std::uint8_t {
    keeping,  // its strategy is wanted
    checking,
    marking,
};

/// Runs `check`, and puts its verdict into words.
template <class Check>
Verdict explained(const Setup& setup, Check check) {
    Verdict verdict{.fault = Fault::out_of_time};
    try {
        verdict = check();
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the verdict says so already
    }
    verdict.reason = as_caller_reads(fault_sentence(setup, verdict));
    return verdict;
}

/// Spends a moment on whether fewer weighings would do.
void compare_with_best(Appraisal& appraisal, const Budget& budget) {
    const Puzzle& puzzle = appraisal.puzzle;
    const std::uint64_t weighings = appraisal.verdict.weighings;
    budget.check();
    Solution best;
    if (weighings > 0) best = assess(puzzle, appraisal.log, weighings - 1, budget);
    const Solution solution = judged(puzzle, appraisal.log, best.proof, weighings, {}, budget);
    appraisal.lower_bound = solution.lower_bound;
    appraisal.bound_checked = solution.bound_checked;
    if (solution.status == Status::optimal) {
        appraisal.optimal = true;
    } else if (best.strategy && best.weighings < weighings) {
        appraisal.optimal = false;
        appraisal.shorter = best.weighings;
    }
}

class FileJudge {
public:
    FileJudge(const ReadOptions& options, Purpose purpose)
        : options_(options), make_setup_(options), purpose_(purpose) {
        if (purpose == Purpose::marking && make_setup_.has_own()) {
            make_setup_.own();  // a fault in the teacher's puzzle is no pupil's
        }
    }

    /// `pupil` gets the name that a text opens with, even if the rest cannot be read.
    Appraisal operator()(Input input, std::string* pupil = nullptr) const {
        Appraisal appraisal;
        TextReader text(keeping_warnings(std::move(input), appraisal.warnings));
        const bool is_json = looks_like_json(text);
        // The clock starts with the text, which may have been long in coming down a pipe.
        const Terms terms{.within = options_.within,
                          .budget = Budget(options_.time_limit, options_.stop, {})};
        if (is_json) {
            judge_json(JsonFile(text), terms, appraisal);
        } else {
            TextFile file(text);
            if (pupil != nullptr) *pupil = file.pupil();
            judge_text(file, terms, appraisal);
        }
        if (purpose_ != Purpose::keeping && !appraisal.proof) add_remarks(terms, appraisal);
        return appraisal;
    }

    std::optional<std::uint64_t> within() const { return options_.within; }

private:
    /// A proof is a claim about its own puzzle, which settings may vary, unless it is to be marked.
    bool holds_to_own_puzzle(bool is_proof = false) const {
        return make_setup_.has_own() && purpose_ != Purpose::keeping &&
               (!is_proof || purpose_ == Purpose::marking);
    }

    Setup settle(const PuzzleOptions& stated, bool is_proof, Appraisal& appraisal) const {
        const bool is_own = holds_to_own_puzzle(is_proof);
        Setup setup = is_own ? make_setup_.own(stated) : make_setup_(stated);
        if (is_own) appraisal.departures = departures(stated, setup);
        appraisal.puzzle = setup.puzzle;
        appraisal.names = setup.notation.names();
        return setup;
    }

    /// A `file` is text or JSON.
    void check_strategy(auto& file, const Setup& setup, const Terms& terms,
                        Appraisal& appraisal) const {
        Keep keep = purpose_ == Purpose::keeping ? &appraisal.strategy : nullptr;
        appraisal.verdict = explained(setup, [&] { return file.check(setup, terms, keep); });
    }

    void judge_text(TextFile& file, Terms terms, Appraisal& appraisal) const {
        const Setup setup = settle(file.options(), false, appraisal);
        if (file.is_part() && holds_to_own_puzzle()) {
            appraisal.departures.emplace_back("weighings that it takes as given");
        } else if (const auto part = file.part(setup)) {
            appraisal.log = terms.given = part->given;
        }
        check_strategy(file, setup, terms, appraisal);
    }

    void judge_json(const JsonFile& file, const Terms& terms, Appraisal& appraisal) const {
        const Setup setup = settle(file.options(), file.is_proof(), appraisal);
        if (!file.is_proof() || purpose_ == Purpose::keeping) {
            check_strategy(file, setup, terms, appraisal);
            return;
        }
        appraisal.verdict = explained(setup, [&] {
            appraisal.proof = ProofVerdict{.out_of_time = true};  // until the check returns
            appraisal.proof = check_proof_file(file, setup, terms);
            return Verdict{appraisal.proof->valid, appraisal.proof->weighings.value_or(0)};
        });
        if (appraisal.proof->out_of_time) appraisal.proof->reason = appraisal.verdict.reason;
        appraisal.verdict.reason = appraisal.proof->reason;
    }

    /// The verdict stands whether or not there is time and room for these.
    static void add_remarks(const Terms& terms, Appraisal& appraisal) {
        const Verdict& verdict = appraisal.verdict;
        try {
            if (verdict.valid) compare_with_best(appraisal, terms.budget);
            if (verdict.valid || verdict.cases.size() < 2) return;
            appraisal.misstep =
                first_misstep(appraisal.puzzle, appraisal.log, verdict.path,
                              terms.within.value_or(verdict.weighings), terms.budget);
        } catch (const OutOfTime&) {
            return;
        } catch (const LimitError&) {
            return;
        }
    }

    const ReadOptions& options_;
    SetupMaker make_setup_;
    Purpose purpose_;
};

Grade grade_of(const Appraisal& appraisal) {
    if (appraisal.verdict.fault == Fault::out_of_time) return Grade::undecided;
    if (!appraisal.verdict.valid) return Grade::not_valid;
    if (const auto& proof = appraisal.proof) {
        if (proof->is_unsolvable) return Grade::best;
        if (!proof->weighings) return Grade::part;
        return proof->status == Status::optimal && !proof->opening ? Grade::best : Grade::valid;
    }
    if (!appraisal.log.empty()) return Grade::part;
    if (!appraisal.optimal.has_value()) return Grade::valid;
    return *appraisal.optimal ? Grade::best : Grade::wasteful;
}

template <class Open>
Mark mark_one(const FileJudge& judge, std::string name, Open open) {
    Mark mark{std::move(name)};
    try {
        Input input = open();
        mark.name = input.name;
        const Appraisal& appraisal = mark.appraisal.emplace(judge(std::move(input), &mark.pupil));
        mark.grade = grade_of(appraisal);
        if (mark.grade <= Grade::wasteful && !(appraisal.proof && appraisal.proof->is_unsolvable)) {
            mark.weighings = appraisal.verdict.weighings;
        }
        mark.remark = as_caller_reads(remark_on(appraisal));
        mark.puzzle = describe(setup_of(appraisal));
        if (const auto within = judge.within()) {
            mark.puzzle += " Use at most " + weighings_text(appraisal.puzzle, *within) + ".";
        }
        mark.warnings = appraisal.warnings;
    } catch (const HostError&) {
        throw;  // such as a mark sheet that would replace a pupil's file
    } catch (const Error& error) {
        mark.remark = error.what();
        mark.error = error;
    }
    return mark;
}

}  // namespace

Verdict check(const Puzzle& puzzle, const Strategy& strategy, const CheckOptions& options) {
    const Budget budget(options.time_limit, options.stop, {});
    return explained(make_setup(puzzle, {}),
                     [&] { return examine(puzzle, strategy, {}, 0, budget); });
}

Contents read_strategy(Input input, const std::optional<Puzzle>& puzzle, const Names& names) {
    return FileJudge({puzzle, names}, Purpose::keeping)(std::move(input));
}

Appraisal check_file(Input input, const ReadOptions& options) {
    return FileJudge(options, Purpose::checking)(std::move(input));
}

ProofVerdict check_proof(Input input, const std::optional<Puzzle>& puzzle,
                         const CheckOptions& options) {
    const auto proof =
        check_file(std::move(input),
                   {.puzzle = puzzle, .time_limit = options.time_limit, .stop = options.stop})
            .proof;
    if (proof) return *proof;
    throw Error("this is a strategy, not a proof; give it to `weigh::read_strategy`");
}

std::vector<Mark> mark(const std::vector<HandIn>& work, const MarkOptions& options) {
    const FileJudge judge(options, Purpose::marking);
    return mapped(work, [&](const HandIn& one) {
        return mark_one(judge, one.name, [&] { return Input(one.name, one.text); });
    });
}

std::vector<Mark> mark_files(const std::vector<std::string>& paths, const MarkOptions& options) {
    if (!options.open) throw Error("the files cannot be opened; give `open`");
    const FileJudge judge(options, Purpose::marking);
    return mapped(paths, [&](const std::string& path) {
        return mark_one(judge, path, [&] { return options.open(path); });
    });
}

}  // namespace coinwise::weigh
