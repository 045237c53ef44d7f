#include "draw/explain/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/explain/parts.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

/// A larger split is not shown a second time under headings.
constexpr std::size_t most_headed_entries = 1'000;

std::string entries_phrase(const Event& event) {
    if (event.listed()) return counted(event.entries(), "entry", "entries");
    const NumberRuns& numbers = event.list.numbers;
    if (numbers.are_held()) return counted(numbers.size(), "ticket");
    if (numbers.runs().size() > 3) return counted(numbers.size(), "number");
    Names runs;
    for (const NumberRuns::Run& run : numbers.runs()) {
        const bool is_lone = run.size() == 1 && numbers.size() > 1;
        runs.push_back(with_commas(run.first) + (is_lone ? "" : " to " + with_commas(run.last)));
    }
    return "the numbers " + in_words(runs);
}

std::string choice_phrase(const DrawTerms& terms) {
    std::string phrase = fmt::format("a choice of {} from {}", with_commas(terms.event.count),
                                     entries_phrase(terms.event));
    if (terms.event.reserves > 0) {
        phrase += ", with " + counted(terms.event.reserves, "reserve");
    } else if (terms.design.kind == Sampling::ordered && terms.design.picks > 1) {
        phrase += ", in order";
    }
    if (!terms.event.prizes.empty()) phrase += ", for " + counted(terms.event.count, "prize");
    if (terms.event.once_each) phrase += ", no holder twice";
    if (terms.event.with_replacement) phrase += ", repeats allowed";
    return phrase;
}

std::string what_was_drawn(const Drawing& drawing) {
    return fmt::format("This is {}, decided by {}.", draw_phrase(drawing.terms),
                       chance_phrase(drawing));
}

std::string shortage_sentence(const Drawing& drawing) {
    const std::string unit(drawing.supply.unit());
    return fmt::format("Not decided yet: after {}, the draw needs at least {}. {}",
                       counted(drawing.result.used - drawing.settled, unit),
                       counted(drawing.result.needs_more, "more " + unit),
                       drawing.supply.by_hand()
                           ? "Keep those that you have, and add the new ones after them."
                           : "Add more random bytes to the end of the file.");
}

/// Equal names cannot be told apart in the result, so each pick's line is given.
std::string lines_sentence(const Drawing& drawing) {
    const Names lines = mapped(drawing.result.picks, [&](std::uint64_t pick) {
        return std::to_string(drawing.terms.event.list.lines[static_cast<std::size_t>(pick)]);
    });
    return lines.size() == 1
               ? "That is the entry on line " + lines[0] + "."
               : "In that order, they are the entries on lines " + in_words(lines) + ".";
}

std::string figure_phrase(double figure, bool estimated, std::string_view unit) {
    const std::string text = fmt::format("{:.{}f}", figure, estimated ? 1 : 3);
    const std::size_t point = text.find('.');
    const std::string number =
        with_commas(text.substr(0, point)) + (text.ends_with(".000") ? "" : text.substr(point));
    return fmt::format("{}{} {}{}", estimated ? "about " : "", number, unit,
                       number == "1" ? "" : "s");
}

std::string row_label(const DrawTerms& terms, const Pick& pick) {
    std::vector<std::string> words;
    if (terms.design.times > 1) words.push_back(fmt::format("Draw {}", pick.draw + 1));
    if (terms.event.verb == DrawVerb::match) {
        words.push_back(told_apart(terms.event, pick.place) + " gives to");
    } else if (terms.design.groups > 0) {
        words.push_back(fmt::format("Group {}", pick.part + 1));
    } else if (words.empty()) {
        return fmt::format(fmt::runtime(pick.part > 0 ? "Reserve {}" : "{}."), pick.place + 1);
    } else if (pick.part > 0) {
        words.emplace_back("reserves");
    }
    return join(words, ", ");
}

}  // namespace

std::string reading_sentence(const List& list) {
    const bool has_tickets = list.numbers.are_held();
    std::string sentence =
        fmt::format("Read {} from {}",
                    has_tickets ? counted(list.numbers.size(), "ticket")
                                : counted(list.names.size() + list.merged, "entry", "entries"),
                    list.file == option::list.name ? "the list" : list.file);
    if (list.merged > 0) {
        sentence += fmt::format("; merging {} leaves {}", counted(list.merged, "duplicate"),
                                with_commas(list.names.size()));
    }
    if (list.kept > 0) sentence += ", keeping " + counted(list.kept, "duplicate");
    if (const std::uint64_t zeros = std::count(list.weights.begin(), list.weights.end(), "0");
        zeros > 0) {
        sentence += fmt::format("; {} of weight 0 cannot win", with_commas(zeros));
    }
    return sentence + ".";
}

