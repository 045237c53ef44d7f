#include "weigh/check/kernel/counts.hpp"

#include <algorithm>
#include <numeric>

#include "weigh/check/kernel/vast.hpp"

namespace coinwise::weigh {
namespace {

/// Two answers with a and b lies left need a + b + 1 weighings. 0 if there are not two.
std::uint64_t weighings_to_outvote(std::span<const Count> answers) {
    std::uint64_t lies = 0;
    unsigned found = 0;
    for (std::size_t left = answers.size(); left-- > 0;) {
        for (Count each = answers[left]; each > 0 && found < 2; --each, ++found) lies += left;
    }
    return found == 2 ? lies + 1 : 0;
}

/// The fewest tilts in so many different strings: one string has none, 2k have one, and so on.
Count fewest_tilts(Count strings, std::uint64_t weighings) {
    Count tilts = 0;
    for (std::uint64_t each = 0; strings > 0 && each <= std::min<std::uint64_t>(weighings, 100);
         ++each) {
        strings -= std::min(strings, product(choose(weighings, each), Count{1} << each));
        tilts += strings;  // all that are left have one more
    }
    return tilts;
}

}  // namespace

Counts::Counts(const Puzzle& puzzle)
    : key_(puzzle),
      instrument_(instrument_of(puzzle.scale)),
      set_at_(puzzle.cases.size()),
      counts_pans_(instrument_.has_two_pans && has_small_pans(puzzle) && !has_weights(puzzle)) {
    std::map<std::vector<std::uint32_t>, std::uint32_t> numbers;
    for (std::size_t place = 0; place < puzzle.cases.size(); ++place) {
        const std::vector set(key_.numbers_at(place).begin(), key_.numbers_at(place).end());
        if (set.empty()) continue;
        set_at_[place] = numbers.emplace(set, sets_.size()).first->second;
        if (set_at_[place] == sets_.size()) sets_.push_back(set);
    }
    if (sets_.size() == puzzle.cases.size()) sets_.clear();  // each case has an answer of its own
    if (!puzzle.cases.empty()) {
        if (!sets_.empty()) naming_ = key_.leaves_choice() ? Naming::words : Naming::word;
    } else if (key_.leaves_choice()) {
        naming_ = Naming::one_coin;
    } else if (answers_are_shared(puzzle)) {
        naming_ = Naming::word;
    } else if (puzzle.goal == Goal::coins && puzzle.direction >= Direction::unknown) {
        naming_ = Naming::coins;
    }
}

std::array<std::uint64_t, 2> Counts::reach_of(std::span<const Group> groups) const {
    std::array<std::uint64_t, 2> reach{};
    for (const Group& group : groups) {
        for (const CaseKind& kind : group) {
            const std::size_t light = std::count_if(kind.fakes.begin(), kind.fakes.end(), is_light);
            reach = {std::max(reach[0], light * puzzle().bag_size),
                     std::max(reach[1], (kind.fakes.size() - light) * puzzle().bag_size)};
        }
    }
    return reach;
}

std::uint64_t Counts::results_for(std::span<const Group> groups) const {
    const bool never_balances = puzzle().pan_capacity == 1U && !puzzle().weights.empty() &&
                                key_.values().size() - Values::lightest == puzzle().coins;
    if (never_balances) return 2;
    if (!instrument_.reads_numbers) return instrument_.results.size();
    const auto [light, heavy] = reach_of(groups);
    return light + heavy + 1;
}

const Strings& Counts::strings(std::uint64_t results, std::uint64_t weighings) {
    std::deque<Strings>& table = strings_[results];
    if (table.empty()) table.push_back(no_weighings);
    while (table.size() <= weighings && table.back().all < largest_count && results > 1) {
        Strings& longer = table.emplace_back(table.back());
        longer.all = product(longer.all, results);
        for (std::size_t places = longer.near.size(); --places > 0;) {
            longer.near[places] =
                sum(longer.near[places], product(longer.near[places - 1], results - 1));
        }
    }
    return table[static_cast<std::size_t>(std::min<std::uint64_t>(weighings, table.size() - 1))];
}

bool Counts::has_sole_answer(const CaseKind& kind) const {
    if (naming_ == Naming::words) return sets_[kind.answers].size() == 1;
    if (naming_ != Naming::one_coin) return true;
    const auto may_be_named = [&](char32_t fake) { return is_sought(fake); };
    return puzzle().goal != Goal::one_genuine &&
           std::count_if(kind.fakes.begin(), kind.fakes.end(), may_be_named) <= 1;
}

// For each class, in how many of the cases any one coin of it is a fake that is sought.
const std::vector<Count>& Counts::fakes_per_coin(const Group& group, Sizes sizes) {
    per_coin_.assign(sizes.size(), 0);
    for (const CaseKind& kind : group) {
        const Count cases = cases_of(kind.fakes, sizes);
        for (const char32_t fake : kind.fakes) {
            if (is_sought(fake)) per_coin_[class_of(fake)] += cases;
        }
    }
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (sizes[index] > 1) per_coin_[index] /= sizes[index];
    }
    return per_coin_;
}

