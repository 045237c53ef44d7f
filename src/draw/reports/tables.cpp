#include "draw/reports/tables.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/sample/interval.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

/// Equal names are told apart by their place in the list.
std::string told_apart(const Entries& entries, std::uint64_t pick) {
    return unmistakable(entries.name(pick)) +
           (entries.kept > 0 ? fmt::format(" (entry {})", pick + 1) : "");
}

Table entries_table(const DrawRequest& request, std::size_t most_rows) {
    const Entries& entries = request.entries;
    const std::vector<ColumnRule>& columns = request.options.rules.columns;
    Table table{{"Place", "Entry"}, {}, "rl", "decimals"};
    for (const ColumnRule& rule : columns) table.header.push_back(unmistakable(rule.column));
    if (request.design.weighted()) {
        table.header.insert(table.header.end(), {"Weight", "From", "To"});
        table.align += "rrr";
    }
    const BigInt total = to_big(request.design.total_tickets());
    BigInt passed = 0;
    for (std::size_t i = 0; i < std::min(entries.names.size(), most_rows); ++i) {
        auto& row = table.rows.emplace_back(
            std::vector{with_commas(i + 1), unmistakable(entries.names[i])});
        for (const ColumnRule& rule : columns) {
            const bool is_number = rule.is_hidden && !rule.values[i].empty();
            row.push_back((is_number ? "#" : "") + unmistakable(rule.values[i]));
        }
        if (!request.design.weighted()) continue;
        row.push_back(entries.weights.text(i));
        row.push_back(to_decimal({passed, total}, 6));
        passed += to_big(request.design.tickets[i]);
        row.push_back(to_decimal({passed, total}, 6));
    }
    return table;
}

/// With a space after every few characters, so that it can be read aloud and can wrap.
std::string spaced(const std::string& text, std::size_t every) {
    std::string pieces;
    for (std::size_t i = 0; i < text.size(); i += every) pieces += text.substr(i, every) + " ";
    return std::string(trim(pieces));
}

std::string row_label(const DrawRequest& request, std::size_t part, std::uint64_t place) {
    if (request.options.verb == DrawVerb::match) {
        return told_apart(request.entries, place) + " gives to";
    }
    if (request.design.groups > 0) return fmt::format("Group {}", part + 1);
    if (request.design.times > 1) return part > 0 ? "reserves" : "";
    return fmt::format(fmt::runtime(part > 0 ? "Reserve {}" : "{}."), place + 1);
}

}  // namespace

Table result_table(const Drawing& drawing, std::size_t most_rows) {
    const DrawRequest& request = drawing.request;
    const Design& design = request.design;
    const bool is_match = request.options.verb == DrawVerb::match;
    // A row is a group, a part of one draw of several, or else one entry.
    const bool by_entry = is_match || (design.groups == 0 && design.times == 1);
    const auto label = [&](std::uint64_t draw, std::size_t part, std::uint64_t place) {
        std::string words = row_label(request, part, place);
        if (design.times == 1) return words;
        return fmt::format("Draw {}{}{}", draw + 1, words.empty() ? "" : ", ", words);
    };

    const std::vector<std::uint64_t> picks = drawing.standing();
    const std::vector<std::uint64_t> parts = drawing.part_sizes();
    Table table{.style = "result"};
    std::size_t part = 0;
    std::uint64_t place = 0;
    for (std::size_t next = 0; next < picks.size(); ++next) {
        if (by_entry || place == 0) {
            if (table.rows.size() == most_rows) {
                table.rows.push_back({"..."});
                break;
            }
            table.rows.push_back({label(next / design.picks, part, place), ""});
            if (design.kind == Sampling::unordered && design.times == 1) table.rows.back() = {""};
        } else {
            table.rows.back().back() += request.entries.listed() ? "; " : ", ";
        }
        table.rows.back().back() += told_apart(request.entries, picks[next]);
        if (++place < parts[part]) continue;
        place = 0;
        part = (part + 1) % parts.size();
    }
    return table;
}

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

Document inputs_section(const DrawRequest& request, std::size_t most_rows) {
    const DrawOptions& options = request.options;
    Document document;
    if (!options.rules.empty()) {
        std::string lines;
        for (const std::string& rule :
             rules_in_words(options.rules, request.entries, options.verb == DrawVerb::match)) {
            lines += unmistakable(rule) + "\n";
        }
        document.heading("The rules").listing(lines).append(values_section(options.rules));
    }
    if (options.procedure) {
        // Its name and its comments are anybody's words, so they are fenced off from the verdict.
        const std::string text(trim(options.procedure->text));
        document.heading("The procedure")
            .listing(fmt::format("| name: {}\n| {}", unmistakable(options.procedure->name),
                                 replace_all(text, "\n", "\n| ")));
    }
    if (!request.entries.listed()) return document;
    document.heading("The entries").table(entries_table(request, most_rows));
    if (request.entries.count <= most_rows) return document;
    return document.paragraph(
        fmt::format("These are the first {} of {}. The file saved as .json holds them all.",
                    with_commas(most_rows), with_commas(request.entries.count)));
}

Document source_section(const AnnouncedSource& source, bool biased) {
    using From = AnnouncedSource::Kind;
    Document document;
    if (source.kind == From::public_seed) {
        return document
            .paragraph(
                "The announced source is the seed that is published here. Only its letters and "
                "digits count:")
            .listing(unmistakable(source.place));
    }
    if (source.kind == From::beacon) {
        return document
            .paragraph(fmt::format("The announced source is round {} of the "
                                   "drand quicknet beacon, which is published at {} here:",
                                   source.round, time_text(beacon_time(source.round))))
            .listing(beacon_url(source.round));
    }
    return document.paragraph(fmt::format(
        "The announced source is {}, thrown once at a time{}.",
        source.kind == From::coin ? "a coin" : fmt::format("a die with {} sides", source.faces),
        biased ? ", which need not be fair" : ""));
}

Document throws_section(const Drawing& drawing) {
    const Chance& chance = drawing.chance;
    Document document;
    if (chance.is_checked) {
        return document.heading("The seed, and the beacon's verified signature")
            .listing(chance.seed + "\n\n" + chance.signature.substr(0, 48) + "\n" +
                     chance.signature.substr(48));
    }
    if (chance.is_seed()) {
        document.heading("The seed, to compare with the published one")
            .listing(unmistakable(chance.seed, true));
        if (drawing.request.options.hash != HashMethod::rfc3797) return document;
        return document.paragraph("Its key is " + rfc3797_key(chance.seed));
    }
    if (drawing.result.used == 0) return document;
    if (!chance.by_hand()) {
        return document.heading("The bytes, in hexadecimal")
            .paragraph(spaced(chance.text(drawing.result.used), 8));
    }
    document.heading("The throws, to compare with those that were seen");
    std::uint64_t from = 0;
    std::string lead;
    const auto add_throws = [&](std::uint64_t until) {
        const std::string text = chance.text(until, from);
        if (until > from) {
            document.paragraph(lead + (chance.origin == Origin::flips ? spaced(text, 5) : text));
        }
        from = until;
    };
    for (const Replacement& one : drawing.result.replaced) {
        add_throws(one.used_before);
        lead = fmt::format("To replace {}: ",
                           in_quotes(told_apart(drawing.request.entries, one.absent)));
    }
    add_throws(drawing.result.used);
    return document;
}

}  // namespace coinwise::draw
