#include "draw/drawing.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "draw/options.hpp"
#include "draw/procedure/follow.hpp"
#include "draw/redraw.hpp"
#include "draw/sample/progress.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw {
namespace {

/// Throws for a procedure. From bytes, each is a draw of one face by the rank method.
class ProcedureThrows {
public:
    ProcedureThrows(Chance& chance, const by_hand::Procedure& procedure)
        : source_(source_of(chance)),
          fresh_(static_cast<std::uint64_t>(procedure.sides()), source_.faces()) {}

    /// Adds up to `count` more. False if there was none to add.
    bool read(std::size_t count) {
        const std::size_t before = faces.size();
        while (faces.size() < before + count && read_one()) used_after.push_back(source_.used());
        return faces.size() > before;
    }

    std::uint64_t used() const { return source_.used(); }

    ThrowDigits faces;
    std::vector<std::uint64_t> used_after = {0};  // of the source, after 0, 1, 2... faces

private:
    bool read_one() {
        Ranker ranker = fresh_;
        for (std::uint64_t throws = 0; !ranker.decided(); ++throws) {
            require_progress(throws);
            const auto digit = source_.next();
            if (!digit) return false;
            ranker.add(*digit);
        }
        faces.push_back(static_cast<std::uint32_t>(ranker.rank()));
        return true;
    }

    Source source_;
    Ranker fresh_;
};

Selection by_procedure(const DrawRequest& request, Chance& chance) {
    const by_hand::Procedure& procedure = request.options.procedure->procedure;
    ProcedureThrows throws(chance, procedure);
    Selection result;
    std::size_t followed = 0;
    for (std::uint64_t done = 0; done < request.design.times;) {
        const auto rest = std::span(throws.faces).subspan(followed);
        const by_hand::Progress progress = follow(procedure, rest);
        if (progress.chosen) {
            for (const std::uint32_t number : *progress.chosen) result.picks.push_back(number - 1);
            followed += progress.used;
            ++done;
            continue;
        }
        require_progress(rest.size());
        if (!throws.read(rest.size() + 64)) {
            const std::uint64_t later_draws = request.design.times - done - 1;
            return {
                .used = throws.used(),
                .needs_more = progress.needs_more + later_draws * follow(procedure, {}).needs_more};
        }
    }
    result.used = throws.used_after[followed];
    return result;
}

bool is_as_announced(const Chance& chance, const std::optional<AnnouncedSource>& source) {
    if (!source) return chance.origin != Origin::public_seed;
    if (source->is_seed()) return chance.origin == Origin::public_seed;
    const bool is_die = source->kind == AnnouncedSource::Kind::die;
    return chance.origin == (is_die ? Origin::rolls : Origin::flips) &&
           chance.faces == source->faces;
}

Selection first_draw(const DrawRequest& request, Chance& chance) {
    const Design& design = request.design;
    if (request.options.hash) return {.picks = hash_picks(request, design.picks, chance.seed)};
    if (request.options.procedure) return by_procedure(request, chance);
    Source source = source_of(chance);
    if (request.arrangements) {
        return request.arrangements->draw(design.times, design.biased, source);
    }
    return perform(design, method_for(design, chance.by_hand()), source);
}

}  // namespace

Source source_of(Chance& chance) {
    if (chance.by_hand()) {
        return Source::digits(chance.faces, [&chance, next = std::size_t{0}]() mutable {
            if (next == chance.throws.size() && chance.more_throws != nullptr) {
                if (const auto fresh = chance.more_throws->next()) chance.throws.push_back(*fresh);
            }
            return next < chance.throws.size() ? std::optional(chance.throws[next++])
                                               : std::nullopt;
        });
    }
    return Source::bytes([&chance, next = std::size_t{0}](char* out, std::size_t size) mutable {
        if (next == chance.bytes.size() && chance.more_bytes) {
            chance.bytes.append(out, chance.more_bytes(out, size));
        }
        const std::size_t copied = chance.bytes.copy(out, size, next);
        next += copied;
        return copied;
    });
}

std::vector<std::uint64_t> hash_picks(const DrawRequest& request, std::uint64_t count,
                                      std::string_view seed, const HashListener& listener) {
    const Design& design = request.design;
    if (request.options.hash == HashMethod::rfc3797) {
        return rfc3797(count, design.entries, seed, md5, listener);
    }
    return rivest(count, design.entries, request.options.with_replacement, seed, sha256, listener);
}

Selection carry_out(const DrawRequest& request, Chance& chance) {
    if (request.options.hash.has_value() != (chance.origin == Origin::seed)) {
        throw Error(mention(option::method) + " and " + mention(option::seed) +
                    " go together; give both or neither");
    }
    if (!is_as_announced(chance, request.options.announced)) {
        throw Error("the source is not the one that was announced");
    }
    const auto& procedure = request.options.procedure;
    if (procedure && chance.by_hand() && chance.faces != procedure->procedure.sides()) {
        throw Error("the procedure is for another die than the throws");
    }
    Selection result = first_draw(request, chance);
    for (const std::uint64_t absent : request.absent) {
        if (result.decided()) replace(absent, request, chance, result);
    }
    return result;
}

Chance public_chance(const DrawRequest& request, std::string_view seed, std::string signature) {
    Chance chance{.origin = Origin::public_seed, .seed = plain_seed(seed)};
    if (request.has_beacon()) {
        chance.is_checked = check_beacon(request.options.announced->round, chance.seed, signature);
        chance.signature = std::move(signature);
    }
    chance.more_bytes = seed_bytes(request.fingerprint(), chance.seed);
    return chance;
}

std::vector<std::uint64_t> Drawing::standing() const {
    std::vector<std::uint64_t> picks = result.picks;
    for (const Replacement& one : result.replaced) {
        std::erase(picks, one.by);  // if it was a reserve
        *std::find(picks.begin(), picks.end(), one.absent) = one.by;
    }
    return picks;
}

std::vector<std::uint64_t> Drawing::part_sizes() const {
    if (request.design.groups > 0) return request.design.group_sizes();
    const std::uint64_t reserves = request.options.reserves;
    const std::uint64_t winners = request.design.picks - reserves;
    if (reserves <= result.replaced.size()) return {winners};
    return {winners, reserves - result.replaced.size()};
}

ThrowDigits Drawing::procedure_throws() const {
    if (chance.by_hand()) return chance.throws;
    Chance recorded{.origin = chance.origin, .bytes = chance.bytes};
    ProcedureThrows throws(recorded, request.options.procedure->procedure);
    while (throws.used() < result.used && throws.read(1)) {
    }
    return throws.faces;
}

}  // namespace coinwise::draw
