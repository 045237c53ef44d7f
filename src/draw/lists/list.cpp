// Reading a list, and refusing it with ways to go on. Each way is tried before it is offered.

#include <fmt/format.h>

#include <algorithm>

#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "draw/lists/reading.hpp"
#include "draw/lists/words.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

/// A range may run on past the end, but one that starts there was meant for other lines.
void doubt_skipped_lines(std::uint64_t last_line, ListReading& reading) {
    const Lines& skipped = reading.options.skip_lines;
    for (std::size_t i = 0; i < skipped.size(); ++i) {
        if (skipped[i] <= last_line || (i > 0 && skipped[i] <= skipped[i - 1] + 1)) continue;
        reading.doubts.add(0, fmt::format("there is no line {} to skip", skipped[i]));
        return;
    }
}

ListReading attempt(const std::vector<SheetText>& sheets, const std::string& file,
                    const ListOptions& options) {
    ListReading reading(file, options);
    const Sheets wanted = wanted_sheets(sheets, file, options);
    const SheetText* sheet = wanted.front();
    const auto line_ends = [&] {
        return static_cast<std::uint64_t>(std::count(sheet->text.begin(), sheet->text.end(), '\n'));
    };
    locating(file, 0, [&] {
        require_within(line_ends(), limits::list_rows, "rows",
                       "draw row numbers with " + mention(option::of) + " instead");
    });
    std::string room;
    if (const auto lines = plain_text_of(wanted, reading, room)) {
        read_plain_list(*sheet, *lines, reading);
    } else {
        const auto table = choose_table(wanted, file, reading.options, reading.doubts);
        const auto layout =
            table ? find_layout(*table, file, reading.options, reading.doubts) : std::nullopt;
        if (!layout || layout->is_header_in_doubt) return reading;
        read_table(*layout, reading);
        sheet = layout->sheet;
    }
    if (!options.skip_lines.empty()) {
        doubt_skipped_lines(line_ends() + (sheet->text.ends_with('\n') ? 0 : 1), reading);
    }
    reading.exclusions.finish(reading);
    if (reading.entries.names.empty() && !reading.doubts.any()) refuse_empty_list(file);
    return reading;
}

bool is_same_way(const Remedy& one, const Remedy& other) {
    return std::is_permutation(
        one.settings.begin(), one.settings.end(), other.settings.begin(), other.settings.end(),
        [](const auto& a, const auto& b) { return a.option == b.option && a.value == b.value; });
}

/// Remedies that are taken together.
class Way {
public:
    explicit Way(ListOptions given) : options(std::move(given)) {}

    void take(const Remedy& remedy) {
        options = with_choice(std::move(options), remedy);
        const bool skips_more =
            remedy.meaning.starts_with("leave") && std::erase(meanings_, "leave it out") > 0;
        const std::string meaning = skips_more ? "leave them out" : remedy.meaning;
        if (!contains(meanings_, meaning)) meanings_.push_back(meaning);
        if (meaning == "leave it out") line_ = remedy.settings.front().value;
        for (DoubtError::Setting setting : remedy.settings) {
            // The lines that were skipped already are given again, so that none is lost by editing.
            if (setting.option == option::skip_lines.name) {
                std::erase_if(settings_,
                              [&](const auto& one) { return one.option == setting.option; });
                setting.value = typed_lines(options.skip_lines);
            }
            settings_.push_back(std::move(setting));
        }
    }

    bool has_steps() const { return !settings_.empty(); }

    /// Nothing if it is too long to paste.
    std::optional<Remedy> as_one() const {
        static constexpr std::size_t longest = 4000;
        const auto is_long = [](const DoubtError::Setting& one) {
            return one.value.size() > longest;
        };
        if (any_of(settings_, is_long)) return std::nullopt;
        const std::string meaning = in_words(meanings_);
        if (meanings_.size() == 1) return Remedy{meaning, settings_};
        // Beside another remedy, "it" could be taken for what that one is about.
        return Remedy{replace_all(meaning, "leave it out", "leave out line " + line_), settings_};
    }

    ListOptions options;

private:
    Names meanings_;
    std::string line_;  // that "leave it out" means
    std::vector<DoubtError::Setting> settings_;
};

/// Takes the likeliest remedy for every doubt that the way leaves. Settling one can bring out
/// another, as when a title hides a heading. If it gets through, those are `told` too.
std::optional<Remedy> follow(Way way, const std::vector<SheetText>& sheets,
                             const ListReading& first, Doubts& told) {
    constexpr int most_rounds = 8;
    Doubts met = told;
    for (int round = 0; round < most_rounds; ++round) {
        const Doubts doubts = way.has_steps()
                                  ? attempt(sheets, first.entries.file, way.options).doubts
                                  : first.doubts;
        if (!doubts.any()) {
            told = std::move(met);
            return way.as_one();
        }
        met.tell_too(doubts);
        const std::vector<Remedies> open = doubts.remedies();
        for (const Remedies& remedies : open) way.take(remedies.front());
        if (!open.empty()) continue;
        if (doubts.any_unreadable()) break;
        way.take(remedy(
            way.has_steps() ? "read the rest as it is written" : "read the list as it is written",
            option::as_written));
    }
    return std::nullopt;
}

