// Counterfeit coins on a scale: the fewest weighings, a strategy, and a check of your own.
//
//   const auto solution = coinwise::weigh::solve({.coins = 12, .direction = Direction::unknown});
//
// <coinwise/weigh_files.hpp> reads and writes all this as text, and <coinwise/weigh_play.hpp>
// plays a puzzle a weighing at a time.
// Every function throws coinwise::Error on bad input. docs/weigh-scales.md explains the terms.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/error.hpp"

namespace coinwise::weigh {

/// Suspects are numbered from 1, and spare coins after them.
using Coin = std::uint64_t;

enum class Direction : std::uint8_t {
    heavier,
    lighter,
    unknown,   ///< All heavy or all light.
    mixed,     ///< Each fake is heavy or light by itself.
    opposite,  ///< Exactly half of the fakes are heavy.
};

/// What a strategy must name.
enum class Goal : std::uint8_t {
    coins,
    direction,
    both,
    count,        ///< How many are fake.
    any,          ///< Whether any is.
    one_fake,     ///< Any one fake, or that there is none.
    one_genuine,  ///< Any one genuine suspect, or that there is none.
    sort,         ///< Of known weights: that of every coin, as `both` does.
    heaviest,     ///< Any one coin of the greatest weight.
    lightest,
};

enum class Scale : std::uint8_t {
    balance,
    yes_no,   ///< Says whether a fake is among the coins taken.
    digital,  ///< Reads the heavy fakes taken, less the light ones.
};

/// An exact decimal: Weight(3) is 3, and Weight(25, 1) is 2.5.
class Weight {
public:
    constexpr Weight(std::uint64_t digits = 0, unsigned decimals = 0)
        : digits_(digits), decimals_(decimals) {
        for (; decimals_ > 0 && digits_ % 10 == 0; --decimals_) digits_ /= 10;
    }

    constexpr std::uint64_t digits() const { return digits_; }
    constexpr unsigned decimals() const { return decimals_; }

    bool operator==(const Weight&) const = default;
    bool operator<(const Weight& other) const;

private:
    std::uint64_t digits_;
    unsigned decimals_;
};

struct Fake {
    Coin coin = 0;
    Direction direction = Direction::heavier;
    Weight weight{};  ///< Zero, but in a case of known weights.

    bool operator==(const Fake&) const = default;
};

/// One way that things could be: the fakes, by ascending coin. All are off by the same amount.
/// A case of known weights has every coin.
using Case = std::vector<Fake>;

/// The case in which the coins have these weights, in order.
Case case_of(const std::vector<Weight>& weights);

/// What a strategy says in the end. Empty, it says "none". Where the goal is one coin, fake or not,
/// `fakes` holds that coin.
struct Answer {
    Case fakes{};        ///< With Direction::unknown where the direction is not said.
    std::string word{};  ///< In place of fakes: a label, a direction, a count, "yes" or "no".

    bool operator==(const Answer&) const = default;
};

struct ListedCase {
    Case fakes{};
    std::string label{};  ///< The answer, or else the case itself. List it again to allow another.
};

struct Puzzle {
    std::uint64_t coins = 0;
    std::uint64_t fakes = 1;                    ///< How many are fake, or the fewest that may be.
    std::optional<std::uint64_t> most_fakes{};  ///< Set this for a range.
    Direction direction = Direction::heavier;
    Goal goal = Goal::both;
    std::uint64_t spare = 0;                      ///< Extra coins known to be genuine.
    std::optional<std::uint64_t> pan_capacity{};  ///< The most coins on one pan.
    unsigned lies = 0;                            ///< How many results may be wrong.
    bool planned = false;                         ///< Every weighing is fixed before the first.
    std::vector<ListedCase> cases{};              ///< If any, replaces fakes, direction and goal.
    Scale scale = Scale::balance;
    std::uint64_t bag_size = 1;  ///< On a digital scale, how many alike coins each suspect has.
    bool adjacent = false;       ///< The fakes have consecutive numbers.

