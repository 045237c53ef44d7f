// The classes are loaded one after another, and a kind is dealt to the results once its last class
// is. If what has been dealt overflows a result, no way to load the later classes can mend that.
#include "weigh/check/kernel/weighings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace coinwise::weigh {
namespace {

/// The coins on each pan. Further coins widen the left pan's lead downwards and upwards, in steps
/// of two unless one of them may stay on the table.
struct Pans {
    std::int64_t left = 0;
    std::int64_t right = 0;
    std::int64_t down = 0;
    std::int64_t up = 0;
    bool by_ones = false;
    bool is_even = true;  // every class so far has as many on each pan
};

/// Visits low to high, going round from the one nearest to `first`, until `visit` says false.
template <class Visit>
bool go_round(std::int64_t low, std::int64_t high, std::int64_t first, Visit visit) {
    std::int64_t number = std::max(low, std::min(first, high));
    for (std::int64_t turn = low; turn <= high; ++turn) {
        if (!visit(number)) return false;
        number = number == high ? low : number + 1;
    }
    return true;
}

/// Its steps all return false once the visitor has.
class Loader {
public:
    Loader(Counts& counts, const Position& position, std::uint64_t weighings, Effort& effort,
           const OpenWeighing& visit)
        : counts_(counts),
          puzzle_(counts.puzzle()),
          instrument_(instrument_of(puzzle_.scale)),
          sizes_(position.sizes.begin(), position.sizes.end()),
          rest_(weighings - 1),
          effort_(effort),
          visit_(visit),
          lightest_(counts.reach_of(position.groups)[0]),
          results_(counts.results_for(position.groups)),
          strings_(counts.strings(results_, rest_)),
          due_(sizes_.size()),
          parts_(sizes_.size()) {
        require_within(results_ * position.groups.size(), limits::case_kinds, "groups of cases");
        std::size_t widest = 1;
        for (const Group& group : position.groups) {
            for (const CaseKind& kind : group) {
                widest = std::max(widest, kind.fakes.size());
                due_[kind.fakes.empty() ? 0 : class_of(kind.fakes.back())].push_back(
                    {&kind, after_.groups.size()});
            }
            after_.groups.resize(after_.groups.size() + results_);
        }
        burdens_.resize(after_.groups.size());
        suspects_ = std::reduce(sizes_.begin(), sizes_.end());
        fillers_ = static_cast<std::int64_t>(leeway_of_pans(puzzle_, suspects_));
        is_levelled_ = !allows_unequal_pans(puzzle_);
        if (has_small_pans(puzzle_)) {
            capacity_ = static_cast<std::int64_t>(*puzzle_.pan_capacity);
        } else if (rest_ == 0 && counts.kinds_agree() && instrument_.has_two_pans) {
            full_ = static_cast<std::int64_t>(widest);
        }
    }

    bool load_all() { return load(0, {}, suspects_); }

private:
    struct Due {
        const CaseKind* kind;
        std::size_t first_result;  // of its group, in after_.groups
    };

    struct Dealt {
        std::size_t group;
        Count burden_before;
    };

    /// `unplaced` counts the coins of this class and the later ones.
    bool load(std::size_t index, const Pans& pans, std::int64_t unplaced) {
        if (index < sizes_.size()) {
            return instrument_.has_two_pans ? load_two_pans(index, pans, unplaced - sizes_[index])
                                            : load_one_pan(index, pans, 1, sizes_[index]);
        }
        const bool can_be_level =
            fillers_ > 0 || pans.by_ones || (pans.left - pans.right - pans.down) % 2 == 0;
        const bool is_legal = is_levelled_ ? can_be_level : pans.right > 0;
        if (instrument_.has_two_pans && !is_legal) return true;
        effort_.spend(2 * dealt_.size() + 4 * after_.groups.size());
        return counts_.shortfall(after_, rest_) || visit_(load_, after_);
    }

