#include "draw/by_hand/procedure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "base/limits/draw.hpp"
#include "base/ranges.hpp"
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
            if (!known) known = one_after({.steps = 1}, of(0, procedure_.pieces[term.value]));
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
    Explorer(const Procedure& procedure, const Faces& start, const TryVisitor& visit)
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
    bool agrees_with_start(const Faces& throws) const {
        return starts_with(throws, start_) || starts_with(start_, throws);
    }

    void read_on(const Row& row, std::size_t forks_passed) {
        const Term* term = cursors_.at(forks_passed).take_numbers(taken_);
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
    const Faces& start_;
    const TryVisitor& visit_;
    std::vector<Cursor> cursors_;  // one for each fork passed, so that their memory is used again
    Faces throws_;
    Numbers taken_;
};

/// Dijkstra's shortest path, from the try in hand through any restarts to the end of the draw.
std::size_t fewest_to_finish(const Procedure& procedure, const Faces& so_far) {
    std::map<Faces, std::size_t> distance = {{so_far, 0}};
    std::set<std::pair<std::size_t, Faces>> frontier = {{0, so_far}};
    std::size_t fewest = SIZE_MAX;
    while (!frontier.empty() && frontier.begin()->first < fewest) {
        const auto nearest = frontier.extract(frontier.begin()).value();
        for_each_try(procedure, nearest.second, [&](const Try& one) {
            const std::size_t throws = nearest.first + one.throws.size() - nearest.second.size();
            if (one.restart == nullptr) {
                fewest = std::min(fewest, throws);
                return;
            }
            auto& known = distance.try_emplace(one.restart->carried, SIZE_MAX).first->second;
            if (throws < known) frontier.emplace(known = throws, one.restart->carried);
        });
    }
    return fewest;
}

class Follower {
public:
    Follower(const Procedure& procedure, std::span<const std::uint32_t> digits)
        : procedure_(procedure), digits_(digits), cursor_(procedure) {}

    Trail run() && {
        while (!progress_.chosen) {
            if (!(step_.fork == nullptr ? find_row() : settle_fork())) {
                progress_.needs_more = fewest_to_finish(procedure_, this_try_);
                if (procedure_.one_at_a_time) {
                    progress_.needs_more +=
                        (procedure_.k - kept_.size() - 1) * fewest_to_finish(procedure_, {});
                }
                progress_.unfinished = step_;
                break;
            }
            read_on();
        }
        return std::move(progress_);
    }

private:
    bool read_throw() {
        if (!carried_.empty()) {
            step_.throws.push_back(carried_.front());
            carried_.pop_front();
            ++step_.carried;
        } else if (progress_.used < digits_.size()) {
            step_.throws.push_back(procedure_.face_of_throw.at(digits_[progress_.used++]));
        } else {
            return false;
        }
        this_try_.push_back(step_.throws.back());
        return true;
    }

    bool find_row() {
        auto possible = mapped(procedure_.rows, [](const Row& row) { return &row; });
        for (std::size_t read = 0; !possible.empty(); ++read) {
            if (possible.front()->opening.size() == read) {
                step_.row = possible.front();
                cursor_ = Cursor(procedure_, step_.row->line);
                return true;
            }
            if (!read_throw()) return false;
            std::erase_if(possible,
                          [&](const Row* row) { return row->opening.at(read) != this_try_[read]; });
        }
        throw std::logic_error("a procedure with a gap was followed");
    }

    bool settle_fork() {
        std::size_t alternative = 0;
        while (step_.throws.size() < step_.fork->throws) {
            if (!read_throw()) return false;
            alternative = alternative * procedure_.sides() + step_.throws.back();
        }
        cursor_.enter(step_.fork->alternatives[alternative]);
        return true;
    }

