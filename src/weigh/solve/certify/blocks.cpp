// Cuts the coins into equal blocks, and finds how the fakes fall among them. That is a small puzzle
// in which a suspect may be fake several times over. Then it cuts those blocks in thirds, or for a
// test in halves, and so on. Each such digit takes a weighing a fake, and only the start wastes
// any.
#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "weigh/solve/certify/methods.hpp"
#include "weigh/solve/find/picker.hpp"
#include "weigh/solve/find/splitter.hpp"

namespace coinwise::weigh {
namespace {

using Node = Certificate::Node;

/// Every way for the fakes of these kinds to fall, if each class is cut into so many blocks.
template <class Visit>
void for_each_fall(const std::vector<Fakes>& kinds, std::size_t classes, std::size_t blocks,
                   std::uint64_t block_size, Visit visit) {
    Parts parts(classes, std::vector<std::uint64_t>(blocks));
    for (std::size_t c = 0; c < classes; ++c) {
        std::iota(parts[c].begin(), parts[c].end(), c * blocks);
    }
    const std::vector<std::uint64_t> sizes(classes * blocks, block_size);
    for (const Fakes& kind : kinds) {
        for_each_piece(kind, parts, sizes, [&](const Fakes& fall) {
            visit(fall);
            return true;
        });
    }
}

/// Falls on the same blocks that no weighing of whole blocks tells apart, such as 4 + 1 and 3 + 2.
/// One stands for them all until the blocks are cut again.
class Lookalikes {
public:
    Lookalikes(const Puzzle& puzzle, const std::vector<Fakes>& kinds) {
        const std::size_t widest = widest_case(puzzle);
        std::map<std::vector<Result>, std::vector<Fakes>> by_results;
        for_each_fall(kinds, 1, widest, widest, [&](const Fakes& fall) {
            Fakes blocks;
            if (pattern_of(fall, blocks) != fall) return;
            by_results[results_of(instrument_of(puzzle.scale), fall, blocks.size())].push_back(
                fall);
        });
        for (const auto& [results, family] : by_results) {
            for (const Fakes& pattern : family) families_[pattern] = family;
        }
    }

    /// The fall with its blocks numbered from 0. Their own numbers go to `blocks`.
    static Fakes pattern_of(Fakes fall, Fakes& blocks) {
        blocks.clear();
        for (char32_t& fake : fall) {
            if (blocks.empty() || blocks.back() != fake) blocks += fake;
            fake = fake_in(blocks.size() - 1, value_of(fake));
        }
        return fall;
    }

    const std::vector<Fakes>& of(const Fakes& pattern) const { return families_.at(pattern); }

    Fakes standing_for(const Fakes& fall) const {
        Fakes blocks;
        Fakes first = of(pattern_of(fall, blocks)).front();
        for (char32_t& fake : first) fake = blocks[class_of(fake)];
        return first;
    }

private:
    /// Of every weighing of its blocks.
    static std::vector<Result> results_of(const Instrument& instrument, const Fakes& pattern,
                                          std::size_t blocks) {
        std::vector<Result> results;
        for (std::uint64_t places = 0; places < power_of_three(blocks); ++places) {
            int tilt = 0;
            for (const char32_t fake : pattern) {
                const auto place = static_cast<int>(places / power_of_three(class_of(fake)) % 3);
                const int pull = instrument.has_two_pans ? place - 1 : place % 2;
                tilt += is_light(fake) ? -pull : pull;
            }
            results.push_back(instrument.shows(tilt));
        }
        return results;
    }

    std::map<Fakes, std::vector<Fakes>> families_;
};

/// What the small puzzles of one certificate share.
struct Blockwork {
    const Puzzle& puzzle;
    const Lookalikes& lookalikes;
    std::uint64_t seed = 0;
    const Budget& budget;
    std::vector<Node> written{};
    std::map<std::pair<Fakes, std::uint64_t>, std::uint64_t> digits{};  // by pattern and block size
};

/// Finds how the fakes fall among blocks of one size, and has each end cut them further.
class BlockPuzzle {
public:
    /// The scale can draw on so many whole blocks.
    BlockPuzzle(Blockwork& work, std::uint64_t block_size, std::uint64_t whole_blocks,
                std::uint64_t steps)
        : work_(work),
          instrument_(instrument_of(work.puzzle.scale)),
          block_size_(block_size),
          rules_(work.puzzle, whole_blocks),
          splitter_(rules_),
          picker_(work.puzzle),
          effort_(work.budget, steps),
          random_(work.seed) {}

