#include "weigh/formats/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// Errors call the value `what`.
template <class Row>
void read_row(const Row& row, std::string_view text, std::string_view what, Puzzle& puzzle) {
    auto& value = puzzle.*Row::member;
    using Value = std::remove_reference_t<decltype(value)>;
    if constexpr (std::is_same_v<Value, bool>) {
        value = which_word("yes no true false", text, what) % 2 == 0;
    } else if constexpr (std::is_base_of_v<RangeOption, Row>) {
        const CountRange range = row.parse(text, what);
        value = range.first;
        puzzle.most_fakes = range.last > range.first ? std::optional(range.last) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, std::vector<Weight>>) {
        value = read_weights(text);
    } else if constexpr (std::is_same_v<Value, std::optional<std::uint64_t>>) {
        value = lower_case(text) == "none" ? Value() : row.parse(text, what);
    } else {
        value = static_cast<Value>(row.parse(text, what));
    }
}

template <class Row>
void read_row(const Row& row, const Sourced& value, Puzzle& puzzle) {
    const std::string what =
        value.blamed.empty() && row.noun.empty() ? std::string(row.name) : subject(row);
    value.locating([&] { read_row(row, trim(plain_punctuation(value.text)), what, puzzle); });
}

template <class Row>
Json row_value(const Row& row, const Puzzle& puzzle) {
    const auto& value = puzzle.*Row::member;
    if constexpr (std::is_base_of_v<RangeOption, Row>) {
        const std::uint64_t most = puzzle.most_fakes.value_or(value);
        return most == value ? std::to_string(most) : fmt::format("{}..{}", value, most);
    } else if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(value)>>) {
        return row.word(value);
    } else if constexpr (std::is_same_v<decltype(value), const std::vector<Weight>&>) {
        return mapped(value, [](Weight weight) { return Json::exact(to_string(weight)); });
    } else {
        return value;
    }
}

/// A value as the command line would have given it.
std::string option_text(const JsonField& field) {
    const Json& value = field.json();
    if (value.holds<std::nullptr_t>()) return "none";
    if (value.holds<std::string>()) return field.text();
    if (value.holds<bool>()) return field.truth() ? "yes" : "no";
    if (value.holds<Json::Array>()) return join(mapped(field.items(), &JsonField::text), " ");
    return std::to_string(field.count(0, UINT64_MAX));
}

template <class Row>
std::string row_text(const Row& row, const Puzzle& puzzle) {
    return option_text({row_value(row, puzzle), ""});
}

/// Whether a file says anything of that row.
template <class Row>
bool is_stated(const Row& row, const Puzzle& puzzle) {
    return !row.yields_to(!puzzle.cases.empty(), !puzzle.weights.empty()) &&
           (row.name != option::weights.name || !puzzle.weights.empty());
}

/// As a line of a list has it.
std::string listed_text(const Notation& notation, const Case& fakes) {
    return (has_weights(fakes) ? "weights " : "") + notation.text(fakes);
}

std::optional<Case> claim_in(const PuzzleOptions& options, const Setup& setup) {
    const Sourced* stated = options.find(option::claim);
    if (stated == nullptr) return std::nullopt;
    const Notation notation(stated->is_by_number ? Names() : setup.notation.names(), setup.puzzle);
    return stated->locating([&] {
        Case claim = read_case(setup.puzzle, notation, stated->text);
        require_case(setup.puzzle, claim, option::claim);
        return claim;
    });
}

Notation named_notation(const PuzzleOptions& options) {
    const Sourced* stated = options.find(option::names);
    if (stated == nullptr) return {};
    return stated->locating([&] {
        const std::string plain = plain_punctuation(stated->text);
        const auto words = split(plain, " \t\n,;");
        if (words.empty()) throw Error("there are no names; list them, as in \"A B C\"");
        return Notation({words.begin(), words.end()});
    });
}

/// The names may cover the spare coins too.
bool names_fit(const Notation& notation, const Puzzle& puzzle) {
    const std::uint64_t named = notation.names().size();
    return named == 0 || (named >= puzzle.coins && named <= puzzle.coins + puzzle.spare);
}

void settle_count(Setup& setup) {
    const std::uint64_t named = setup.notation.names().size();
    Puzzle& puzzle = setup.puzzle;
    if (puzzle.coins == 0) puzzle.coins = puzzle.weights.empty() ? named : puzzle.weights.size();
    if (puzzle.coins == 0) {
        throw Error(fmt::format("the number of coins is missing; give it, as in {}, or give {}",
                                mention(option::coins, "9"), mention(option::names)));
    }
    if (!names_fit(setup.notation, puzzle)) {
        throw Error(fmt::format("there {} {} for {}; give one name for each coin",
                                named == 1 ? "is" : "are", counted(named, "name"),
                                counted(puzzle.coins, "coin")));
    }
}

