#include "procedure/naive.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/generator.hpp"

namespace coinwise::tests {
namespace {

/// Some words of a procedure, and every way to read them.
struct Phrase {
    std::string text;
    std::map<std::string, Ending> tries = {{"", {}}};
};

Phrase one_then_other(const Phrase& first, const Phrase& second) {
    Phrase both{first.text + " " + second.text, {}};
    for (const auto& [throws, ending] : first.tries) {
        if (ending.carried) both.tries[throws] = ending;
        if (ending.carried) continue;
        for (auto [more, rest] : second.tries) {
            rest.taken.insert(ending.taken.begin(), ending.taken.end());
            both.tries[throws + more] = rest;
        }
    }
    return both;
}

class Inventor {
public:
    explicit Inventor(std::uint64_t seed) : dice_(seed), sides_(2 + dice_.below(2)) {}

    /// The first number is 1 or 2 and the second is 3 or 4, but for a rare slip.
    RandomProcedure invent() {
        RandomProcedure procedure{"", 1 + dice_.below(2), sides_};
        std::string rows;
        for (std::vector<std::string> openings = {""}; !openings.empty();) {
            const std::string opening = openings.back();
            openings.pop_back();
            if (opening.size() < 2 && dice_.below(3) > 0) {
                for (const std::string& face : strings(1)) openings.push_back(opening + face);
                continue;
            }
            Phrase line = pick(1, 2);
            if (procedure.k == 2) line = one_then_other(line, pick(3, 1));
            rows += opening + " -> " + line.text + "\n";
            for (const auto& [more, ending] : line.tries) procedure.tries[opening + more] = ending;
        }
        procedure.text = std::string(procedure.k == 1 ? "choose: 1 of 3" : "choose: 2 of 4") +
                         (sides_ == 2 ? "\nfaces: 1 2\n" : "\nfaces: 1 2 3\n") + names_ + rows;
        return procedure;
    }

private:
    std::vector<std::string> strings(std::uint32_t length) const {
        if (length == 0) return {""};
        std::vector<std::string> all;
        for (const std::string& start : strings(length - 1)) {
            for (std::uint32_t f = 1; f <= sides_; ++f) all.push_back(start + std::to_string(f));
        }
        return all;
    }

    Phrase pick(std::uint32_t lowest, std::uint32_t forks_left) {
        if (forks_left > 0 && dice_.below(3) > 0) return fork(lowest, forks_left);
        if (dice_.below(4) == 0) {
            const std::vector<std::string> carries = strings(dice_.below(3));
            const std::string& carried = carries[dice_.next() % carries.size()];
            return {carried.empty() ? "(again)" : "(again:" + carried + ")", {{"", {{}, carried}}}};
        }
        if (dice_.below(200) == 0) return {};
        const std::uint32_t number =
            dice_.below(50) == 0 ? 1 + dice_.below(3) : lowest + dice_.below(2);
        return {std::to_string(number), {{"", {{number}}}}};
    }

    Phrase fork(std::uint32_t lowest, std::uint32_t forks_left) {
        Phrase whole{"", {}};
        for (const std::string& throws : strings(sides_ == 2 ? 1 + dice_.below(2) : 1)) {
            const Phrase part = pick(lowest, forks_left - 1);
            whole.text += (whole.text.empty() ? "(" : "|") + part.text;
            for (const auto& [more, ending] : part.tries) whole.tries[throws + more] = ending;
        }
        whole.text += ")";
        if (dice_.below(3) == 0) {
            const std::string name = "N" + std::to_string(names_.size());
            names_ += name + " = " + std::exchange(whole.text, name) + "\n";
        }
        return whole;
    }

    Generator dice_;
    std::uint32_t sides_;
    std::string names_;
};

/// What follows from one start: the odds of ending at once, and the chance of each other start.
struct Prospect {
    NaiveOdds odds;
    std::map<std::string, Fraction> restarts;

    void add(const Prospect& other, const Fraction& share) {
        for (const auto& [choice, chance] : other.odds.chances) {
            odds.chances[choice] += share * chance;
        }
        for (const auto& [start, chance] : other.restarts) restarts[start] += share * chance;
        odds.expected += share * other.odds.expected;
    }

    Fraction remove(const std::string& start) {
        const auto node = restarts.extract(start);
        return node ? node.mapped() : Fraction(0);
    }
};

Prospect prospect_of(const RandomProcedure& procedure, const std::string& start) {
    Prospect prospect;
    for (const auto& [throws, ending] : procedure.tries) {
        if (!throws.starts_with(start)) continue;
        Fraction chance = 1;
        for (std::size_t i = start.size(); i < throws.size(); ++i) chance /= procedure.sides;
        prospect.odds.expected += chance * (throws.size() - start.size());
        (ending.carried ? prospect.restarts[*ending.carried]
                        : prospect.odds.chances[ending.taken]) += chance;
    }
    return prospect;
}

}  // namespace

RandomProcedure random_procedure(std::uint64_t seed) {
    return Inventor(seed).invent();
}

// Takes the starts out of each other's prospects, one at a time.
std::optional<NaiveOdds> naive_odds(const RandomProcedure& procedure) {
    std::map<std::string, Prospect> prospects = {{"", {}}};
    for (const auto& [throws, ending] : procedure.tries) {
        const std::set<std::uint32_t> different(ending.taken.begin(), ending.taken.end());
        if (ending.carried) {
            prospects[*ending.carried] = {};
        } else if (ending.taken.size() != procedure.k || different.size() != procedure.k) {
            return std::nullopt;
        }
    }
    for (auto& [start, prospect] : prospects) {
        prospect = prospect_of(procedure, start);
        if (prospect.restarts.empty() && prospect.odds.chances.empty()) return std::nullopt;
    }
    for (auto& [start, prospect] : prospects) {
        const Fraction loop = prospect.remove(start);
        if (loop == 1) return std::nullopt;
        prospect.add(Prospect(prospect), loop / (1 - loop));
        for (auto& other : prospects) {
            const Fraction share = other.second.remove(start);
            if (share != 0) other.second.add(prospect, share);
        }
    }
    return prospects[""].odds;
}

std::optional<NaiveDraw> naive_draw(const RandomProcedure& procedure, const std::string& throws) {
    std::string so_far;
    for (std::size_t used = 0;;) {
        if (const auto found = procedure.tries.find(so_far); found == procedure.tries.end()) {
            if (used == throws.size()) return std::nullopt;
            so_far += throws[used++];
        } else if (found->second.carried) {
            so_far = *found->second.carried;
        } else {
            return NaiveDraw{found->second.taken, used};
        }
    }
}

draw::by_hand::Procedure procedure_of(const std::string& text) {
    return draw::by_hand::read_procedure({"mine.txt", text});
}

}  // namespace coinwise::tests