    /// The cases, if each class of these kinds is cut into so many blocks.
    State listed(const std::vector<Fakes>& kinds, std::size_t classes, std::size_t blocks) const {
        std::vector<Fakes> falls;
        for_each_fall(kinds, classes, blocks, block_size_, [&](const Fakes& fall) {
            falls.push_back(work_.lookalikes.standing_for(fall));
        });
        std::sort(falls.begin(), falls.end());
        falls.erase(std::unique(falls.begin(), falls.end()), falls.end());
        State state{std::vector<std::uint32_t>(classes * blocks), widest_case(work_.puzzle)};
        std::iota(state.suspects.begin(), state.suspects.end(), 0);
        for (const Fakes& fall : falls) {
            for (const char32_t fake : fall) {
                state.marks.push_back(mark_of(class_of(fake), is_light(fake)));
            }
            state.tags.push_back({static_cast<std::uint32_t>(state.size())});
            state.marks.resize(state.size() * state.width, state.filler());
        }
        return state;
    }

    /// Returns the number of its first position. Throws OutOfSteps.
    std::uint64_t solve(const State& state, std::size_t blocks, unsigned weighings) {
        std::vector<std::uint32_t> classes = state.suspects;
        for (std::uint32_t& block : classes) block /= static_cast<std::uint32_t>(blocks);
        while (true) {
            if (const auto number = grow(state, classes, weighings)) return *number;
        }
    }

private:
    /// For each suspect, the number of its class.
    using Classes = std::vector<std::uint32_t>;
    /// For each class, a number for each of its blocks that says which cases have fakes there.
    using Roles = std::vector<std::vector<std::uint32_t>>;

    /// Most positions have no more cases than this, and they come in few shapes.
    static constexpr std::size_t few = 3;

    std::optional<std::uint64_t> grow(const State& state, const Classes& classes, unsigned k) {
        if (state.size() <= 1) return end_for(state, classes);
        Sides sides;
        for (unsigned tries = std::min(k, 3U); tries > 0; --tries) {
            if (!split(state, k, sides)) continue;
            Node node{sizes_of(classes)};
            node.left.resize(node.sizes.size());
            if (instrument_.has_two_pans) node.right = node.left;
            Classes parts(rules_.coins + 1);  // by block
            for (std::size_t i = 0; i < sides.size(); ++i) {
                if (sides[i] != 0) {
                    (sides[i] > 0 ? node.left : node.right)[classes[i]] += block_size_;
                }
                parts[state.suspects[i]] =
                    3 * classes[i] + static_cast<std::uint32_t>(result_of(sides[i]));
            }
            for (const Result result : instrument_.results) {
                auto link =
                    link_to(divider_.keeping(state, sides, instrument_, result), parts, k - 1);
                if (!link) break;
                node.links.push_back(std::move(*link));
            }
            if (node.links.size() == instrument_.results.size()) return write(std::move(node));
        }
        return std::nullopt;
    }

    std::vector<std::uint64_t> sizes_of(const Classes& classes) const {
        std::vector<std::uint64_t> sizes;
        for (const std::size_t c : classes) {
            sizes.resize(std::max(sizes.size(), c + 1));
            sizes[c] += block_size_;
        }
        return sizes;
    }

    bool split(const State& state, unsigned k, Sides& sides) {
        if (instrument_.has_two_pans) {
            return splitter_.split(state, k, std::min(3 * k, 8U), random_, effort_, sides);
        }
        const std::uint64_t fullest = picker_.pick(state, 4, random_, effort_, sides);
        return fullest <= std::uint64_t{1} << (k - 1);
    }

    /// Each part that may still hold a fake becomes a class.
    std::optional<Link> link_to(const State& state, const Classes& parts, unsigned k) {
        const bool has_shape = state.size() <= few && state.suspects.size() <= rules_.coins;
        std::vector<std::uint32_t> role_of(state.suspects.size() + 1);
        for (std::size_t at = 0; has_shape && at < state.marks.size(); ++at) {
            const std::uint32_t mark = state.marks[at];
            role_of[mark / 2] += (mark % 2 == 0 ? 1U : 16U) << (8 * (at / state.width));
        }
        std::map<std::uint32_t, std::vector<std::uint32_t>> by_part;
        for (std::size_t i = 0; i < state.suspects.size(); ++i) {
            by_part[parts[state.suspects[i]]].push_back(role_of[i]);
        }
        std::vector<std::pair<std::vector<std::uint32_t>, std::uint32_t>> in_order;
        for (auto& [part, roles] : by_part) {
            std::sort(roles.begin(), roles.end());
            in_order.emplace_back(std::move(roles), part);
        }
        std::sort(in_order.begin(), in_order.end());

        Link link;
        Roles roles;
        Classes of_part(3 * rules_.coins + 3);
        for (auto& [role, part] : in_order) {
            of_part[part] = static_cast<std::uint32_t>(roles.size());
            roles.push_back(std::move(role));
            link.parts.push_back({part});
        }
        Classes classes = state.suspects;
        for (std::uint32_t& block : classes) block = of_part[parts[block]];

        const auto known = shapes_.find({roles, k});
        const auto number = known != shapes_.end() ? known->second : grow(state, classes, k);
        if (!number) return std::nullopt;
        if (has_shape) shapes_.try_emplace({std::move(roles), k}, *number);
        link.position = *number;
        return link;
    }

