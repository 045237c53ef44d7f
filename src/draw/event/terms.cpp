#include "draw/event/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/amount.hpp"
#include "base/bytes.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

Decimal decimal_of(const std::string& weight) {
    auto amount = read_amount(weight, '.');
    if (!amount || amount->negative || !amount->unit.empty() ||
        weight.find(',') != std::string::npos) {
        throw Error("the weight " + in_quotes(weight) +
                    " is not a plain number of 0 or more, such as 3 or 2.5");
    }
    return std::move(amount->size);
}

/// The smallest whole numbers in the proportions of `weights`, which it puts in their shortest
/// form.
std::vector<Uint128> tickets_of(Names& weights) {
    std::int64_t places = 0;
    for (const std::string& weight : weights) {
        if (!is_digits(weight)) places = std::max(places, decimal_of(weight).places());
    }
    const Uint128 too_much = *Decimal{"1", limits::weight_digits}.in_units(0, 38);
    std::vector<Uint128> tickets;
    tickets.reserve(weights.size());
    Uint128 total = 0;
    Uint128 divisor = 0;  // std::gcd takes no 128-bit integers
    for (std::string& weight : weights) {
        std::optional<Uint128> units = places == 0 ? to_count(weight) : std::nullopt;
        const bool is_shortest = units && weight[0] != '0';
        if (!units) units = decimal_of(weight).in_units(places, limits::weight_digits);
        total += tickets.emplace_back(units.value_or(too_much));
        if (total >= too_much) {
            throw LimitError(
                fmt::format("with {} the weights are past the limit of {} digits, "
                            "decimals included; round them",
                            in_quotes(weight), limits::weight_digits));
        }
        if (!is_shortest) weight = decimal_text(*units, static_cast<std::size_t>(places));
        for (Uint128 other = *units; other != 0 && divisor != 1;) {
            divisor = std::exchange(other, divisor % other);
        }
    }
    if (divisor <= 1) return tickets;
    for (Uint128& count : tickets) count /= divisor;
    return tickets;
}

Sampling kind_of(const Event& event, bool weighted) {
    if (event.verb == DrawVerb::groups) return Sampling::groups;
    if (event.with_replacement) return Sampling::with_replacement;
    const bool ordered = event.verb != DrawVerb::choose || event.ordered || weighted ||
                         event.reserves > 0 || event.method || event.once_each ||
                         !event.prizes.empty();
    return ordered ? Sampling::ordered : Sampling::unordered;
}

void refuse_clashes(const DrawTerms& terms) {
    const Event& event = terms.event;
    using Setting = std::pair<bool, std::string>;
    const auto refuse = [](const Setting& one, std::initializer_list<Setting> others) {
        for (const auto& [is_given, other] : others) {
            if (!one.first || !is_given) continue;
            throw Error(fmt::format("{} does not go with {}; leave one out", other, one.second));
        }
    };
    const Setting repeats{event.with_replacement, mention(option::with_replacement)};
    const Setting reserves{event.reserves > 0, mention(option::reserves)};
    const Setting procedure{terms.procedure.has_value(), mention(option::procedure)};
    const Setting weights{terms.design.weighted(), mention(option::weights)};
    const Setting hash{event.method.has_value(), mention(option::method)};
    const Setting biased{event.biased, mention(option::biased)};
    const Setting tickets{event.list.numbers.are_held(), mention(option::tickets)};
    const Setting once{event.once_each, mention(option::once_each)};
    const Setting prizes{!event.prizes.empty(), mention(option::prize)};
    refuse({event.verb != DrawVerb::choose, "a draw of the whole list"},
           {repeats, reserves, procedure, once, prizes});
    refuse({event.verb == DrawVerb::groups, "groups"}, {weights, hash, tickets});
    refuse({event.verb == DrawVerb::match, "a match"}, {weights, hash, tickets});
    refuse(once, {repeats, hash, procedure});
    refuse({event.verb < DrawVerb::groups, "a choice or a shuffle"},
           {{!terms.rules.empty(), mention(option::rules)}});
    refuse({event.verb == DrawVerb::groups, "groups"},
           {{terms.rules.one_circle, mention(option::one_circle)}});
    refuse({terms.promise.has_value(), mention(option::announce)}, {hash});
    refuse({terms.is_seeded(), "a public seed"}, {biased});
    refuse(hash, {weights, {event.times.has_value(), mention(option::times)}, biased, procedure});
    refuse({event.method == HashMethod::rfc3797, mention(option::method, "rfc3797")}, {repeats});
    refuse(procedure, {biased});
    refuse({procedure.first, procedure.second + ", which finds a set in no order"},
           {{event.ordered, mention(option::ordered)}, repeats, weights, reserves, prizes});
}