bool has_same_cases(const PuzzleOptions& stated, const Setup& setup) {
    const auto sorted = [](const std::vector<ListedCase>& cases) {
        auto lines = mapped(
            cases, [](const ListedCase& one) { return to_string(one.fakes) + ":" + one.label; });
        std::sort(lines.begin(), lines.end());
        return lines;
    };
    return sorted(listed_cases(stated, setup)) == sorted(setup.puzzle.cases);
}

/// False too if `holds` throws Error, as it does for what a pupil's file states unclearly.
template <class Test>
bool plainly(Test holds) {
    try {
        return holds();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Setup make_setup(Puzzle puzzle, Names names) {
    Setup setup{std::move(puzzle), Notation(std::move(names))};
    validate(setup.puzzle);
    settle_count(setup);
    return setup_of({std::move(setup.puzzle), setup.notation.names()});
}

Setup setup_of(const Contents& contents) {
    return {contents.puzzle, Notation(contents.names, contents.puzzle)};
}

const Sourced* PuzzleOptions::find(const Option& option) const {
    const auto found = values.find(option.name);
    return found == values.end() ? nullptr : &found->second;
}

void PuzzleOptions::override_with(const PuzzleOptions& stronger) {
    option::for_each_row([&](const auto& row) {
        if (row.yields_to(!stronger.cases.empty(), stronger.has(option::weights))) {
            values.erase(std::string(row.name));
        }
    });
    if (stronger.has(option::fakes) || stronger.has(option::goal) ||
        stronger.has(option::weights)) {
        cases.clear();
    }
    for (const auto& [name, value] : stronger.values) values.insert_or_assign(name, value);
    if (!stronger.cases.empty()) cases = stronger.cases;
}

PuzzleOptions options_from(const Settings& settings, const Opener& open) {
    PuzzleOptions options;
    for (const auto& [name, text] : settings) {
        const Option* known = puzzle_option(name);
        if (known == nullptr) throw Error(in_quotes(name) + " is not a puzzle option; remove it");
        options.values.emplace(name, Sourced{.text = text, .blamed = known->name});
    }
    options.open_cases(open);
    return options;
}

Setup make_setup(const PuzzleOptions& options) {
    Setup setup;
    option::for_each_row([&](const auto& row) {
        if (!options.has(row)) return;
        read_row(row, *options.find(row), setup.puzzle);
        // The model refuses the same, but cannot tell a default that was stated from one that was
        // not.
        refuse_together(row.yields_to(false, options.has(option::weights)), mention(row),
                        mention(option::weights), "no coin is a fake");
    });
    if (options.has(option::weights) && !options.has(option::goal)) setup.puzzle.goal = Goal::sort;
    setup.notation = named_notation(options);
    if (options.doubt && !options.sets_count()) {
        fail_at(options.doubt->file, options.doubt->line, options.doubt->text);
    }
    settle_count(setup);
    setup.puzzle.cases = listed_cases(options, setup);
    validate(setup.puzzle);
    setup.puzzle.claim = claim_in(options, setup);
    if (setup.puzzle.claim) validate(setup.puzzle);
    return setup_of({std::move(setup.puzzle), setup.notation.names()});
}

SetupMaker::SetupMaker(const ReadOptions& options)
    : options_(options), asked_(options_from(options.settings, options.open)) {
    if (options.puzzle && !options.settings.empty()) {
        throw Error("a puzzle and settings do not go together; keep one");
    }
}

bool SetupMaker::has_own() const {
    return options_.puzzle || asked_.sets_count();
}

Setup SetupMaker::own(const PuzzleOptions& in_text) const {
    Setup setup =
        options_.puzzle ? make_setup(*options_.puzzle, options_.names) : make_setup(asked_);
    if (!setup.notation.names().empty()) return setup;
    const Notation named = named_notation(in_text);
    return names_fit(named, setup.puzzle) ? setup_of({setup.puzzle, named.names()}) : setup;
}

Setup SetupMaker::operator()(PuzzleOptions in_text) const {
    if (options_.puzzle) return own();
    if (const Sourced* named = in_text.find(option::cases);
        named != nullptr && asked_.cases.empty()) {
        in_text.open_cases(beside(named->file, options_.open));
    }
    in_text.override_with(asked_);
    return make_setup(in_text);
}

std::vector<std::string> departures(const PuzzleOptions& stated, const Setup& setup) {
    std::vector<std::string> lines;
    Puzzle in_order = setup.puzzle;
    std::sort(in_order.weights.begin(), in_order.weights.end());
    option::for_each_row([&](const auto& row) {
        const Sourced* found = stated.find(row);
        const auto agrees = [&] {
            Puzzle as_stated;
            read_row(row, *found, as_stated);
            std::sort(as_stated.weights.begin(), as_stated.weights.end());
            return row_text(row, as_stated) == row_text(row, in_order);
        };
        if (found == nullptr || plainly(agrees)) return;
        lines.push_back(fmt::format("{}: {}", row.name, found->text));
    });
    if (stated.has(option::claim) &&
        !plainly([&] { return claim_in(stated, setup) == setup.puzzle.claim; })) {
        lines.emplace_back("a claim of its own");
    }
    if (stated.has(option::cases) ||
        (!stated.cases.empty() && !plainly([&] { return has_same_cases(stated, setup); }))) {
        lines.emplace_back("cases of its own");
    }
    return lines;
}

const Option* puzzle_option(std::string_view name) {
    return first_where(option::of_puzzle, [&](const Option& known) { return known.name == name; });
}

Opener beside(const std::string& path, const Opener& open) {
    if (!open) return nullptr;
    return [folder = path.substr(0, path.rfind('/') + 1), open](const std::string& name) {
        return open(name.starts_with('/') ? name : folder + name);
    };
}

std::string_view uncommented(std::string_view line, const LineReader& lines) {
    const auto is_number_sign = [&](std::size_t at) {
        return at < line.size() - 1 && is_digit(line[at + 1]);
    };
    const std::string_view before = without_comment(line);
    if (before.size() < line.size() && is_number_sign(before.size()) &&
        (!trim(before).empty() || is_number_sign(line.find('#', before.size() + 1)))) {
        lines.fail(
            fmt::format("{} would be a comment; leave the # out of a number, or put a space after "
                        "the # of a comment",
                        in_quotes(line.substr(before.size()))));
    }
    return before;
}

void refuse_hash_in_word(std::string_view line, const LineReader& lines) {
    const std::string_view before = without_comment(line);
    if (before.size() == line.size() || !before.ends_with(trim(before))) return;
    const std::string_view word = line.substr(before.find_last_of(" \t:") + 1);
    lines.fail(
        fmt::format("{} would be cut short, since # starts a comment; leave it out, or put a "
                    "space before a comment",
                    in_quotes(split(word).front())));
}

std::string option_lines(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    std::string lines;
    option::for_each_row([&](const auto& row) {
        if (!is_stated(row, puzzle)) return;
        // No reader takes it for granted that a fake is heavy.
        const bool needs_saying =
            row.name == option::direction.name && instrument_of(puzzle.scale).tells_direction;
        const std::string text = row_text(row, puzzle);
        if (needs_saying || text != row_text(row, {})) {
            lines += fmt::format("{}: {}\n", row.name, text);
        }
    });
    if (const Names& names = setup.notation.names(); !names.empty()) {
        lines += fmt::format("{}: {}\n", option::names.name, join(names, " "));
    }
    for (const ListedCase& listed : puzzle.cases) {
        lines += fmt::format("case: {}{}{}\n", listed_text(setup.notation, listed.fakes),
                             listed.label.empty() ? "" : ": ", listed.label);
    }
    if (puzzle.claim) {
        lines += fmt::format("{}: {}\n", option::claim.name, setup.notation.text(*puzzle.claim));
    }
    return lines;
}

std::string text_file_head(const Setup& setup) {
    return fmt::format("# coinwise strategy, format {}\n{}", strategy_format, option_lines(setup));
}

Json puzzle_json(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    Json json = Json::object({});
    option::for_each_row([&](const auto& row) {
        if (!is_stated(row, puzzle)) return;
        json.set(replace_all(std::string(row.name), "-", "_"), row_value(row, puzzle));
    });
    if (!setup.notation.names().empty()) json.set(option::names.name, setup.notation.names());
    Json::Array cases;
    for (const ListedCase& listed : puzzle.cases) {
        cases.push_back(Json::object({{"case", listed_text({}, listed.fakes)}}));
        if (!listed.label.empty()) cases.back().set("label", listed.label);
    }
    if (!cases.empty()) json.set(option::cases.name, std::move(cases));
    if (puzzle.claim) json.set(option::claim.name, to_string(*puzzle.claim));
    return json;
}

PuzzleOptions options_from(const JsonField& puzzle, const std::string& file) {
    PuzzleOptions options;
    const auto sourced = [&](std::string text) {
        return Sourced{.text = std::move(text), .file = file, .is_by_number = true};
    };
    for (const JsonField& member : puzzle.members()) {
        const std::string name = replace_all(std::string(member.key()), "_", "-");
        if (puzzle_option(name) == nullptr) member.fail("is not a puzzle option; remove it");
        if (!puzzle.find(member.key())) continue;  // it is null
        if (name == option::cases.name) {
            for (const JsonField& listed : member.items()) {
                const auto label = listed.find("label");
                options.cases.push_back(
                    sourced(listed["case"].text() + ":" + (label ? label->text() : "")));
            }
        } else if (!options.values.emplace(name, sourced(option_text(member))).second) {
            member.fail("is given twice; keep one");
        }
    }
    return options;
}

}  // namespace coinwise::weigh
