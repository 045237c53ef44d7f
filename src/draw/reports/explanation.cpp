#include "draw/reports/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "draw/options.hpp"
#include "draw/procedure/follow.hpp"
#include "draw/procedure/reports/story.hpp"
#include "draw/reports/tables.hpp"
#include "draw/sample/design.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

/// A larger split is not shown a second time under headings.
constexpr std::size_t most_headed_entries = 1'000;

std::string entries_phrase(const Entries& entries) {
    if (entries.listed()) return counted(entries.count, "entry", "entries");
    return fmt::format("the numbers {} to {}", with_commas(entries.first),
                       with_commas(entries.first + entries.count - 1));
}

std::string choice_phrase(const DrawRequest& request) {
    std::string phrase = fmt::format("a choice of {} from {}", with_commas(request.options.count),
                                     entries_phrase(request.entries));
    if (request.options.reserves > 0) {
        phrase += ", with " + counted(request.options.reserves, "reserve");
    } else if (request.design.kind == Sampling::ordered && request.design.picks > 1) {
        phrase += ", in order";
    }
    if (request.options.with_replacement) phrase += ", repeats allowed";
    return phrase;
}

std::string shortage_sentence(const Drawing& drawing) {
    const std::string unit(drawing.chance.unit());
    return fmt::format("Not decided yet: after {}, the draw needs at least {}. {}",
                       counted(drawing.result.used - drawing.chance.settled, unit),
                       counted(drawing.result.needs_more, "more " + unit),
                       drawing.chance.by_hand()
                           ? "Keep those that you have, and add the new ones after them."
                           : "Add more random bytes to the end of the file.");
}

/// Equal names cannot be told apart in the result, so each pick's line is given.
std::string lines_sentence(const Drawing& drawing) {
    std::vector<std::string> lines;
    lines.reserve(drawing.result.picks.size());
    for (const std::uint64_t pick : drawing.result.picks) {
        lines.push_back(
            std::to_string(drawing.request.entries.lines[static_cast<std::size_t>(pick)]));
    }
    return lines.size() == 1
               ? "That is the entry on line " + lines[0] + "."
               : "In that order, they are the entries on lines " + in_words(lines) + ".";
}

}  // namespace

std::string reading_sentence(const Entries& entries) {
    std::string sentence =
        fmt::format("Read {} from {}", counted(entries.count + entries.merged, "entry", "entries"),
                    entries.file == option::list.name ? "the list" : entries.file);
    if (entries.merged > 0) {
        sentence += fmt::format("; merging {} leaves {}", counted(entries.merged, "duplicate"),
                                with_commas(entries.count));
    }
    if (entries.kept > 0) sentence += ", keeping " + counted(entries.kept, "duplicate");
    const auto& weights = entries.weights.units;
    if (const std::uint64_t zeros = std::count(weights.begin(), weights.end(), 0); zeros > 0) {
        sentence += fmt::format("; {} of weight 0 cannot win", with_commas(zeros));
    }
    return sentence + ".";
}

std::string draw_phrase(const DrawRequest& request) {
    std::string phrase;
    switch (request.options.verb) {
        case DrawVerb::choose: phrase = choice_phrase(request); break;
        case DrawVerb::shuffle: phrase = "a shuffle of " + entries_phrase(request.entries); break;
        case DrawVerb::match: phrase = "a match of " + entries_phrase(request.entries); break;
        case DrawVerb::groups:
            phrase = fmt::format("a split of {} into {}", entries_phrase(request.entries),
                                 counted(request.design.groups, "group"));
            break;
    }
    if (request.design.weighted()) phrase += ", by weight";
    if (const Rulebook& book = request.options.rules; !book.empty()) {
        phrase +=
            ", under " +
            counted(book.columns.size() + book.lines.size() + (book.one_circle ? 1 : 0), "rule");
    }
    if (request.design.times > 1) phrase += ", " + counted(request.design.times, "time") + " over";
    return phrase;
}

std::string chance_phrase(const Drawing& drawing) {
    const Chance& chance = drawing.chance;
    std::string amount = counted(drawing.result.used, chance.unit());
    switch (chance.origin) {
        case Origin::flips: break;
        case Origin::rolls: return fmt::format("{} of a die with {} sides", amount, chance.faces);
        case Origin::bytes: return amount + " from a file";
        case Origin::system: return amount + " from the operating system";
        case Origin::seed:
        case Origin::public_seed: return "the seed \"" + unmistakable(chance.seed, true) + "\"";
    }
    return amount;
}

