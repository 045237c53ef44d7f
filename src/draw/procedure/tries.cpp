#include "draw/procedure/tries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw::by_hand {
namespace {

/// What it costs to read something in every possible way.
struct Extent {
    std::uint64_t through = 1;    // ways that come out at its end
    std::uint64_t restarted = 0;  // ways that end in a restart
    std::uint64_t steps = 0;      // summed over all those ways
    std::uint64_t throws = 0;     // on the longest way

    std::uint64_t ways() const { return through + restarted; }
};

void require_at_most(std::uint64_t amount, std::uint64_t limit, std::string_view what) {
    if (amount <= limit) return;
    throw LimitError(fmt::format("the procedure is past the limit of {} {}; check a smaller one",
                                 with_commas(limit), what));
}

/// Eighty names that each double the last would overflow any counter, so every partial count is
/// held to the limits. Below them no product passes 64 bits.
Extent bounded(const Extent& extent) {
    require_at_most(extent.throws, limits::procedure_throws, "throws in one try");
    require_at_most(extent.ways(), limits::procedure_tries, "ways for one try to go");
    require_at_most(extent.steps, limits::procedure_steps, "steps in all its tries");
    return extent;
}

Extent either(const Extent& one, const Extent& other) {
    return bounded({one.through + other.through, one.restarted + other.restarted,
                    one.steps + other.steps, std::max(one.throws, other.throws)});
}

Extent one_after(const Extent& first, const Extent& second) {
    return bounded(
        {first.through * second.through, first.restarted + first.through * second.restarted,
         first.steps * second.ways() + first.through * second.steps, first.throws + second.throws});
}

class Surveyor {
public:
    explicit Surveyor(const Procedure& procedure)
        : procedure_(procedure), pieces_(procedure.pieces.size()) {}

    /// Of reading that many throws and then the line.
    Extent of(std::size_t throws, const Line& line) {
        Extent extent = bounded({.steps = throws, .throws = throws});
        for (const Term& term : line) {
            if (extent.through > 0) extent = one_after(extent, of(term));
        }
        return extent;
    }

private:
    Extent of(const Term& term) {
        if (term.kind == Term::Kind::number) return {.steps = 1};
        if (term.kind == Term::Kind::restart) return {.through = 0, .restarted = 1};
        if (term.kind == Term::Kind::piece) {
            std::optional<Extent>& known = pieces_[term.value];
            if (!known) known = one_after({.steps = 1}, of(0, procedure_.pieces[term.value].line));
            return *known;
        }
        const Fork& fork = procedure_.forks[term.value];
        Extent extent{.through = 0};
        for (const Line& line : fork.alternatives) extent = either(extent, of(fork.throws, line));
        return extent;
    }

    const Procedure& procedure_;
    std::vector<std::optional<Extent>> pieces_;
};

class Explorer {
public:
    Explorer(const Procedure& procedure, const Throws& start, const TryVisitor& visit)
        : procedure_(procedure),
          start_(start),
          visit_(visit),
          cursors_(limits::procedure_throws + 1, Cursor(procedure)) {}

    void explore(const Row& row) {
        if (!agrees_with_start(row.opening)) return;
        throws_ = row.opening;
        taken_.clear();
        cursors_[0] = Cursor(procedure_, row.line);
        read_on(row, 0);
    }

private:
    bool agrees_with_start(const Throws& throws) const {
        return starts_with(throws, start_) || starts_with(start_, throws);
    }

    void read_on(const Row& row, std::size_t forks_passed) {
        Cursor& cursor = cursors_.at(forks_passed);
        const Term* term = cursor.next();
        for (; term != nullptr && term->kind == Term::Kind::number; term = cursor.next()) {
            taken_.push_back(term->value);
        }
        if (term != nullptr && term->kind == Term::Kind::fork) {
            branch(row, procedure_.forks[term->value], forks_passed);
        } else if (throws_.size() >= start_.size()) {
            visit_({row, throws_, taken_,
                    term == nullptr ? nullptr : &procedure_.restarts[term->value]});
        }
    }

    void branch(const Row& row, const Fork& fork, std::size_t forks_passed) {
        const std::size_t thrown = throws_.size();
        const std::size_t taken = taken_.size();
        throws_.resize(thrown + fork.throws, 0);
        for (const Line& alternative : fork.alternatives) {
            if (agrees_with_start(throws_)) {
                Cursor& inner = cursors_.at(forks_passed + 1) = cursors_[forks_passed];
                inner.enter(alternative);
                read_on(row, forks_passed + 1);
                taken_.resize(taken);
            }
            // The fork's throws count up like an odometer.
            for (std::size_t i = throws_.size(); i > thrown; --i) {
                if (++throws_[i - 1] < procedure_.sides()) break;
                throws_[i - 1] = 0;
            }
        }
        throws_.resize(thrown);
    }

    const Procedure& procedure_;
    const Throws& start_;
    const TryVisitor& visit_;
    std::vector<Cursor> cursors_;  // one for each fork passed, so that their memory is used again
    Throws throws_;
    Numbers taken_;
};

}  // namespace

void require_few_tries(const Procedure& procedure) {
    Surveyor surveyor(procedure);
    Extent all{.through = 0};
    for (const Row& row : procedure.rows) {
        all = either(all, surveyor.of(row.opening.size(), row.line));
    }
}

void for_each_try(const Procedure& procedure, const Throws& start, const TryVisitor& visit) {
    Explorer explorer(procedure, start, visit);
    for (const Row& row : procedure.rows) explorer.explore(row);
}

}  // namespace coinwise::draw::by_hand