void check_raffle(const DrawTerms& terms) {
    const Event& event = terms.event;
    const NumberRuns& numbers = event.list.numbers;
    if (const auto repeats = numbers.repeats(); !repeats.empty()) {
        throw Error(fmt::format("the number {} stands twice; give each once",
                                numbers.at(repeats[0].later)));
    }
    if (!event.prizes.empty()) require_prizes(event.prizes.size(), event.count);
    if (!event.once_each) return;
    if (!numbers.are_held()) {
        throw Error(mention(option::once_each) + " needs " + mention(option::tickets, "COLUMN"));
    }
    if (const std::uint64_t holders = terms.candidates(); terms.design.picks > holders) {
        throw Error(fmt::format("cannot draw {} from {} who win once each; draw fewer",
                                with_commas(terms.design.picks), counted(holders, "holder")));
    }
}

// A fingerprint is the digest of these lines. Every text has its length before it, so no two draws
// give the same bytes.

std::string text_line(std::string_view word, std::string_view text) {
    return fmt::format("{} {} {}\n", word, text.size(), text);
}

std::string design_lines(const DrawTerms& terms, bool is_plain) {
    constexpr std::array kinds = {"unordered", "ordered", "with-replacement", "groups"};
    const Design& design = terms.design;
    const Event& event = terms.event;
    std::string_view method = rules_method_words.word(event.rules_method);
    if (terms.procedure) method = "procedure";
    if (event.method) method = option::method.word(*event.method);
    return fmt::format(
        "coinwise-draw/{}\nkind {}\npicks {}\nreserves {}\ngroups {}\ntimes {}\nbiased {}\nmethod "
        "{}\n",
        is_plain ? 1 : 2,
        event.verb == DrawVerb::match ? "match" : kinds[static_cast<std::size_t>(design.kind)],
        design.picks, event.reserves, design.groups, design.times, design.biased ? "yes" : "no",
        method);
}

std::string source_line(const std::optional<Promise>& source) {
    if (!source) return "source any\n";
    if (source->die) return fmt::format("source die {}\n", *source->die);
    if (source->round) return fmt::format("source beacon {}\n", *source->round);
    return source->public_seed ? text_line("source public-seed", *source->public_seed)
                               : "source coin\n";
}

std::string rule_lines(const Rulebook& book) {
    std::string lines;
    for (const ColumnRule& rule : book.columns) {
        lines += text_line("column", rule.column);
        for (const std::string& value : rule.values) {
            lines += text_line(rule.is_hidden ? "number" : "value", value);
        }
    }
    for (const Rule& rule : book.lines) {
        lines += rule_words.word(rule.kind);
        for (const std::uint32_t entry : rule.entries) lines += fmt::format(" {}", entry + 1);
        lines += '\n';
    }
    return lines + (book.one_circle ? "one-circle\n" : "");
}

}  // namespace

DrawTerms::DrawTerms(Event stated, Rulebook book, std::optional<by_hand::ProcedureSource> source,
                     std::optional<Promise> promised)
    : event(std::move(stated)),
      rules(std::move(book)),
      procedure(std::move(source)),
      promise(std::move(promised)) {
    if (event.list.numbers.are_held() && !event.list.weights.empty()) {
        throw Error(mention(option::weights) + " does not go with " + mention(option::tickets) +
                    "; leave one out");
    }
    if (!event.list.weights.empty() && event.list.weights.size() != event.list.names.size()) {
        throw Error("there is not one weight for each entry");
    }
    design.entries = event.entries();
    design.tickets = tickets_of(event.list.weights);
    design.kind = kind_of(event, design.weighted());
    design.picks = event.verb == DrawVerb::choose ? event.count + event.reserves : design.entries;
    design.groups = event.verb == DrawVerb::groups ? event.count : 0;
    design.times = event.times.value_or(1);
    design.biased = event.biased;

    refuse_clashes(*this);
    check_raffle(*this);
    if (event.verb == DrawVerb::shuffle && design.candidates() < design.entries) {
        const auto entry = static_cast<std::size_t>(
            std::find(design.tickets.begin(), design.tickets.end(), 0) - design.tickets.begin());
        fail_at(event.list.file, event.list.lines.empty() ? 0 : event.list.lines[entry],
                in_quotes(event.entry(entry)) +
                    " has weight 0, and so no place in a shuffle; remove it or give it weight");
    }
    if (event.reserves > 0 && design.kind != Sampling::with_replacement &&
        event.count <= design.candidates() && design.picks > design.candidates()) {
        throw Error(fmt::format("the winners leave only {} for reserves; ask for fewer of either",
                                counted(design.candidates() - event.count, "entry", "entries")));
    }
    validate(design);
    if (event.verb == DrawVerb::match || !rules.empty()) {
        arrangements = arrangements_of(rules, event, design);
    }
    // Where no try is rejected there is nothing to insist on, and the fingerprint stays the same.
    if (!arrangements || arrangements->count()) event.rules_method = RulesMethod::best;
    if (event.method) {
        require_within(design.picks, limits::hashed_entries, "entries to draw by a hash method");
    }
    if (event.method == HashMethod::rfc3797) {
        require_within(design.entries, limits::rfc3797_entries, "entries for RFC 3797",
                       "use " + mention(option::method, "rivest"));
    }
}