// The kind with all left out that its answer does not say.
CaseKind Counts::answer_to(const CaseKind& kind) const {
    CaseKind answer{.answers = kind.answers, .lies = kind.lies};
    if (!kinds_agree()) {
        for (const char32_t fake : kind.fakes) {
            if (is_sought(fake)) answer.fakes += fake_in(class_of(fake), Values::heavy);
        }
    } else if (seeks_fakes(puzzle()) && !kind.fakes.empty()) {
        answer.answers =
            puzzle().goal == Goal::count ? static_cast<std::uint32_t>(kind.fakes.size()) : 1;
        if (puzzle().goal == Goal::direction && is_light(kind.fakes[0])) ++answer.answers;
    }
    return answer;
}

Count Counts::most_served(const Group& group, Sizes sizes, Count cases) {
    Count most = 0;
    if (naming_ == Naming::words) {
        std::map<std::uint32_t, Count> served;
        for (const CaseKind& kind : group) {
            for (const std::uint32_t word : sets_[kind.answers]) {
                most = std::max(most, served[word] += cases_of(kind.fakes, sizes));
            }
        }
        return most;
    }
    const bool wants_fake = puzzle().goal != Goal::one_genuine;
    if (!wants_fake && std::reduce(sizes.begin(), sizes.end()) < puzzle().coins) return cases;
    for (const CaseKind& kind : group) {
        const bool answer_is_none = kind.fakes.size() == (wants_fake ? 0 : puzzle().coins);
        if (answer_is_none) most += cases_of(kind.fakes, sizes);
    }
    for (const Count fake : fakes_per_coin(group, sizes)) {
        most = std::max(most, wants_fake ? fake : cases - fake);
    }
    return most;
}

const SoleAnswers& Counts::sole_answers(const Group& group) {
    Group& answers = sole_.kinds;
    answers.clear();
    for (const CaseKind& kind : group) {
        if (!has_sole_answer(kind)) continue;
        CaseKind answer = answer_to(kind);
        if (kinds_agree() && !answers.empty() && answers.back() == answer) continue;
        answers.push_back(std::move(answer));
    }
    std::sort(answers.rbegin(), answers.rend());
    sole_.twin_lies = -1;
    const auto is_repeat = [&](const CaseKind& first, const CaseKind& next) {
        if (first.fakes != next.fakes || first.answers != next.answers) return false;
        sole_.twin_lies = std::max(sole_.twin_lies, static_cast<int>(first.lies + next.lies));
        return true;
    };
    answers.erase(std::unique(answers.begin(), answers.end(), is_repeat), answers.end());
    return sole_;
}

Tally Counts::tally(const Group& group, Sizes sizes) {
    Tally tally{.results = results_for({&group, 1})};
    Count cases = 0;
    for (const CaseKind& kind : group) {
        const Count more = cases_of(kind.fakes, sizes);
        tally.cases[kind.lies] = sum(tally.cases[kind.lies], more);
        cases = sum(cases, more);
    }
    if (naming_ == Naming::whole_case) {
        tally.answers = tally.cases;
        return tally;
    }
    if (key_.leaves_choice() && cases >= UINT64_MAX) {
        tally.answers[0] = fewest_answers(puzzle(), group, sizes);
        return tally;
    }
    if (key_.leaves_choice()) tally.most_served = most_served(group, sizes, cases);
    for (const CaseKind& one : sole_answers(group).kinds) {
        tally.answers[one.lies] = sum(tally.answers[one.lies], cases_of(one.fakes, sizes));
    }
    tally.twin_lies = sole_.twin_lies;
    return tally;
}

Count Counts::endings(const Tally& tally, const Strings& strings) const {
    Count by_case = tally.cases[0];
    Count by_answer = tally.answers[0];
    for (std::size_t lies = 1; lies <= puzzle().lies; ++lies) {
        by_case = sum(by_case, product(tally.cases[lies], strings.near[lies]));
        by_answer = sum(by_answer, product(tally.answers[lies], strings.near[lies]));
    }
    if (tally.most_served > 0) return std::max(by_answer, (by_case - 1) / tally.most_served + 1);
    if (naming_ != Naming::coins || puzzle().direction != Direction::unknown ||
        tally.twin_lies < 0) {
        return by_answer;
    }
    // Twins can share only a string in which every tilt is a lie about one of them.
    return std::max(by_answer, by_case - std::min(by_case, strings.near[tally.twin_lies]));
}

bool Counts::overflows(const Group& group, Sizes sizes, std::uint64_t weighings) {
    const Tally found = tally(group, sizes);
    const Strings& room = strings(found.results, weighings);
    return endings(found, room) > room.all;
}