    // Of a weighing and its mirror image, one has more on the left in the first class that differs.
    // Thirds come first, for the sake of a search.
    bool load_two_pans(std::size_t index, const Pans& before, std::int64_t later) {
        const std::int64_t size = sizes_[index];
        const std::int64_t leeway = fillers_ + later + (full_ < size ? size : 0);
        const std::int64_t most_left = std::min({size, full_, capacity_ - before.left});
        return go_round(0, most_left, (size + 1) / 3, [&](std::int64_t left) {
            const std::int64_t lead = before.left + left - before.right;
            const std::int64_t most =
                std::min({size - left, full_, capacity_ - before.right, lead + before.up + leeway,
                          before.is_even ? left : size});
            effort_.spend(1);
            return go_round(
                std::max<std::int64_t>(0, lead - before.down - leeway), most, left,
                [&](std::int64_t right) { return load_table(index, before, left, right, later); });
        });
    }

    bool load_table(std::size_t index, const Pans& before, std::int64_t left, std::int64_t right,
                    std::int64_t later) {
        const std::int64_t off = sizes_[index] - left - right;
        const std::int64_t most = std::min(off, full_);
        for (std::int64_t table = left == full_ || right == full_ ? 0 : most; table <= most;
             ++table) {
            const std::int64_t further = off - table;
            const int must_weigh = table == full_ ? 0 : 1;
            const int low = right == full_ ? -1 : must_weigh;
            const int high = left == full_ ? 1 : -must_weigh;
            const Pans pans{before.left + left,
                            before.right + right,
                            before.down - low * further,
                            before.up + high * further,
                            before.by_ones || (further > 0 && table == full_ && low < high),
                            before.is_even && left == right};
            const std::int64_t lead = pans.left - pans.right;
            if (lead - pans.down > fillers_ + later || lead + pans.up < -fillers_ - later) continue;
            const std::size_t count = load_.size();
            push(index, 1, left);
            push(index, -1, right);
            push(index, 0, table);
            if (!deal_and_go_on(index, pans, later)) return false;
            pop_to(count);
        }
        return true;
    }

    /// Takes `least` or more coins from each of some of the class's `bags`, and none from the rest.
    bool load_one_pan(std::size_t index, const Pans& pans, int least, std::int64_t bags) {
        const std::size_t count = load_.size();
        for (int each = least; bags > 0 && each <= static_cast<int>(puzzle_.bag_size); ++each) {
            const auto take = [&](std::int64_t size) {
                push(index, each, size);
                if (!load_one_pan(index, {pans.left + each * size}, each + 1, bags - size)) {
                    return false;
                }
                pop_to(count);
                return true;
            };
            effort_.spend(1);
            if (!go_round(1, std::min(bags, (capacity_ - pans.left) / each), 1, take)) return false;
        }
        push(index, 0, bags);
        if (!deal_and_go_on(index, pans, 0)) return false;
        pop_to(count);
        return true;
    }

    void push(std::size_t index, int pull, std::int64_t size) {
        if (size == 0) return;
        if (load_.size() == limits::proof_lots) {
            require_within(load_.size() + 1, limits::proof_lots, "lots in a weighing of a proof");
        }
        parts_[index].push_back(load_.size());
        load_.push_back(
            {static_cast<std::uint32_t>(index), pull, static_cast<std::uint64_t>(size)});
        after_.sizes.push_back(load_.back().size);
    }

    void pop_to(std::size_t count) {
        for (; load_.size() > count; load_.pop_back()) parts_[load_.back().of_class].pop_back();
        after_.sizes.resize(count);
    }