std::string told_apart(const Event& event, std::uint64_t pick) {
    if (event.list.numbers.are_held()) {
        return fmt::format("{} ({})", event.entry(pick),
                           unmistakable(event.list.numbers.run_at(pick).holder));
    }
    return unmistakable(event.entry(pick)) +
           (event.list.kept > 0 ? fmt::format(" (entry {})", pick + 1) : "");
}

std::string draw_phrase(const DrawTerms& terms) {
    std::string phrase;
    switch (terms.event.verb) {
        case DrawVerb::choose: phrase = choice_phrase(terms); break;
        case DrawVerb::shuffle: phrase = "a shuffle of " + entries_phrase(terms.event); break;
        case DrawVerb::match: phrase = "a match of " + entries_phrase(terms.event); break;
        case DrawVerb::groups:
            phrase = fmt::format("a split of {} into {}", entries_phrase(terms.event),
                                 counted(terms.design.groups, "group"));
            break;
    }
    if (terms.design.weighted()) phrase += ", by weight";
    if (const Rulebook& book = terms.rules; !book.empty()) {
        phrase +=
            ", under " +
            counted(book.columns.size() + book.lines.size() + (book.one_circle ? 1 : 0), "rule");
    }
    if (terms.design.times > 1) phrase += ", " + counted(terms.design.times, "time") + " over";
    return phrase;
}

std::string chance_phrase(const Drawing& drawing) {
    const Supply& supply = drawing.supply;
    std::string amount = counted(drawing.result.used, supply.unit());
    if (supply.is_seed()) return "the seed \"" + unmistakable(supply.seed, true) + "\"";
    if (supply.origin == Origin::bytes) return amount + " from a file";
    if (supply.origin == Origin::system) return amount + " from the operating system";
    return supply.throws.die ? fmt::format("{} of a die with {} sides", amount, *supply.throws.die)
                             : amount;
}

std::string outcomes_phrase(const std::string& outcomes) {
    if (const std::size_t mark = outcomes.find("e+"); mark != std::string::npos) {
        return fmt::format("about {} x 10^{}", outcomes.substr(0, 3), outcomes.substr(mark + 2));
    }
    if (outcomes.size() <= 21) return with_commas(outcomes);
    return fmt::format("about {}.{} x 10^{}", outcomes[0], outcomes.substr(1, 3),
                       outcomes.size() - 1);
}

std::string fairness_sentence(const DrawTerms& terms, bool by_hand, bool by_swaps) {
    const Event& event = terms.event;
    const std::string method = terms.method(by_hand, by_swaps);
    if (by_swaps) {
        return fmt::format(
            "This draw is not exactly uniform: the {} method makes some allowed results likelier "
            "than others. It keeps every rule, and gives entries that the rules treat alike {}.",
            method,
            terms.is_seeded() ? "the same chances, as nearly as a hash function can"
                              : "exactly the same chances");
    }
    if (terms.is_hashed()) {
        return fmt::format(
            "Anyone can repeat the {} method from its seed. It rests on a hash function, so its "
            "chances are very nearly equal but not exactly so.",
            method);
    }
    std::string sentence = terms.procedure ? "The procedure" : "The " + method + " method";
    if (terms.design.weighted()) {
        sentence += " gives each entry a chance in exact proportion to its weight";
    } else if (event.once_each) {
        sentence += " gives every ticket that is still in the draw exactly the same chance";
    } else if (const auto outcomes = terms.arrangements ? terms.arrangements->count()
                                                        : count_outcomes(terms.design, 256);
               outcomes == 1) {
        return "Only one result is possible, so no throw is needed.";
    } else {
        const std::string_view which = terms.rules.empty() ? "possible" : "allowed";
        sentence += fmt::format(" gives {} exactly the same chance",
                                outcomes ? "each of the " + outcomes_phrase(outcomes->str()) +
                                               fmt::format(" {} results", which)
                                         : fmt::format("every {} result", which));
    }
    return sentence + (event.biased ? ", even if the throws favour one side." : ".");
}