    /// If any, replaces fakes and direction: there is one for each coin, in an unknown order. The
    /// pans may then be unequal, as they may if every listed case is one of known weights.
    std::vector<Weight> weights{};

    /// In place of a goal: this case holds, and a plan must rule out every other.
    std::optional<Case> claim{};
};

/// The coins from `first` to `last`, both included.
struct Run {
    Coin first = 0;
    Coin last = 0;

    bool operator==(const Run&) const = default;
};

using Pan = std::vector<Run>;

/// A scale with one pan has only `left`. A bag gives a coin for each run that it lies in.
struct Weighing {
    Pan left{};
    Pan right{};

    bool operator==(const Weighing&) const = default;
};

/// `left` means that the left pan is heavier. A digital scale's results come from `reading`.
// NOLINTNEXTLINE(performance-enum-size): readings need the room
enum class Result : std::int32_t { left, right, balance, yes, no };

/// The result of a digital scale that shows this excess, which is less than 10^9 either way.
constexpr Result reading(std::int32_t excess) {
    return static_cast<Result>((1 << 30) + excess);
}

/// The other way round; none for a result of another scale.
constexpr std::optional<std::int32_t> excess_of(Result result) {
    if (result <= Result::no) return std::nullopt;
    return static_cast<std::int32_t>(result) - static_cast<std::int32_t>(reading(0));
}

struct Observation {
    Weighing weighing{};
    Result result = Result::balance;
};

using Log = std::vector<Observation>;

/// What a strategy goes by, where that can be said in a few lines.
enum class Rule : std::uint8_t {
    none,
    thirds,
    addresses,
    heaps,
    digits,
    certificate,
    splitting,
    comparing,
    halving,
    parts,
};

class Plan;
class StepSink;

/// Derive from this, and override `next`, to have a strategy of your own checked.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// The weighing that follows these results, or none once it is time to answer.
    virtual std::optional<Weighing> next(std::span<const Result> results) const = 0;

    /// Null unless every weighing is fixed beforehand.
    virtual const Plan* plan() const { return nullptr; }

    virtual Rule rule() const { return Rule::none; }

    // The last two only make a check quicker.

    /// What follows that first result, if it is a strategy by itself.
    virtual const Strategy* branch(Result /*first*/) const { return nullptr; }

    /// Sends its steps, with the first at this depth, after this result.
    virtual void stream(StepSink& sink, std::size_t depth, Result after) const;
};

/// Weighings that are all fixed beforehand.
class Plan : public Strategy {
public:
    virtual std::size_t length() const = 0;
    virtual Weighing row(std::size_t index) const = 0;

    std::optional<Weighing> next(std::span<const Result> results) const final;
    const Plan* plan() const final { return this; }
};

enum class Minimise : std::uint8_t {
    worst,
    average,  ///< With all cases equally likely. `within` then limits the worst case.
};

/// Exactly `weighings` / `cases`.
struct Average {
    std::uint64_t weighings = 0;  ///< Added up over the cases.
    std::uint64_t cases = 1;

    bool operator==(const Average&) const = default;
};

struct SolveOptions {
    std::optional<std::uint64_t> within{};  ///< Ask only whether so many weighings suffice.
    std::optional<Weighing> opening{};      ///< Find the best strategy that starts so.
    std::chrono::milliseconds time_limit = std::chrono::seconds(60);  ///< Zero for none.
    unsigned jobs = 0;                        ///< Zero for all cores. The result is the same.
    const std::atomic<bool>* stop = nullptr;  ///< Raise it to end the search early.
    std::function<void(std::string_view)> progress{};  ///< May be called from any thread.
    Minimise minimise = Minimise::worst;
    /// Whether to replay every case where a certificate would do. Unset, up to 100,000 cases.
    std::optional<bool> replay{};
    Log given{};           ///< Weighings made already. It finds the best way on, not counting them.
    bool to_save = false;  ///< If time runs out, prefer a stopgap that can be saved to a quick one.
};