std::string outcomes_phrase(const std::string& outcomes) {
    if (const std::size_t mark = outcomes.find("e+"); mark != std::string::npos) {
        return fmt::format("about {} x 10^{}", outcomes.substr(0, 3), outcomes.substr(mark + 2));
    }
    if (outcomes.size() <= 21) return with_commas(outcomes);
    return fmt::format("about {}.{} x 10^{}", outcomes[0], outcomes.substr(1, 3),
                       outcomes.size() - 1);
}

std::string fairness_sentence(const DrawRequest& request, bool by_hand) {
    const DrawOptions& options = request.options;
    const std::string method = request.method(by_hand);
    if (!request.is_exact()) {
        return fmt::format(
            "Anyone can repeat the {} method from its seed. It rests on a hash function, so its "
            "chances are very nearly equal but not exactly so.",
            method);
    }
    std::string sentence = options.procedure ? "The procedure" : "The " + method + " method";
    if (request.design.weighted()) {
        sentence += " gives each entry a chance in exact proportion to its weight";
    } else if (const auto outcomes = request.arrangements ? request.arrangements->count()
                                                          : count_outcomes(request.design, 256);
               outcomes == 1) {
        return "Only one result is possible, so no throw is needed.";
    } else {
        const std::string_view which = options.rules.empty() ? "possible" : "allowed";
        sentence += fmt::format(" gives {} exactly the same chance",
                                outcomes ? "each of the " + outcomes_phrase(outcomes->str()) +
                                               fmt::format(" {} results", which)
                                         : fmt::format("every {} result", which));
    }
    return sentence + (options.biased ? ", even if the throws favour one side." : ".");
}

std::string drawing_summary(const Drawing& drawing) {
    return fmt::format("This is {}, decided by {}. {}", draw_phrase(drawing.request),
                       chance_phrase(drawing),
                       fairness_sentence(drawing.request, drawing.chance.by_hand()));
}

Document procedure_steps(const Drawing& drawing) {
    const DrawOptions& options = drawing.request.options;
    if (!options.procedure || drawing.request.design.times > 1) return {};
    const by_hand::Procedure& procedure = options.procedure->procedure;
    Document story =
        by_hand::procedure_story(procedure, follow(procedure, drawing.procedure_throws()));
    if (drawing.request.entries.listed() || drawing.request.entries.first != 1) {
        story.paragraph("The procedure's numbers are places among the entries, from 1.");
    }
    return story;
}

Document drawing_explanation(const Drawing& drawing) {
    const DrawRequest& request = drawing.request;
    Document document;
    if (!drawing.result.decided()) return document.paragraph(shortage_sentence(drawing));
    if (request.design.groups > 0 &&
        request.design.picks * request.design.times <= most_headed_entries) {
        std::vector<std::string> groups;
        for (const auto& row : result_table(drawing, most_headed_entries).rows) {
            groups.push_back(join(row, ": "));
        }
        document.bullets(std::move(groups));
    }
    document.append(replacements_section(drawing));
    std::string text = drawing_summary(drawing);
    if (request.options.hash == HashMethod::rfc3797) {
        text += "\nIts key is " + rfc3797_key(drawing.chance.seed);
    }
    if (request.has_beacon()) {
        text += drawing.chance.is_checked
                    ? "\nThe beacon's signature shows that this is the seed of its round."
                    : "\nThe seed has not been checked against the beacon.";
    }
    if (const std::uint64_t reserves = drawing.part_sizes().back();
        request.options.reserves > drawing.result.replaced.size()) {
        text += fmt::format("\nThe last {}{} {}.", reserves == 1 ? "one" : with_commas(reserves),
                            request.options.times ? " of each draw" : "",
                            reserves == 1 ? "is the reserve" : "are the reserves, in order");
    }
    if (request.entries.kept > 0 && !request.entries.lines.empty() &&
        request.options.verb != DrawVerb::match) {
        text += "\n" + lines_sentence(drawing);
    }
    if (drawing.chance.throws.size() > drawing.result.used) {
        text += fmt::format(
            "\n{} left over changed nothing.",
            counted(drawing.chance.throws.size() - drawing.result.used, drawing.chance.unit()));
    }
    document.paragraph(text);
    if (!request.options.announced) return document;
    return document.paragraph("It is the draw that was announced with the fingerprint")
        .listing(request.fingerprint());
}

}  // namespace coinwise::draw
