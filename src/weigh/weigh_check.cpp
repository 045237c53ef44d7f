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

/// Spends a moment on whether fewer weighings would do, or on where the strategy went wrong. The
/// verdict stands whether or not there is time and room for that.
void add_remarks(Appraisal& appraisal, const Terms& terms) try {
    const Puzzle& puzzle = appraisal.puzzle;
    const Verdict& verdict = appraisal.verdict;
    const std::uint64_t weighings = verdict.weighings;
    if (!verdict.valid) {
        if (verdict.cases.size() < 2) return;
        appraisal.misstep = first_misstep(puzzle, appraisal.log, verdict.path,
                                          terms.within.value_or(weighings), terms.budget);
        return;
    }
    terms.budget.check();
    Solution best;
    if (weighings > 0) best = assess(puzzle, appraisal.log, weighings - 1, terms.budget);
    const Solution solution =
        judged(puzzle, appraisal.log, best.proof, weighings, {}, terms.budget);
    appraisal.lower_bound = solution.lower_bound;
    appraisal.bound_checked = solution.bound_checked;
    if (solution.status == Status::optimal) {
        appraisal.optimal = true;
    } else if (best.strategy && best.weighings < weighings) {
        appraisal.optimal = false;
        appraisal.shorter = best.weighings;
    }
} catch (const OutOfTime&) {
    return;
} catch (const LimitError&) {
    return;
}

/// `pupil` gets the name that a text opens with, even if the rest cannot be read.
Appraisal appraise(Input input, const SetupMaker& make, Purpose purpose,
                   std::string* pupil = nullptr) {
    Appraisal appraisal;
    TextReader text(keeping_warnings(std::move(input), appraisal.warnings));
    const bool is_json = looks_like_json(text);
    // The clock starts with the text, which may have been long in coming down a pipe.
    const ReadOptions& options = make.options();
    Terms terms{.within = options.within, .budget = Budget(options.time_limit, options.stop, {})};
    std::optional<JsonFile> json;
    std::optional<TextFile> file;
    const PuzzleOptions& stated =
        is_json ? json.emplace(text).options() : file.emplace(text).options();
    if (file && pupil != nullptr) *pupil = file->pupil();

    // A proof is a claim about its own puzzle, which settings may vary, unless it is to be marked.
    const bool is_kept = purpose == Purpose::keeping;
    const bool is_proof = json && json->is_proof() && !is_kept;
    const bool is_set = make.has_own() && !is_kept && (!is_proof || purpose == Purpose::marking);
    const Setup setup = is_set ? make.own(stated) : make(stated);
    appraisal.puzzle = setup.puzzle;
    appraisal.names = setup.notation.names();
    if (is_set) appraisal.departures = departures(stated, setup);
    if (file && file->is_part() && is_set) {
        appraisal.departures.emplace_back("weighings that it takes as given");
    } else if (const auto part = file ? file->part(setup) : std::nullopt) {
        appraisal.log = terms.given = part->given;
    }

    Keep keep = is_kept ? &appraisal.strategy : nullptr;
    appraisal.verdict = explained(setup, [&] {
        if (file) return file->check(setup, terms, keep);
        if (!is_proof) return json->check(setup, terms, keep);
        appraisal.proof = ProofVerdict{.out_of_time = true};  // until the check returns
        appraisal.proof = check_proof_file(*json, setup, terms);
        return Verdict{appraisal.proof->valid, appraisal.proof->weighings.value_or(0)};
    });
    if (is_proof) {
        if (appraisal.proof->out_of_time) appraisal.proof->reason = appraisal.verdict.reason;
        appraisal.verdict.reason = appraisal.proof->reason;
    } else if (!is_kept) {
        add_remarks(appraisal, terms);
    }
    return appraisal;
}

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

SetupMaker teacher_setup(const MarkOptions& options) {
    SetupMaker make(options);
    if (make.has_own()) make.own();  // a fault in the teacher's puzzle is no pupil's
    return make;
}

Mark mark_one(const SetupMaker& make, const std::string& name, const Opener& open) {
    Mark mark{name};
    try {
        Input input = open(name);
        mark.name = input.name;
        const Appraisal& appraisal =
            mark.appraisal.emplace(appraise(std::move(input), make, Purpose::marking, &mark.pupil));
        mark.grade = grade_of(appraisal);
        if (mark.grade <= Grade::wasteful && !(appraisal.proof && appraisal.proof->is_unsolvable)) {
            mark.weighings = appraisal.verdict.weighings;
        }
        mark.remark = as_caller_reads(remark_on(appraisal));
        mark.puzzle = describe(setup_of(appraisal));
        if (const auto within = make.options().within) {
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
    return appraise(std::move(input), SetupMaker({puzzle, names}), Purpose::keeping);
}

Appraisal check_file(Input input, const ReadOptions& options) {
    return appraise(std::move(input), SetupMaker(options), Purpose::checking);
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
    const SetupMaker make = teacher_setup(options);
    return mapped(work, [&](const HandIn& one) {
        return mark_one(make, one.name, [&](const auto& name) { return Input(name, one.text); });
    });
}

std::vector<Mark> mark_files(const std::vector<std::string>& paths, const MarkOptions& options) {
    if (!options.open) throw Error("the files cannot be opened; give `open`");
    const SetupMaker make = teacher_setup(options);
    return mapped(paths, [&](const auto& path) { return mark_one(make, path, options.open); });
}

}  // namespace coinwise::weigh