std::optional<Shortfall> Counts::shortfall(const Position& position, std::uint64_t weighings) {
    for (std::size_t group = 0; group < position.groups.size(); ++group) {
        if (position.groups[group].empty()) continue;
        const Tally found = tally(position.groups[group], position.sizes);
        const Strings& room = strings(found.results, weighings);
        if (const Count need = endings(found, room); need > room.all) {
            return {{ProofKind::counting, group, need, room.all}};
        }
        if (const std::uint64_t need = weighings_to_outvote(found.answers); need > weighings) {
            return {{ProofKind::repetition, group, need, weighings}};
        }
    }
    return shortfall_of_pans(position, weighings);
}

// In a tree, a weighing takes from the branch of balances only cases that tilt, and those must fit
// the other two. In a plan, different strings need so many tilts between them.
std::optional<Shortfall> Counts::shortfall_of_pans(const Position& position,
                                                   std::uint64_t weighings) {
    if (!counts_pans_) return std::nullopt;
    std::vector<Count> per_coin(position.sizes.size() + 1);
    Count tilting = 0;  // the most cases in which one weighing can tilt
    Count tilts = 0;
    for (std::size_t group = 0; group < position.groups.size(); ++group) {
        const Tally found = tally(position.groups[group], position.sizes);
        const Count leaves = endings(found, no_weighings);
        // A count that has stopped would make too few of the cases tilt.
        const Count cases = std::accumulate(found.cases.begin(), found.cases.end(), Count{0}, sum);
        if (leaves <= 1 || cases >= vast_count) continue;
        if (!is_planned(puzzle())) per_coin.assign(per_coin.size(), 0);
        const std::vector<Count>& more = fakes_per_coin(position.groups[group], position.sizes);
        std::transform(more.begin(), more.end(), per_coin.begin(), per_coin.begin(), sum);
        tilting = product(Count{2} * *puzzle().pan_capacity,
                          *std::max_element(per_coin.begin(), per_coin.end()));
        if (is_planned(puzzle())) {
            tilts += fewest_tilts(leaves, weighings);
            continue;
        }
        Count room = 1;
        for (std::uint64_t made = 0; made < weighings && room < leaves; ++made) {
            room += std::min(2 * room, tilting);
        }
        if (leaves > room) return {{ProofKind::capacity, group, leaves, room}};
    }
    if (tilts <= product(tilting, weighings)) return std::nullopt;
    return {{ProofKind::capacity, 0, tilts, tilting * weighings}};
}

bool Counts::vast_count_refutes(const Position& position, std::uint64_t weighings) {
    return std::any_of(position.groups.begin(), position.groups.end(), [&](const Group& group) {
        const std::uint64_t results = results_for({&group, 1});
        return strings(results, weighings).all >= vast_count &&
               exact_endings(*this, group, position.sizes, weighings) >
                   pow(BigInt(results), static_cast<unsigned>(weighings));
    });
}

// Some result of the first weighing is honest for at least its share of the coins, rounded up.
std::optional<Shortfall> Counts::shortfall_of_heaps(const Position& position,
                                                    std::uint64_t weighings) {
    if (position.groups.size() != 1 || position.groups[0].size() != 1 || weighings == 0 ||
        puzzle().lies == 0 || !names_the_one_fake(puzzle()) || !suits_certificates(puzzle())) {
        return std::nullopt;
    }
    const CaseKind& kind = position.groups[0][0];
    const std::uint64_t results = instrument_.results.size();
    const Strings& rest = strings(results, weighings - 1);
    const Count coins = cases_of(kind.fakes, position.sizes);
    const Count heap = (coins + results - 1) / results;
    const Count need = sum(product(heap, rest.near[kind.lies]),
                           product(coins - heap, kind.lies > 0 ? rest.near[kind.lies - 1] : 0));
    if (need <= rest.all) return std::nullopt;
    return {{ProofKind::uneven, 0, need, rest.all}};
}

// The arguments about one fake among coins that are all alike, for any number of them.
bool Counts::one_fake_refutes(const Position& position, std::uint64_t weighings) {
    const Puzzle& all = puzzle();
    if (!seeks_fakes(all) || position.sizes.size() != 1 || position.groups.size() != 1) {
        return false;
    }
    const auto has = [&](const Fakes& fakes) {
        const Group& group = position.groups[0];
        return std::any_of(group.begin(), group.end(),
                           [&](const CaseKind& kind) { return kind.fakes == fakes; });
    };
    const bool heavy = has({fake_in(0, Values::heavy)});
    const bool light = has({fake_in(0, Values::light)});
    const bool none = has({});
    const bool names_sign = heavy && light && all.goal == Goal::both;
    if ((answers_are_shared(all) && all.goal != Goal::one_fake) || !(heavy || light)) return false;

    const Count coins = position.sizes[0];
    const Count room = strings(instrument_.has_two_pans ? 3 : all.bag_size + 1, weighings).all;
    if (!instrument_.has_two_pans) return coins + (none || names_sign ? 1 : 0) > room;  // signs
    if (coins < all.coins + all.spare || room == 1) return false;
    if (heavy && light) return 2 * coins + (names_sign || none ? 2 : 1) > room;  // odd places
    return all.planned && none && coins + 2 == room;                             // parity
}

}  // namespace coinwise::weigh
