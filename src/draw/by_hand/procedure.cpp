#include "draw/by_hand/procedure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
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

/// Of reading that many throws and then the line. `pieces` remembers the extent of each name.
Extent extent_of(const Procedure& procedure, std::size_t throws, const Line& line,
                 std::vector<std::optional<Extent>>& pieces) {
    Extent extent = bounded({.steps = throws, .throws = throws});
    for (const auto& [kind, index] : line) {
        Extent next{.steps = 1};
        if (kind == Term::Kind::restart) {
            next = {.through = 0, .restarted = 1};
        } else if (kind == Term::Kind::piece) {
            std::optional<Extent>& known = pieces[index];
            if (!known) known = extent_of(procedure, 0, procedure.pieces[index], pieces);
            next = one_after(next, *known);
        } else if (kind == Term::Kind::fork) {
            const Fork& fork = procedure.forks[index];
            next = {.through = 0};
            for (const Line& alternative : fork.alternatives) {
                next = either(next, extent_of(procedure, fork.throws, alternative, pieces));
            }
        }
        extent = one_after(extent, next);
        if (extent.through == 0) break;
    }
    return extent;
}

struct Explorer {
    const Procedure& procedure;
    const Faces& start;
    const TryVisitor& visit;
    std::vector<Cursor> cursors;  // one for each fork passed, so that their memory is used again
    Faces throws;
    Numbers taken;

    bool agrees_with_start() const {
        return starts_with(throws, start) || starts_with(start, throws);
    }

    void read_on(const Row& row, std::size_t forks_passed) {
        const Term* term = cursors.at(forks_passed).take_numbers(taken);
        if (term == nullptr || term->kind == Term::Kind::restart) {
            const Restart* restart = term == nullptr ? nullptr : &procedure.restarts[term->value];
            if (throws.size() >= start.size()) visit({row, throws, taken, restart});
            return;
        }
        const Fork& fork = procedure.forks[term->value];
        const std::size_t thrown_before = throws.size();
        const std::size_t taken_before = taken.size();
        for (std::size_t i = 0; i < fork.alternatives.size(); ++i) {
            throws.resize(thrown_before);
            taken.resize(taken_before);
            throws = extended(std::move(throws), i, fork.throws, procedure.sides());
            if (!agrees_with_start()) continue;
            Cursor& inner = cursors.at(forks_passed + 1) = cursors[forks_passed];
            inner.enter(fork.alternatives[i]);
            read_on(row, forks_passed + 1);
        }
    }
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

/// Adds the steps of one try to the trail, and returns the numbers that it met, or nothing if the
/// digits run out. `thrown` holds the throws that were carried into it, and gains the others.
std::optional<Numbers> follow_try(const Procedure& procedure, std::span<const std::uint32_t> digits,
                                  Faces& thrown, Trail& trail) {
    Stride& step = trail.unfinished;
    std::size_t read = 0;
    const auto read_throw = [&] {
        const bool is_carried = read < thrown.size();
        if (!is_carried && trail.used == digits.size()) return false;
        if (!is_carried) thrown.push_back(procedure.face_of_throw.at(digits[trail.used++]));
        step.carried += is_carried ? 1 : 0;
        step.throws.push_back(thrown[read++]);
        return true;
    };

    auto rows = mapped(procedure.rows, [](const Row& row) { return &row; });
    for (std::size_t i = 0; i < rows.at(0)->opening.size(); ++i) {
        if (!read_throw()) return std::nullopt;
        std::erase_if(rows, [&](const Row* row) { return row->opening.at(i) != thrown[i]; });
    }
    step.row = rows[0];
    Cursor cursor(procedure, step.row->line);
    for (Numbers taken;;) {
        Stride& done = trail.steps.emplace_back(std::exchange(step, {}));
        const Term* term = cursor.take_numbers(done.taken);
        taken.insert(taken.end(), done.taken.begin(), done.taken.end());
        if (term == nullptr || term->kind == Term::Kind::restart) {
            if (term != nullptr) done.restart = &procedure.restarts[term->value];
            return taken;
        }
        step = {.row = done.row, .fork = &procedure.forks[term->value]};
        done.ahead = cursor.forks_ahead();
        done.ahead.insert(done.ahead.begin(), step.fork);
        std::size_t alternative = 0;
        while (step.throws.size() < step.fork->throws) {
            if (!read_throw()) return std::nullopt;
            alternative = alternative * procedure.sides() + step.throws.back();
        }
        cursor.enter(step.fork->alternatives[alternative]);
    }
}

}  // namespace

bool Procedure::runs_faces_together() const {
    return all_of(faces, [](const std::string& face) { return face.size() == 1; });
}

std::string spell_throws(const Procedure& procedure, const Faces& throws,
                         std::string_view separator) {
    return join(mapped(throws, [&](std::uint32_t face) { return procedure.faces[face]; }),
                procedure.runs_faces_together() ? "" : separator);
}

std::string spell_numbers(const Numbers& numbers) {
    constexpr std::size_t most_shown = 30;
    std::vector<std::string> words;
    for (std::size_t i = 0; i < std::min(numbers.size(), most_shown); ++i) {
        words.push_back(std::to_string(numbers[i]));
    }
    if (numbers.size() > most_shown) {
        words.push_back(with_commas(numbers.size() - most_shown) + " more");
    }
    return words.empty() ? "nothing" : in_words(words);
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
    std::vector<std::optional<Extent>> pieces(procedure.pieces.size());
    Extent all{.through = 0};
    for (const Row& row : procedure.rows) {
        all = either(all, extent_of(procedure, row.opening.size(), row.line, pieces));
    }
}

void for_each_try(const Procedure& procedure, const Faces& start, const TryVisitor& visit) {
    Explorer explorer{procedure, start, visit};
    explorer.cursors.resize(limits::procedure_throws + 1, Cursor(procedure));
    for (const Row& row : procedure.rows) {
        explorer.throws = row.opening;
        if (!explorer.agrees_with_start()) continue;
        explorer.taken.clear();
        explorer.cursors[0] = Cursor(procedure, row.line);
        explorer.read_on(row, 0);
    }
}

Trail follow(const Procedure& procedure, std::span<const std::uint32_t> digits) {
    Trail trail;
    Faces thrown;
    std::set<std::uint32_t> kept;
    while (const auto taken = follow_try(procedure, digits, thrown, trail)) {
        Stride& last = trail.steps.back();
        thrown = last.restart == nullptr ? Faces() : last.restart->carried;
        if (last.restart != nullptr) continue;
        if (procedure.one_at_a_time) {
            last.picked = taken->front();
            last.is_repeat = kept.contains(last.picked);
        }
        kept.insert(taken->begin(), taken->end());
        if (kept.size() < procedure.k) continue;
        trail.chosen.emplace(kept.begin(), kept.end());
        return trail;
    }
    trail.needs_more = fewest_to_finish(procedure, thrown);
    if (procedure.one_at_a_time) {
        trail.needs_more += (procedure.k - kept.size() - 1) * fewest_to_finish(procedure, {});
    }
    return trail;
}

}  // namespace coinwise::draw::by_hand