    /// Reads up to the next fork, restart or end, and opens the step that follows.
    void read_on() {
        Stride& done = progress_.steps.emplace_back(std::exchange(step_, {}));
        const Term* term = cursor_.take_numbers(done.taken);
        taken_.insert(taken_.end(), done.taken.begin(), done.taken.end());
        if (term != nullptr && term->kind == Term::Kind::fork) {
            step_ = {.row = done.row, .fork = &procedure_.forks[term->value]};
            done.ahead = cursor_.forks_ahead();
            done.ahead.insert(done.ahead.begin(), step_.fork);
            return;
        }
        if (term == nullptr) {
            if (procedure_.one_at_a_time) {
                done.picked = taken_.front();
                done.is_repeat = kept_.contains(done.picked);
            }
            kept_.insert(taken_.begin(), taken_.end());
            if (kept_.size() == procedure_.k) progress_.chosen.emplace(kept_.begin(), kept_.end());
        } else {
            done.restart = &procedure_.restarts[term->value];
            carried_.assign(done.restart->carried.begin(), done.restart->carried.end());
        }
        this_try_.clear();
        taken_.clear();
    }

    const Procedure& procedure_;
    std::span<const std::uint32_t> digits_;
    Trail progress_;
    Stride step_;
    Cursor cursor_;
    std::deque<std::uint32_t> carried_;
    Faces this_try_;
    Numbers taken_;                 // in this try
    std::set<std::uint32_t> kept_;  // from those that finished
};

}  // namespace

bool Procedure::runs_faces_together() const {
    return all_of(faces, [](const std::string& face) { return face.size() == 1; });
}

std::string spell_throws(const Procedure& procedure, const Faces& throws,
                         std::string_view separator) {
    return join(mapped(throws, [&](std::uint32_t face) { return procedure.faces[face]; }),
                procedure.runs_faces_together() ? "" : separator);
}

Procedure blank_procedure(std::uint32_t k, std::uint32_t n, std::uint32_t sides) {
    Procedure procedure{.k = k, .n = n};
    for (std::uint32_t face = 0; face < sides; ++face) {
        procedure.faces.push_back(std::to_string(face + 1));
        procedure.face_of_throw.push_back(face);
    }
    if (sides == 2) procedure.faces = {"T", "H"};
    return procedure;
}

bool starts_with(const Faces& throws, const Faces& start) {
    return start.size() <= throws.size() && std::equal(start.begin(), start.end(), throws.begin());
}

Faces extended(Faces throws, std::uint64_t index, std::size_t length, std::uint32_t sides) {
    throws.resize(throws.size() + length);
    for (auto digit = throws.rbegin(); length > 0; ++digit, --length) {
        *digit = static_cast<std::uint32_t>(index % sides);
        index /= sides;
    }
    return throws;
}

const Term* Cursor::next() {
    while (!unread_.empty()) {
        const Term* term = unread_.back().data();
        unread_.back() = unread_.back().subspan(1);
        if (unread_.back().empty()) unread_.pop_back();
        if (term->kind != Term::Kind::piece) return term;
        enter(procedure_->pieces[term->value]);
    }
    return nullptr;
}

const Term* Cursor::take_numbers(Numbers& taken) {
    const Term* term = next();
    for (; term != nullptr && term->kind == Term::Kind::number; term = next()) {
        taken.push_back(term->value);
    }
    return term;
}

std::vector<const Fork*> Cursor::forks_ahead() const {
    std::vector<const Fork*> forks;
    Cursor scout = *this;
    while (const Term* term = scout.next()) {
        if (term->kind == Term::Kind::restart) break;
        if (term->kind == Term::Kind::fork) forks.push_back(&procedure_->forks[term->value]);
    }
    return forks;
}

void require_few_tries(const Procedure& procedure) {
    Surveyor surveyor(procedure);
    Extent all{.through = 0};
    for (const Row& row : procedure.rows) {
        all = either(all, surveyor.of(row.opening.size(), row.line));
    }
}

void for_each_try(const Procedure& procedure, const Faces& start, const TryVisitor& visit) {
    Explorer explorer(procedure, start, visit);
    for (const Row& row : procedure.rows) explorer.explore(row);
}

Trail follow(const Procedure& procedure, std::span<const std::uint32_t> digits) {
    return Follower(procedure, digits).run();
}

}  // namespace coinwise::draw::by_hand