/// It offers the likeliest remedy for every doubt, each other remedy, and the literal reading.
DoubtError refusal(const std::vector<SheetText>& sheets, const ListOptions& options,
                   const ListReading& first) {
    Doubts told = first.doubts;
    Remedies choices;
    const auto offer = [&](const std::optional<Remedy>& opening) {
        try {
            Way way(options);
            if (opening) way.take(*opening);
            const std::optional<Remedy> choice = follow(std::move(way), sheets, first, told);
            const auto is_same = [&](const Remedy& other) { return is_same_way(other, *choice); };
            if (choice && !any_of(choices, is_same)) choices.push_back(*choice);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that way leads nowhere
        }
    };
    offer(std::nullopt);
    for (const Remedies& remedies : first.doubts.remedies()) {
        std::for_each(remedies.begin() + 1, remedies.end(), offer);
    }
    if (first.doubts.any_readable()) {
        offer(remedy("read the list as it is written", option::as_written));
    }
    return {told.message(first.entries.file), choices};
}

}  // namespace

ListReading::ListReading(const std::string& file, const ListOptions& given)
    : options(given), entries{.file = file}, doubts(given), exclusions({}) {
    std::sort(options.skip_lines.begin(), options.skip_lines.end());
    options.attributes.insert(options.attributes.end(), given.never.begin(), given.never.end());
    if (given.pots) options.attributes.push_back(*given.pots);
    if (given.tickets) options.attributes.push_back(*given.tickets);
    Names names;
    for (const std::string& line : given.exclude) {
        const bool is_ticket = given.tickets && kind_of(line) == CellKind::figure;
        (is_ticket ? excluded_tickets : names).push_back(line);
    }
    exclusions = Exclusions(names);
}

std::optional<std::size_t> ListReading::entry_on(std::uint64_t line) const {
    const auto found = std::lower_bound(entries.lines.begin(), entries.lines.end(), line);
    if (found == entries.lines.end() || *found != line) return std::nullopt;
    return found - entries.lines.begin();
}

bool ListReading::hides(const SheetText& sheet, std::uint64_t line, std::string_view name) {
    if (!std::binary_search(sheet.hidden_lines.begin(), sheet.hidden_lines.end(), line)) {
        return false;
    }
    if (options.visible || name.empty()) return true;
    doubts.add(line, in_quotes(name) + " is in a hidden row",
               {remedy("keep to the visible rows", option::visible)});
    return !options.as_written;
}

void ListReading::doubt_format(const SheetText::Formatted* cell) {
    if (cell == nullptr || cell->unshown_format.empty()) return;
    doubts.add(cell->place.line,
               fmt::format("{} cannot be shown as its number format {} would show it",
                           in_quotes(cell->stored), in_quotes(cell->unshown_format)));
}

ListOptions with_choice(ListOptions options, const DoubtError::Choice& choice) {
    for (const auto& [name, value] : choice.settings) {
        if (name == option::column.name) options.columns.push_back(value);
        if (name == option::no_header.name) options.no_header = true;
        if (name == option::duplicates.name) {
            options.duplicates = option::duplicates.parse(value, name);
        }
        if (name == option::where.name) options.where.push_back(value);
        if (name == option::table.name) options.table = option::table.parse(value, name);
        if (name == option::sheet.name) options.sheet = value;
        if (name == option::as_written.name) options.as_written = true;
        if (name == option::visible.name) options.visible = true;
        if (name == option::decimal.name) options.decimal = option::decimal.parse(value, name);
        if (name != option::skip_lines.name) continue;
        const Lines lines = parse_lines(value);
        options.skip_lines.insert(options.skip_lines.end(), lines.begin(), lines.end());
    }
    return options;
}

List read_list(Input list, const ListOptions& options) {
    Names warnings;
    TextReader text(keeping_warnings(std::move(list), warnings));
    const std::vector<SheetText> sheets = read_sheets(text);
    ListReading reading = attempt(sheets, text.name(), options);
    if (reading.doubts.any()) {
        reading.entries = {.file = text.name()};  // to make room for further readings
        throw refusal(sheets, options, reading);
    }
    for (const std::string& warning : reading.warnings) text.warn(0, warning);
    reading.entries.warnings = std::move(warnings);
    if (options.tickets) {
        if (reading.entries.numbers.size() == 0) refuse_empty_list(text.name());
        reading.entries.names = {};  // they are the holders
        reading.entries.lines = {};
    }
    return std::move(reading.entries);
}

List read_list(const std::string& bytes, const std::string& name, const ListOptions& options,
               const std::string& encoding) {
    Input list(name, bytes);
    list.encoding = encoding;
    return read_list(std::move(list), options);
}

}  // namespace coinwise::draw