    /// Where the one case leads: to the next digit, unless the blocks are single coins.
    std::uint64_t end_for(const State& state, const Classes& classes) {
        if (block_size_ == 1 || classes.empty()) return write({sizes_of(classes)});
        Fakes pattern;
        for (const std::uint32_t mark : state.marks) {
            if (mark == state.filler()) continue;
            pattern += fake_in(classes[mark / 2], mark % 2 == 1 ? Values::light : Values::heavy);
        }
        std::sort(pattern.begin(), pattern.end());
        const std::pair key(pattern, block_size_);
        if (!work_.digits.contains(key)) {
            const std::size_t radix = instrument_.results.size();
            const std::uint64_t size = block_size_ / radix;
            BlockPuzzle digit(
                work_, size,
                std::min<std::uint64_t>(work_.puzzle.coins / size, 2 * radix * state.width),
                20'000'000);
            const State cases = digit.listed(work_.lookalikes.of(pattern), classes.size(), radix);
            work_.digits[key] = digit.solve(cases, radix, static_cast<unsigned>(state.width));
        }
        return work_.digits[key];
    }

    std::uint64_t write(Node node) {
        work_.written.push_back(std::move(node));
        return work_.written.size() - 1;
    }

    Blockwork& work_;
    const Instrument& instrument_;
    std::uint64_t block_size_;
    FinderRules rules_;
    Splitter splitter_;
    Picker picker_;
    Divider divider_;
    Effort effort_;
    Generator random_;
    std::map<std::pair<Roles, unsigned>, std::uint64_t> shapes_;  // with the weighings left
};

}  // namespace

// The fewest blocks that leave room go first. More waste less, but take longer.
std::optional<Certificate> certify_by_blocks(const Puzzle& puzzle, std::uint64_t weighings,
                                             unsigned round, const Budget& budget) {
    const std::size_t radix = instrument_of(puzzle.scale).results.size();
    std::uint64_t most_cases = round == 0 ? 60'000 : limits::block_cases;
    if (round > 0 && widest_case(puzzle) > 3) most_cases /= 3;  // each costs more to place
    if (radix == 2) most_cases /= 20;  // a test's splits are less even, so more blocks gain little
    const std::size_t width = widest_case(puzzle);
    std::vector<Fakes> kinds;
    for (auto fakes = static_cast<std::size_t>(puzzle.fakes); fakes <= width; ++fakes) {
        kinds.emplace_back(fakes, fake_in(0, Values::heavy));
        if (puzzle.direction == Direction::unknown) {
            kinds.emplace_back(fakes, fake_in(0, Values::light));
        }
    }
    const Lookalikes lookalikes(puzzle, kinds);

    // Besides those of the fakes there must be a whole block, to level the pans of the digits.
    std::uint64_t size = 1;
    auto k = static_cast<std::int64_t>(weighings);
    const auto per_digit = static_cast<std::int64_t>(width);
    for (; (puzzle.coins - 1) / size / radix > width; size *= radix) k -= per_digit;
    for (const std::uint64_t largest = size; size > 0; size /= radix, k += per_digit) {
        const auto blocks = static_cast<std::size_t>((puzzle.coins - 1) / size + 1);
        const Count falls = (puzzle.direction == Direction::unknown ? 2 : 1) *
                            choose(size > 1 ? blocks + width - 1 : blocks, width);
        if (falls > most_cases && size < largest) break;
        if (k < 1) continue;
        Blockwork work{puzzle, lookalikes, round, budget};
        BlockPuzzle first(work, size, puzzle.coins / size,
                          (500'000 + 200 * capped(falls) * k) << round);
        const State cases = first.listed(kinds, 1, blocks);
        // The search seldom fills more of the endings than this.
        const Count room = radix == 2 ? (Count{82} << k) : Count{99} * power_of_three(k);
        if ((size > 1 || round > 0) && Count{100} * cases.size() > room) continue;
        try {
            first.solve(cases, blocks, static_cast<unsigned>(k));
            return from_last(std::move(work.written));
        } catch (const OutOfSteps&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace coinwise::weigh