std::string with_fairness(const std::string& text, const DrawTerms& terms, bool by_hand,
                          bool by_swaps) {
    const std::string fairness = fairness_sentence(terms, by_hand, by_swaps);
    return by_swaps ? fairness + " " + text : text + " " + fairness;
}

std::string drawing_summary(const Drawing& drawing) {
    return with_fairness(what_was_drawn(drawing), drawing.terms, drawing.supply.by_hand(),
                         drawing.result.by_swaps);
}

Table result_table(const Drawing& drawing, std::size_t most_rows) {
    const DrawTerms& terms = drawing.terms;
    const Design& design = terms.design;
    const bool is_match = terms.event.verb == DrawVerb::match;
    // A row is a group, a part of one draw of several, or else one entry.
    const bool by_entry = is_match || (design.groups == 0 && design.times == 1);
    Table table{.style = "result"};
    bool is_full = false;
    drawing.for_each_pick([&](const Pick& pick) {
        const bool starts_row = by_entry || pick.place == 0;
        is_full = is_full || (starts_row && table.rows.size() == most_rows);
        if (is_full) return;
        if (!starts_row) {
            table.rows.back().back() += terms.event.listed() ? "; " : ", ";
        } else if (design.kind == Sampling::unordered && design.times == 1) {
            table.rows.push_back({""});
        } else {
            table.rows.push_back({row_label(terms, pick), ""});
        }
        if (pick.part == 0 && pick.place < terms.event.prizes.size()) {
            table.rows.back().back() +=
                unmistakable(terms.event.prizes[static_cast<std::size_t>(pick.place)]) + ": ";
        }
        table.rows.back().back() += told_apart(terms.event, pick.entry);
    });
    if (is_full) table.rows.push_back({"..."});
    return table;
}

Document replacements_section(const Drawing& drawing) {
    const DrawTerms& terms = drawing.terms;
    const auto name = [&](std::uint64_t entry) {
        const bool is_ticket = terms.event.list.numbers.are_held();
        return is_ticket ? told_apart(terms.event, entry)
                         : in_quotes(unmistakable(terms.event.entry(entry)));
    };
    std::vector<std::string> lines;
    for (const Replacement& one : drawing.result.replaced) {
        const bool was_reserve = lines.size() < terms.event.reserves;
        lines.push_back(fmt::format("{} was absent, and is replaced by {}, {}.", name(one.absent),
                                    name(one.by),
                                    was_reserve ? "the next reserve" : "drawn from the rest"));
    }
    Document document;
    if (lines.empty()) return document;
    document.steps(std::move(lines));
    if (!drawing.supply.is_seed()) return document;
    return document.paragraph(
        "Replacements run on from the seed, so anyone could foresee them before a winner was "
        "called absent.");
}

Document procedure_steps(const Receipt& receipt) {
    const Drawing& drawing = receipt.drawing();
    const DrawTerms& terms = drawing.terms;
    if (!terms.procedure || terms.design.times > 1) return {};
    const by_hand::Procedure& procedure = terms.procedure->procedure;
    Document story =
        by_hand::procedure_story(procedure, follow(procedure, drawing.procedure_throws()));
    if (terms.event.list.numbers.runs().size() != 1 || terms.event.entry(0) != "1") {
        story.paragraph("The procedure's numbers are places among the entries, from 1.");
    }
    return story;
}

Document procedure_board(const Receipt& receipt) {
    const Drawing& drawing = receipt.drawing();
    Document boards;
    if (!drawing.terms.procedure || !drawing.absent.empty()) return boards;
    const by_hand::Procedure& procedure = drawing.terms.procedure->procedure;
    std::span<const std::uint32_t> throws = drawing.supply.throws.digits;
    by_hand::Trail progress = follow(procedure, throws);
    for (std::uint64_t done = 1; progress.chosen && done < drawing.terms.design.times; ++done) {
        if (progress.used == throws.size()) boards = by_hand::procedure_state(procedure, progress);
        throws = throws.subspan(progress.used);
        progress = follow(procedure, throws);
    }
    return boards.append(by_hand::procedure_state(procedure, progress));
}