void DrawTerms::rehearse() {
    if (!arrangements || (event.rules_method != RulesMethod::best && !promise)) return;
    // Each step takes throws, which a receipt must hold and a hand may have to make. But under the
    // rules that the first release had, a draw keeps its method for as long as that could finish.
    const bool has_later_rules =
        !event.avoid.empty() || !event.list.never.empty() || !event.list.ranking.empty();
    std::uint64_t steps = limits::rejected_steps;
    if (has_later_rules && event.rules_method == RulesMethod::best) {
        steps = promise && !is_seeded() ? 1'000 : 1'000'000;
    }
    if (arrangements->finishes_within(steps)) return;
    if (event.rules_method != RulesMethod::best) {
        throw DrawStalled(
            "a trial found no result that keeps the rules, so nothing was announced; drop or "
            "loosen a rule" +
            (by_swaps() ? "" : ", or leave out " + mention(option::exact)));
    }
    event.rules_method = RulesMethod::swaps;
    arrangements = arrangements_of(rules, event, design);
    rehearse();
}

std::uint64_t DrawTerms::candidates() const {
    if (!event.once_each) return design.candidates();
    std::set<std::string_view> holders;
    for (const NumberRuns::Run& run : event.list.numbers.runs()) holders.insert(run.holder);
    return holders.size();
}

void DrawTerms::require_replaceable() const {
    if (is_replaceable()) return;
    throw Error(
        "only a single choice of different winners can have one replaced; this draw must be "
        "made again whole");
}

std::string DrawTerms::method(bool by_hand, bool swaps_took_over) const {
    if (event.method) return std::string(option::method.word(*event.method));
    std::string name(is_seeded() ? "seeded-" : "");
    if (design.biased) name += "biased-";
    if (procedure) return name + "procedure";
    if (event.once_each) return name + "hat";
    if (arrangements) return name.append(arrangements->method(swaps_took_over));
    constexpr std::array names = {"rank", "interval", "pool"};
    return name + names[static_cast<std::size_t>(method_for(design, by_hand))];
}

const std::string& DrawTerms::fingerprint() const {
    const std::scoped_lock lock(mutex_);
    if (!fingerprint_.empty()) return fingerprint_;
    const bool is_plain = !promise && !arrangements;
    std::string bytes = design_lines(*this, is_plain);
    if (procedure) {
        bytes += text_line("procedure", procedure->text);
        if (!is_plain) bytes += text_line("name", procedure->name);
    }
    if (!is_plain) bytes += source_line(promise) + rule_lines(rules);
    for (const std::string& prize : event.prizes) bytes += text_line("prize", prize);
    if (event.once_each) bytes += "once-each\n";
    for (const NumberRuns::Run& run : event.list.numbers.runs()) {
        bytes += fmt::format("numbers {} {}\n", run.first, run.last);
        if (!run.holder.empty()) bytes += text_line("holder", run.holder);
    }
    for (std::size_t i = 0; i < event.list.names.size(); ++i) {
        bytes += text_line("entry", event.list.names[i]);
        if (design.weighted()) bytes += fmt::format("weight {}\n", event.list.weights[i]);
    }
    return fingerprint_ = to_hex(sha256(bytes));
}

void require_prizes(std::uint64_t prizes, std::uint64_t winners) {
    if (prizes == winners) return;
    throw Error(fmt::format("{} for {}; give one prize for each winner{}", counted(prizes, "prize"),
                            counted(winners, "winner"), blame(option::prize)));
}

void require_die(std::uint32_t sides) {
    if (sides < 2 || sides > limits::rolled_die_sides) {
        throw Error("a die has from 2 to " + with_commas(limits::rolled_die_sides) + " sides");
    }
}

}  // namespace coinwise::draw
