// What an announcement fixes, what a receipt shows, and what neither can: as a verdict, and as
// pages. Nothing in their tables can be mistaken for something else.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/generator.hpp"
#include "base/text.hpp"
#include "draw/event/beacon.hpp"
#include "draw/explain/explain.hpp"
#include "draw/explain/parts.hpp"
#include "draw/options.hpp"
#include "draw/sample/interval.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

constexpr std::string_view record_style = R"(
td, p, pre { overflow-wrap: anywhere; }
th, .decimals .r { white-space: nowrap; }
.result td { border: 0; padding: 0 .6em 0 0; font-size: 1.35em; }
.result td:last-child { font-weight: bold; }
.result td:not(:last-child) { white-space: nowrap; vertical-align: top; }
)";

// The pattern lies against the folded name, so that it cannot be read through the paper.
constexpr std::string_view slip_style = R"(
.slips { width: 100%; table-layout: fixed; }
.slips td { height: 26mm; border: 0; border-block: 1px dashed #000; text-align: center;
            font-size: 1.3em; font-weight: bold; overflow-wrap: anywhere; }
.slips td:nth-child(2) { border-right: 2px dotted #000; print-color-adjust: exact;
    background: repeating-linear-gradient(45deg, #444 0 2px, transparent 2px 5px),
                repeating-linear-gradient(-45deg, #444 0 2px, transparent 2px 5px); }
.slips td:first-child::before, .slips td:last-child::before {
    content: "Slip"; display: block; font-size: .7em; font-weight: normal; }
.slips td:last-child::before { content: "You give to"; }
)";

Table entries_table(const DrawTerms& terms, std::size_t most_rows) {
    const Event& event = terms.event;
    const std::vector<ColumnRule>& columns = terms.rules.columns;
    Table table{{"Place", "Entry"}, {}, "rl", "decimals"};
    for (const ColumnRule& rule : columns) table.header.push_back(unmistakable(rule.column));
    if (terms.design.weighted()) {
        table.header.insert(table.header.end(), {"Weight", "From", "To"});
        table.align += "rrr";
    }
    const BigInt total = to_big(terms.design.total_tickets());
    BigInt passed = 0;
    for (std::size_t i = 0; i < std::min(event.list.names.size(), most_rows); ++i) {
        auto& row = table.rows.emplace_back(
            std::vector{with_commas(i + 1), unmistakable(event.list.names[i])});
        for (const ColumnRule& rule : columns) {
            const bool is_number = rule.is_hidden && !rule.values[i].empty();
            row.push_back((is_number ? "#" : "") + unmistakable(rule.values[i]));
        }
        if (!terms.design.weighted()) continue;
        row.push_back(event.list.weights[i]);
        row.push_back(to_decimal({passed, total}, 6));
        passed += to_big(terms.design.tickets[i]);
        row.push_back(to_decimal({passed, total}, 6));
    }
    return table;
}

Table runs_table(const NumberRuns& numbers, std::size_t most_rows) {
    Table table{{"Places", "Numbers"}, {}, "rr"};
    if (numbers.are_held()) table = {{"Places", "Tickets", "Holder"}, {}, "rrl"};
    for (std::size_t i = 0; i < std::min(numbers.runs().size(), most_rows); ++i) {
        const NumberRuns::Run& run = numbers.runs()[i];
        const auto from = [&](std::uint64_t first) {
            return std::to_string(first) +
                   (run.size() > 1 ? fmt::format(" to {}", first + run.size() - 1) : "");
        };
        table.rows.push_back({from(run.place + 1), from(run.first)});
        if (numbers.are_held()) table.rows.back().push_back(unmistakable(run.holder));
    }
    return table;
}

/// With a space after every few characters, so that it can be read aloud and can wrap.
std::string spaced(const std::string& text, std::size_t every) {
    std::string pieces;
    for (std::size_t i = 0; i < text.size(); i += every) pieces += text.substr(i, every) + " ";
    return std::string(trim(pieces));
}

/// How much a record tells of the columns that rules use.
Document values_section(const Rulebook& rules) {
    Document document;
    for (const ColumnRule& rule : rules.columns) {
        const std::string column = in_quotes(unmistakable(rule.column));
        document.paragraph(rule.is_hidden ? "A number stands for each value of " + column +
                                                ", so readers see only who shares one."
                                          : "Readers see every entry's value of " + column + ".");
    }
    return document;
}

/// The rules, the procedure and the entries, with no more than `most_rows` of those.
Document inputs_section(const DrawTerms& terms, std::size_t most_rows) {
    Document document;
    if (!terms.rules.empty()) {
        std::string lines;
        for (const std::string& rule : rules_in_words(terms.rules, terms.event)) {
            lines += unmistakable(rule) + "\n";
        }
        document.heading("The rules").listing(lines).append(values_section(terms.rules));
    }
    if (terms.procedure) {
        // Its name and its comments are anybody's words, so they are fenced off from the verdict.
        const std::string text(trim(terms.procedure->text));
        document.heading("The procedure")
            .listing(fmt::format("| name: {}\n| {}", unmistakable(terms.procedure->name),
                                 replace_all(text, "\n", "\n| ")));
    }
    if (!terms.event.prizes.empty()) {
        Names prizes = terms.event.prizes;
        for (std::string& prize : prizes) prize = unmistakable(prize);
        document.heading("The prizes").steps(std::move(prizes));
    }
    const List& list = terms.event.list;
    if (list.numbers.runs().size() == 1 && !list.numbers.are_held()) return document;
    document.heading("The entries")
        .table(terms.event.listed() ? entries_table(terms, most_rows)
                                    : runs_table(list.numbers, most_rows));
    const std::size_t rows = list.names.size() + list.numbers.runs().size();
    if (rows <= most_rows) return document;
    return document.paragraph(
        fmt::format("These are the first {} of {}. The file saved as .json holds them all.",
                    with_commas(most_rows), with_commas(rows)));
}

/// What will decide an announced draw, and where to look it up.
Document source_section(const DrawTerms& terms) {
    Document document;
    if (!terms.promise) return document;
    if (const auto& place = terms.promise->public_seed) {
        return document
            .paragraph(
                "The announced source is the seed that is published here. Only its letters and "
                "digits count:")
            .listing(unmistakable(*place));
    }
    if (const auto round = terms.promise->round) {
        return document
            .paragraph(fmt::format("The announced source is round {} of the drand quicknet beacon, "
                                   "which is published at {} here:",
                                   *round, time_text(beacon_time(*round))))
            .listing(beacon_url(*round));
    }
    const auto die = terms.promise->die;
    return document.paragraph(fmt::format("The announced source is {}, thrown once at a time{}.",
                                          die ? fmt::format("a die with {} sides", *die) : "a coin",
                                          terms.event.biased ? ", which need not be fair" : ""));
}

/// The throws or the seed, to be compared with what was seen or published.
Document throws_section(const Drawing& drawing) {
    const Supply& supply = drawing.supply;
    Document document;
    if (supply.is_checked) {
        return document.heading("The seed, and the beacon's verified signature")
            .listing(supply.seed + "\n\n" + supply.signature.substr(0, 48) + "\n" +
                     supply.signature.substr(48));
    }
    if (supply.is_seed()) {
        document.heading("The seed, to compare with the published one")
            .listing(unmistakable(supply.seed, true));
        if (drawing.terms.event.method != HashMethod::rfc3797) return document;
        return document.paragraph("Its key is " + rfc3797_key(supply.seed));
    }
    if (drawing.result.used == 0) return document;
    if (!supply.by_hand()) {
        return document.heading("The bytes, in hexadecimal")
            .paragraph(spaced(to_hex(supply.first_bytes(drawing.result.used)), 8));
    }
    document.heading("The throws, to compare with those that were seen");
    std::uint64_t from = 0;
    std::string lead;
    const auto add_throws = [&](std::uint64_t until) {
        const std::string text = supply.throws.text(from, until);
        if (until > from) {
            document.paragraph(lead + (supply.throws.die ? text : spaced(text, 5)));
        }
        from = until;
    };
    for (const Replacement& one : drawing.result.replaced) {
        add_throws(one.used_before);
        lead =
            fmt::format("To replace {}: ", in_quotes(told_apart(drawing.terms.event, one.absent)));
    }
    add_throws(drawing.result.used);
    return document;
}

std::string what_is_bound(const DrawTerms& terms) {
    if (terms.promise) {
        return "It binds the entries, the rules, the options and the source.";
    }
    return "It binds the entries and the kind of draw, but this draw was not made from an "
           "announcement, so the organiser was free to choose the coin, the die or the seed.";
}

std::string what_stays_open(const Drawing& drawing) {
    const std::string absences =
        drawing.result.replaced.empty() ? "" : " Nor can it show that those replaced were absent.";
    if (drawing.supply.is_checked) {
        return "A receipt shows that the result follows from the entries and the beacon's seed. It "
               "cannot show that this fingerprint, and no other, was made known before the seed "
               "was. Check that yourself." +
               absences;
    }
    if (drawing.terms.is_seeded()) {
        return "A receipt shows that the result follows from the entries and the seed. It cannot "
               "show that this is the published seed, or that this fingerprint, and no other, was "
               "made known before the seed was. Check both yourself." +
               absences;
    }
    return "A receipt shows that the result follows from the entries and the throws. It cannot "
           "show that the throws were honest, or that the organiser did not try again. Only a draw "
           "announced beforehand, and throws made in public or a public seed, show that." +
           absences;
}

Document announced_terms(const DrawTerms& terms) {
    Document document;
    document.paragraph(
        with_fairness(fmt::format("This announces {}, and draws nothing.", draw_phrase(terms)),
                      terms, !terms.is_seeded(), terms.by_swaps()));
    if (terms.arrangements && !terms.arrangements->count() &&
        terms.event.rules_method == RulesMethod::best) {
        const std::string by_hand =
            fmt::format(" By hand they can take very many throws: see {}, and {}.",
                        mention(option::cost), mention(option::swaps));
        document.paragraph(
            "Should its tries run out, swaps will finish the draw, and the receipt will say so." +
            (terms.is_seeded() ? "" : by_hand));
    }
    document.append(source_section(terms))
        .paragraph(what_is_bound(terms).replace(0, 2, "This fingerprint"));
    return document.listing(terms.fingerprint());
}

std::string match_sentence(const Verified& verified) {
    if (verified.fingerprint_matched) return "It matches the announced one that you gave.";
    return fmt::format("It was not compared with an announced one; give that as {}.",
                       mention(option::fingerprint));
}

/// Its first line says what was shown, and what is left to compare.
std::string verdict(const Verified& verified, const Supply& supply) {
    if (verified.undecided) {
        return fmt::format(
            "Not decided: the result follows from a beacon value that nobody has checked.\n{}. "
            "Look "
            "the round up at the address below, and give its reply as {}.",
            capitalised(verified.reason), mention(option::seed));
    }
    const std::string left = in_words(verified.left_to_compare);
    if (!supply.by_hand() && !supply.is_seed()) {
        return "The result follows from its random bytes, which only the organiser saw." +
               (left.empty() ? "" : "\nLeft to compare: " + left + ".");
    }
    std::string_view source = supply.by_hand() ? "its throws" : "its seed";
    if (supply.is_checked) source = "drand's signed seed";
    if (verified.seed_matched) source = "the seed that you gave";
    if (left.empty()) {
        return fmt::format("The receipt is true: its result follows from {}.", source);
    }
    return fmt::format("The result follows from {}. Left to compare: {}.", source, left);
}

}  // namespace

Document announcement_explanation(const CheckedEvent& event) {
    return announced_terms(event.terms()).append(values_section(event.terms().rules));
}

Document verification_explanation(const Verified& verified) {
    constexpr std::size_t most_rows = 10'000;
    Document document;
    if (!verified.event) {
        return document.paragraph(fmt::format("The {} is false: {}.",
                                              verified.is_announcement ? "announcement" : "receipt",
                                              verified.reason));
    }
    const DrawTerms& terms = verified.event->terms();
    if (!verified.receipt) {
        document.paragraph("The announcement is true to its fingerprint. " +
                           match_sentence(verified));
        return document.append(announced_terms(terms)).append(inputs_section(terms, most_rows));
    }
    const Drawing& drawing = verified.receipt->drawing();
    document.paragraph(verdict(verified, drawing.supply));
    document.paragraph(
        fmt::format("It records {}, decided by {}:", draw_phrase(terms), chance_phrase(drawing)));
    document.table(result_table(drawing, most_rows)).append(replacements_section(drawing));
    document.paragraph(fairness_sentence(terms, drawing.supply.by_hand(), drawing.result.by_swaps));
    document.heading("The fingerprint").listing(terms.fingerprint());
    document.paragraph(match_sentence(verified) + " " + what_is_bound(terms));
    document.append(source_section(terms)).append(throws_section(drawing));
    if (verified.seed_matched) document.paragraph("It matches the seed that you gave.");
    return document.append(inputs_section(terms, most_rows)).paragraph(what_stays_open(drawing));
}

std::string announcement_html(const CheckedEvent& event) {
    const DrawTerms& terms = event.terms();
    Document document = announced_terms(terms);
    document.paragraph(
        "This page proves nothing, since anyone can edit it. The announcement saved as .json does: "
        "coinwise draw verify shows what its fingerprint stands for.");
    return to_html(document.append(inputs_section(terms, limits::page_rows)),
                   "Announcement of a draw", record_style);
}

std::string receipt_html(const Receipt& receipt) {
    const Drawing& drawing = receipt.drawing();
    const DrawTerms& terms = drawing.terms;
    Document document;
    document.table(result_table(drawing, limits::page_rows));
    document.paragraph(drawing_summary(drawing)).append(replacements_section(drawing));
    document.heading("Fingerprint").listing(terms.fingerprint());
    document.paragraph("It should match the one announced before the draw. " +
                       what_is_bound(terms));
    document.append(source_section(terms)).append(throws_section(drawing));
    document.heading("The working").append(working_of(receipt));
    document.heading("What this does not prove")
        .paragraph(
            "This page proves nothing, since anyone can edit it. The receipt saved as .json does: "
            "give it to coinwise draw verify.");
    document.paragraph(what_stays_open(drawing));
    return to_html(document.append(inputs_section(terms, limits::page_rows)), "Receipt of a draw",
                   record_style);
}

// A browser shows what it is about to print, so no line holds a pair: a slip has a receiver and a
// code, and a last page has each giver's code. That stops a glance, not a search.
std::string slips_page(const Drawing& drawing) {
    const Event& event = drawing.terms.event;
    const auto& receivers = drawing.result.picks;
    std::uint64_t seed = 0;
    for (const std::uint64_t receiver : receivers) seed = scramble(seed + receiver + 1);
    coinwise::Generator generator(seed);
    // Too long to recall, and in no order that the names have.
    const std::uint32_t least_code = receivers.size() > 1'000 ? 1'000'000 : 10'000;

    std::map<std::uint32_t, std::uint64_t> receiver_of_code;
    Table givers{.style = "givers"};
    for (std::size_t giver = 0; giver < receivers.size();) {
        const std::uint32_t code = least_code + generator.below(9 * least_code);
        if (!receiver_of_code.emplace(code, receivers[giver]).second) continue;
        givers.rows.push_back({event.entry(giver++), fmt::format("Slip {}", code)});
    }
    Table slips{.style = "slips"};
    for (const auto& [code, receiver] : receiver_of_code) {
        slips.rows.push_back({std::to_string(code), "", event.entry(receiver)});
    }
    Document document;
    document
        .paragraph(
            "Print every page, on one side. Fold the right third over the pattern on the dotted "
            "line, then cut along the dashed lines and staple each slip. Only then turn to the "
            "last page, and hand the slips out by their codes.")
        .table(std::move(slips))
        .heading("Who gets which slip", Document::Rank::page)
        .table(std::move(givers));
    return to_html(document, "Who gives to whom", slip_style);
}

}  // namespace coinwise::draw