Json draw_figures(const Receipt& receipt) {
    const Drawing& drawing = receipt.drawing();
    Json figures = Json::object({{"ordered", drawing.terms.design.kind != Sampling::unordered}});
    if (!drawing.result.decided()) return figures;
    figures.set("by_swaps", drawing.result.by_swaps);
    figures.set("replaceable", drawing.terms.is_replaceable());
    if (drawing.supply.origin == Origin::system) {
        figures.set("bytes", to_hex(drawing.supply.first_bytes(drawing.result.used)));
    }
    return figures.set("working", blocks_json(working_of(receipt)));
}

Document draw_explanation(const Receipt& receipt) {
    const Drawing& drawing = receipt.drawing();
    const DrawTerms& terms = drawing.terms;
    Document document;
    if (!drawing.result.decided()) return document.paragraph(shortage_sentence(drawing));
    if (drawing.result.by_swaps) document.paragraph(fairness_sentence(terms, false, true));
    if (terms.design.groups > 0 && terms.design.picks * terms.design.times <= most_headed_entries) {
        document.bullets(mapped(result_table(drawing, most_headed_entries).rows,
                                [](const Names& row) { return join(row, ": "); }));
    }
    document.append(replacements_section(drawing));
    std::string text = drawing.result.by_swaps ? what_was_drawn(drawing) : drawing_summary(drawing);
    if (terms.event.method == HashMethod::rfc3797) {
        text += "\nIts key is " + rfc3797_key(drawing.supply.seed);
    }
    if (terms.has_beacon()) {
        text += drawing.supply.is_checked
                    ? "\nThe beacon's signature shows that this is the seed of its round."
                    : "\nThe seed has not been checked against the beacon.";
    }
    if (const std::uint64_t reserves = drawing.part_sizes().back();
        terms.event.reserves > drawing.result.replaced.size()) {
        text += fmt::format("\nThe last {}{} {}.", reserves == 1 ? "one" : with_commas(reserves),
                            terms.event.times ? " of each draw" : "",
                            reserves == 1 ? "is the reserve" : "are the reserves, in order");
    }
    if (terms.event.list.kept > 0 && !terms.event.list.lines.empty() &&
        terms.event.verb != DrawVerb::match) {
        text += "\n" + lines_sentence(drawing);
    }
    if (const std::size_t thrown = drawing.supply.throws.digits.size();
        thrown > drawing.result.used) {
        text += "\n" + counted(thrown - drawing.result.used, drawing.supply.unit()) +
                " left over changed nothing.";
    }
    document.paragraph(text);
    if (!terms.promise) return document;
    return document.paragraph("It is the draw that was announced with the fingerprint")
        .listing(terms.fingerprint());
}

Document cost_explanation(const CheckedEvent& event, const Estimate& cost) {
    const DrawTerms& terms = event.terms();
    const std::string_view unit = cost.die ? "roll" : "flip";

    std::string text = draw_phrase(terms);
    text[0] = 'A';
    if (text.find(", ") != std::string::npos) text += ",";
    if (!terms.event.method) {
        text +=
            " takes " + figure_phrase(cost.expected, cost.expected_estimated, unit) + " on average";
        if (cost.expected_exact && cost.expected_exact->find('/') != std::string::npos) {
            text += " (exactly " + *cost.expected_exact + ")";
        }
        text += terms.procedure ? " by this procedure" : " by the " + cost.method + " method";
        text += terms.design.biased ? " if the throws are fair, and more if they are not." : ".";
        if (cost.method == "rank") text += " No exactly fair method averages fewer.";
    } else {
        text += " takes a seed and no throws. " + fairness_sentence(terms, false, false);
    }
    const std::string worth = fmt::format(
        "{} {} possible result{}. The entropy{} is {}, which no fair method can beat on average.",
        terms.design.times > 1 ? "Each draw has" : "It has",
        outcomes_phrase(cost.outcomes.value_or("")), cost.outcomes == "1" ? "" : "s",
        terms.design.times > 1 ? " of all the draws" : "",
        figure_phrase(cost.entropy, cost.entropy_estimated, unit));

    Document document;
    if (cost.outcomes) {
        document.paragraph(text).paragraph(worth);
    } else {
        document.paragraph(
            with_fairness(text + " Its results are not counted.", terms, true, terms.by_swaps()));
    }
    document.paragraph(
        fmt::format("This fingerprint binds the entries and the kind of draw, and a receipt "
                    "repeats it. It leaves the coin, the die or the seed open; {} binds those too.",
                    mention(option::announce)));
    return document.listing(terms.fingerprint());
}

}  // namespace coinwise::draw