/// With Minimise::average it is about `average` and `average_bound` instead.
enum class Status : std::uint8_t {
    optimal,     ///< `weighings` equals `lower_bound`.
    impossible,  ///< No strategy exists, or none `within` the given number.
    bounded,     ///< The fewest is `lower_bound` or more, and no more than any `weighings`.
};

/// docs/weigh-proofs.md gives each argument, under "The bound".
enum class ProofKind : std::uint8_t {
    trivial,         ///< No weighing is needed.
    inseparable,     ///< No weighing tells some cases apart.
    counting,        ///< `need` strings of results are needed, and there are `room`.
    repetition,      ///< Two cases must be told apart `need` times to outvote the lies.
    capacity,        ///< The pans are too small to deal with `need`; they manage `room`.
    first_weighing,  ///< Every first weighing has a result that needs more than `room`.
    parity,          ///< A plan that uses all addresses but one has unequal pans.
    levelling,       ///< Too few coins are known to be genuine to finish in one weighing.
    uneven,          ///< The coins do not divide evenly, and the largest heap will `need` more.
    exhaustive,      ///< A search of `nodes` positions.
    huffman,         ///< No tree for the cases has fewer than `need` weighings over all of them.
    exhaustive_average,  ///< The same, by a search of `nodes` positions.
};

/// The proof of a lower bound, or that no strategy exists.
struct Argument {
    /// A first weighing by its suspects on each pan, and what each result of it then needs.
    struct FirstWeighing {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::array<std::uint64_t, 3> need{};
    };

    ProofKind kind = ProofKind::trivial;
    std::uint64_t too_few = 0;  ///< The weighings that are ruled out, after any given opening.
    std::uint64_t cases = 0;    ///< These three stop at the largest 64-bit number.
    std::uint64_t need = 0;
    std::uint64_t room = 0;
    std::uint64_t nodes = 0;
    std::vector<Case> inseparable{};
    std::string text{};  ///< As the program prints it.

    std::string vast_need{};  ///< The digits of `need` and `room`, if `need` has stopped.
    std::string vast_room{};
    std::uint64_t results = 3;         ///< That one weighing can have.
    std::uint64_t most_served = 1;     ///< The most cases that one answer fits, if that counts.
    bool counts_sole_answers = false;  ///< Instead, answers that are some case's only one.
    bool ignores_signs = false;        ///< Of a digital scale's results, and of the one fake.
    std::vector<FirstWeighing> openings{};  ///< All of them, or the best and its neighbours.
    std::uint64_t opening_count = 0;        ///< How many there are in all.
    bool follows_opening = false;           ///< It is about the weighings after a given first one,
    std::optional<Result> after{};          ///< and in a tree about those after this result.

    /// If so, `need` is the fewest weighings over all the `cases`.
    bool is_about_average() const { return kind >= ProofKind::huffman; }

    /// The fewest weighings that it leaves possible.
    std::uint64_t lower_bound() const {
        if (kind == ProofKind::inseparable) return 0;
        return (kind == ProofKind::trivial ? 0 : too_few + 1) + (follows_opening ? 1 : 0);
    }
};

struct Solution {
    Status status = Status::impossible;
    std::optional<std::uint64_t> weighings{};  ///< The most that `strategy` ever makes.
    std::uint64_t lower_bound = 0;             ///< Fewer are proved not to suffice.
    bool replayed = false;  ///< Tried on every case. If not, it is certified or a construction.
    std::shared_ptr<const Strategy> strategy{};  ///< Null if impossible, or none was found.
    Argument proof{};
    std::optional<Average> average{};        ///< Of `strategy`, if the average was minimised.
    std::optional<Average> average_bound{};  ///< No strategy has less.

    bool bound_checked = false;  ///< By its own checker. If not, the bound rests on the search.
    bool certified = false;      ///< A checked certificate shows that `weighings` suffice.

    struct Record;
    std::shared_ptr<const Record> record{};  ///< What `save` needs besides.

    bool meets_bound() const { return weighings == proof.lower_bound(); }
};

Solution solve(const Puzzle& puzzle, const SolveOptions& options = {});