    bool deal_and_go_on(std::size_t index, const Pans& pans, std::int64_t later) {
        const std::size_t count = dealt_.size();
        std::vector<Due>& kinds = due_[index];
        const auto overflowing = std::find_if_not(kinds.begin(), kinds.end(), [&](const Due& due) {
            return for_each_piece(due.kind->fakes, parts_, after_.sizes,
                                  [&](FakesView piece) { return deal(due, piece); });
        });
        const bool fits = overflowing == kinds.end();
        // It is likely to overflow the next load too, so it is dealt sooner then.
        if (!fits) std::iter_swap(overflowing, kinds.begin() + (overflowing - kinds.begin()) / 2);
        effort_.spend(10 + 4 * (dealt_.size() - count));
        if (fits && !load(index + 1, pans, later)) return false;
        for (; dealt_.size() > count; dealt_.pop_back()) {
            after_.groups[dealt_.back().group].pop_back();
            burdens_[dealt_.back().group] = dealt_.back().burden_before;
        }
        return true;
    }

    // The last two return false once a result overflows.

    bool deal(const Due& due, FakesView piece) {
        const std::int64_t tilt = tilt_of(load_, piece, counts_.key().values());
        const std::size_t honest = instrument_.reads_numbers ? lightest_ + tilt
                                                             : index_of(instrument_.shows(tilt)) -
                                                                   index_of(instrument_.results[0]);
        if (honest == results_) return false;  // coins that never balance, so the pans are empty
        const Count cases = cases_of(piece, after_.sizes);
        const std::uint32_t lies = due.kind->lies;
        if (!add(due, piece, lies, cases, honest)) return false;
        for (std::size_t result = 0; lies > 0 && result < results_; ++result) {
            if (result != honest && !add(due, piece, lies - 1, cases, result)) return false;
        }
        return true;
    }

    // The burden takes each case for an answer of its own. If that is not so, it only says when to
    // count properly, and there is little point in that after a kind much like the last.
    bool add(const Due& due, FakesView piece, std::uint32_t lies, Count cases, std::size_t result) {
        const std::size_t index = due.first_result + result;
        const Count burden = burdens_[index] + cases * strings_.near[lies];
        if (burden > strings_.all && counts_.cases_are_answers()) return false;
        if (dealt_.size() == limits::case_kinds) {
            require_within(dealt_.size() + 1, limits::case_kinds, "kinds of case");
        }
        Group& group = after_.groups[index];
        const bool is_like_last =
            counts_.kinds_agree() && !group.empty() && group.back().answers == due.kind->answers &&
            (!seeks_fakes(puzzle_) ||
             (group.back().fakes.size() == piece.size() &&
              (piece.empty() || is_light(group.back().fakes[0]) == is_light(piece[0]))));
        dealt_.push_back({index, std::exchange(burdens_[index], burden)});
        group.push_back({Fakes(piece), due.kind->answers, lies});
        if (burden <= strings_.all || is_like_last) return true;
        effort_.spend(8 + 2 * group.size());
        return !counts_.overflows(group, after_.sizes, rest_);
    }

    Counts& counts_;
    const Puzzle& puzzle_;
    const Instrument& instrument_;
    std::vector<std::int64_t> sizes_;
    std::uint64_t rest_;  // weighings after this one
    Effort& effort_;
    const OpenWeighing& visit_;

    std::uint64_t lightest_;
    std::uint64_t results_;
    const Strings& strings_;
    std::int64_t suspects_ = 0;
    std::int64_t fillers_ = 0;  // genuine coins that can level the pans
    bool is_levelled_ = true;   // if not, it is as if there were enough of those
    std::int64_t capacity_ = INT64_MAX;
    std::int64_t full_ = INT64_MAX;      // the most coins in a lot
    std::vector<std::vector<Due>> due_;  // by their last class

    Load load_;
    Parts parts_;
    Position after_;
    std::vector<Count> burdens_;  // of each group that is left
    std::vector<Dealt> dealt_;
};

}  // namespace

bool for_each_open_weighing(Counts& counts, const Position& position, std::uint64_t weighings,
                            Effort& effort, const OpenWeighing& visit) {
    require_within(position.sizes.size(), limits::proof_classes, "classes of coins in a proof");
    return Loader(counts, position, weighings, effort, visit).load_all();
}

}  // namespace coinwise::weigh