enum class Fault : std::uint8_t {
    none,
    illegal,       ///< `weighing` breaks a rule of the scale.
    confused,      ///< Cases that share no answer reach one end.
    wrong_answer,  ///< `claim` is false in a case that reaches it.
    reachable,     ///< A case reaches an end marked impossible.
    too_long,      ///< `weighing` is one more than allowed.
    not_planned,   ///< `weighing` differs from that of another branch.
    out_of_time,   ///< The check was stopped, so the strategy may yet be valid.
};

struct Verdict {
    bool valid = false;
    std::uint64_t weighings = 0;  ///< The most on any branch that can be reached.
    Log path{};                   ///< If invalid, what leads to the fault.
    std::vector<Case> cases{};    ///< If invalid, cases that show it; two if confused, as a rule.
    std::string reason{};         ///< If invalid, the fault in words.
    Average average{0, 0};        ///< If valid, on a scale that tells no lie.
    Fault fault = Fault::none;
    Weighing weighing{};
    Answer claim{};
    std::vector<std::uint64_t> path_lines{};  ///< In a text, the line of each weighing of `path`.
    std::uint64_t line = 0;                   ///< Of the fault; 0 if the branch is left out.
    bool works_mirrored = false;              ///< It would be valid with left and right swapped.
};

/// For a check or a deduction.
struct CheckOptions {
    std::chrono::milliseconds time_limit = std::chrono::seconds(60);  ///< Zero for none.
    const std::atomic<bool>* stop = nullptr;                          ///< Raise it to end early.
};

/// Replays `strategy` on every case, with code that the solver does not use.
Verdict check(const Puzzle& puzzle, const Strategy& strategy, const CheckOptions& options = {});

/// The first point on a branch from which no strategy could succeed in time.
struct Misstep {
    std::size_t made = 0;                 ///< Weighings of the branch before that point.
    std::uint64_t left = 0;               ///< Those that were still allowed.
    std::uint64_t cases = 0;              ///< Still possible there, up to 2^64 - 1.
    std::uint64_t needs = 0;              ///< The weighings that they take at least.
    std::optional<std::uint64_t> room{};  ///< The cases that `left` can separate, if too few.
    std::vector<Case> inseparable{};      ///< If no number of weighings would do.
};

/// What a log leaves open.
struct Standing {
    std::uint64_t count = 0;              ///< How many cases are still possible, up to 2^64 - 1.
    std::vector<Case> cases{};            ///< Those cases, or some of them if there are very many.
    std::optional<std::string> answer{};  ///< Once they agree on one: "8+".
    std::optional<Answer> found{};        ///< The same as a value.
    std::string exact_count{};            ///< In decimal.
    std::vector<Case> rivals{};           ///< Some that disagree, unless a genuine coin is asked.
};

/// It searches nothing, and lists at most `most_listed` cases.
Standing standing_after(const Puzzle& puzzle, const Log& log, std::size_t most_listed = 0);

struct Deduction : Standing {
    std::optional<Weighing> next{};       ///< A best next weighing, if that is quick to find.
    std::vector<std::size_t> conflict{};  ///< With no case left, log entries that conflict, from 0.

    /// While it is open, what a moment's work tells of the weighings still to come. The strategy
    /// may be null or not the best.
    Solution outlook{};

    /// Time ran out, so there is no outlook or `conflict` may be longer than it need be. If
    /// `exact_count` is empty, not even the cases were counted.
    bool out_of_time = false;
};

Deduction deduce(const Puzzle& puzzle, const Log& log, const CheckOptions& options = {});

struct TableRow {
    std::uint64_t coins = 0;
    Status status = Status::impossible;
    std::optional<std::uint64_t> weighings{};
    std::uint64_t lower_bound = 0;
    std::optional<Average> average{};
    std::optional<Average> average_bound{};
    bool bound_checked = false;
};

/// Solves `puzzle` for each number of coins from `first` to its own, leaving out those that
/// cannot hold the fakes. The time limit applies to each row.
std::vector<TableRow> table(const Puzzle& puzzle, std::uint64_t first,
                            const SolveOptions& options = {});

}  // namespace coinwise::weigh
