#include "weigh/formats/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// A row whose value is `text`. Errors call it `what`.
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
    } else if constexpr (std::is_same_v<Value, std::optional<std::uint64_t>>) {
        value = lower_case(text) == "none" ? Value() : row.parse(text, what);
    } else {
        value = static_cast<Value>(row.parse(text, what));
    }
}

template <class Row>
void read_row(const Row& row, const Sourced& value, Puzzle& puzzle) {
    const std::string plain = plain_punctuation(value.text);
    if (value.file.empty() && value.line == 0) {
        blaming(row.name, [&] { read_row(row, trim(plain), subject(row), puzzle); });
    } else {
        value.locating(
            [&] { read_row(row, trim(plain), row.noun.empty() ? row.name : row.noun, puzzle); });
    }
}

template <class Row>
Json row_value(const Row& row, const Puzzle& puzzle) {
    const auto& value = puzzle.*Row::member;
    if constexpr (std::is_base_of_v<RangeOption, Row>) {
        const std::uint64_t most = puzzle.most_fakes.value_or(value);
        return most == value ? std::to_string(most) : fmt::format("{}..{}", value, most);
    } else if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(value)>>) {
        return row.word(value);
    } else {
        return value;
    }
}

/// A value as the command line would have given it.
std::string option_text(const JsonField& field) {
    const Json::Value& value = field.json().value();
    if (std::holds_alternative<std::nullptr_t>(value)) return "none";
    if (std::holds_alternative<std::string>(value)) return field.text();
    if (std::holds_alternative<bool>(value)) return field.truth() ? "yes" : "no";
    if (!std::holds_alternative<Json::Array>(value)) {
        return std::to_string(field.count(0, UINT64_MAX));
    }
    std::vector<std::string> words;
    for (const JsonField& item : field.items()) words.push_back(item.text());
    return join(words, " ");
}

template <class Row>
std::string row_text(const Row& row, const Puzzle& puzzle) {
    return option_text({row_value(row, puzzle), ""});
}

Notation named_notation(const PuzzleOptions& options) {
    const auto found = options.values.find(option::names.name);
    if (found == options.values.end()) return {};
    const auto read = [&] {
        const std::string plain = plain_punctuation(found->second.text);
        const auto words = split(plain, " \t\n,;");
        if (words.empty()) throw Error("there are no names; list them, as in \"A B C\"");
        return Notation({words.begin(), words.end()});
    };
    return found->second.line == 0 && found->second.file.empty() ? blaming(option::names.name, read)
                                                                 : found->second.locating(read);
}

/// The names may cover the spare coins too.
bool names_fit(const Notation& notation, const Puzzle& puzzle) {
    const std::uint64_t named = notation.names().size();
    return named == 0 || (named >= puzzle.coins && named <= puzzle.coins + puzzle.spare);
}

void settle_count(Setup& setup) {
    const std::uint64_t named = setup.notation.names().size();
    Puzzle& puzzle = setup.puzzle;
    if (puzzle.coins == 0) puzzle.coins = named;
    if (puzzle.coins == 0) {
        throw Error(fmt::format("the number of coins is missing; give it, as in {}, or give {}",
                                mention(option::coins, "9"), mention(option::names)));
    }
    if (!names_fit(setup.notation, puzzle)) {
        throw Error(fmt::format("there are {} for {}; give one name for each coin",
                                counted(named, "name"), counted(puzzle.coins, "coin")));
    }
}

std::string_view label_of(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon == std::string_view::npos ? "" : trim(line.substr(colon + 1));
}

ListedCase listed_case(std::string_view line, const Notation& notation, const Setup& setup,
                       Direction unsigned_means) {
    std::string fakes = plain_punctuation(line.substr(0, line.find(':')));
    if (notation.names().empty()) fakes = without_thousands(fakes, setup.puzzle.coins);
    ListedCase listed{notation.fakes(trim(fakes)), std::string(label_of(line))};
    for (Fake& fake : listed.fakes) {
        if (fake.direction == Direction::unknown) fake.direction = unsigned_means;
        if (fake.direction == Direction::unknown) {
            throw Error(
                fmt::format("coin {0} has no sign; write {0}+ if it is heavy or {0}- if light",
                            notation.text(fake.coin)));
        }
        if (fake.coin == 0 || fake.coin > setup.puzzle.coins) {
            throw Error(fmt::format("coin {} is not among the {}; mend it or give more coins",
                                    notation.text(fake.coin),
                                    counted(setup.puzzle.coins, "suspect")));
        }
    }
    // A strategy must be able to state the label and be read back.
    bool reads_as_weighing = true;
    try {
        setup.notation.weighing(listed.label);
    } catch (const Error&) {
        reads_as_weighing = false;
    }
    if (reads_as_weighing || lower_case(listed.label) == "impossible" ||
        listed.label.find_first_of("#\n\r") != std::string::npos) {
        throw Error(in_quotes(listed.label) + " has a meaning in a strategy; choose another label");
    }
    return listed;
}

/// The list replaces these options, so they may stand beside it only where they agree with it.
void require_agreement(const PuzzleOptions& options, const Puzzle& puzzle, const Case& fakes) {
    const auto require = [&](bool holds, const auto& row, std::string_view because) {
        if (holds || !options.values.contains(row.name)) return;
        throw Error(fmt::format("{} does not go with the listed cases, since {}; leave one out",
                                mention(row, row_text(row, puzzle)), because));
    };
    const auto light =
        static_cast<std::size_t>(std::count_if(fakes.begin(), fakes.end(), [](Fake fake) {
            return fake.direction == Direction::lighter;
        }));
    require(
        fakes.size() >= puzzle.fakes && fakes.size() <= puzzle.most_fakes.value_or(puzzle.fakes),
        option::fakes, "this one has another number of fakes");
    require(allows_signs(puzzle.direction, fakes.size() - light, light), option::direction,
            "this one has other signs");
    require(puzzle.goal == Goal::both, option::goal, "their labels say what must be named");
}

std::vector<ListedCase> listed_cases(const PuzzleOptions& options, const Setup& setup) {
    const Notation notation(options.cases_by_number ? Names() : setup.notation.names());
    const bool is_implied = options.values.contains(option::direction.name) ||
                            !instrument_of(setup.puzzle.scale).tells_direction;
    const Direction unsigned_means =
        is_implied ? std::min(setup.puzzle.direction, Direction::unknown) : Direction::unknown;
    std::vector<ListedCase> cases;
    std::map<std::string, std::uint64_t> lines;
    for (const Sourced& line : options.cases) {
        line.locating([&] {
            ListedCase listed = listed_case(line.text, notation, setup, unsigned_means);
            require_agreement(options, setup.puzzle, listed.fakes);
            const auto [first, is_new] =
                lines.emplace(to_string(listed.fakes) + ":" + listed.label, line.line);
            if (!is_new) {
                throw Error(fmt::format(
                    "the case {} is listed twice{}; keep one", notation.text(listed.fakes),
                    line.line > 0 ? fmt::format(", first on line {}", first->second) : ""));
            }
            cases.push_back(std::move(listed));
        });
    }
    return cases;
}

/// Labels that are one but for capitals, spaces or a full stop would be taken for two answers.
/// Those of a letter or two, such as "Aa" and "AA", are meant to differ.
void refuse_near_labels(const std::vector<Sourced>& cases) {
    std::map<std::string, std::string_view> spellings;
    for (const Sourced& line : cases) {
        const std::string_view label = label_of(line.text);
        const std::string plain = lower_case(plain_punctuation(label));
        const auto words =
            split(std::string_view(plain).substr(0, plain.find_last_not_of('.') + 1));
        const std::string key = join({words.begin(), words.end()}, " ");
        const std::string_view first = spellings.emplace(key, label).first->second;
        if (first == label || key.size() <= 2) continue;
        fail_at(line.file, line.line,
                fmt::format("the labels {} and {} would be two answers; spell them alike, or set "
                            "them further apart",
                            in_quotes(first), in_quotes(label)));
    }
}

bool has_same_cases(const PuzzleOptions& stated, const Setup& setup) {
    const auto sorted = [](const std::vector<ListedCase>& cases) {
        std::vector<std::string> lines;
        lines.reserve(cases.size());
        for (const ListedCase& one : cases) lines.push_back(to_string(one.fakes) + ":" + one.label);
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
    setup.notation.suit(setup.puzzle);
    return setup;
}

Setup setup_of(const Contents& contents) {
    Setup setup{contents.puzzle, Notation(contents.names)};
    setup.notation.suit(setup.puzzle);
    return setup;
}

void PuzzleOptions::override_with(const PuzzleOptions& stronger) {
    option::for_each_row([&](const auto& row) {
        if (row.yields_to_cases && !stronger.cases.empty()) values.erase(std::string(row.name));
    });
    if (stronger.values.contains(option::fakes.name) ||
        stronger.values.contains(option::goal.name)) {
        cases.clear();
    }
    for (const auto& [name, value] : stronger.values) values.insert_or_assign(name, value);
    if (stronger.cases.empty()) return;
    cases = stronger.cases;
    cases_by_number = stronger.cases_by_number;
}

void PuzzleOptions::open_cases(const Opener& open) {
    const auto named = values.find(option::cases.name);
    if (named == values.end()) return;
    TextReader text(named->second.locating([&] {
        if (!cases.empty()) throw Error("cases are listed here and in a file too; keep one list");
        if (!open) throw Error("a file of cases cannot be opened here; give them as case: lines");
        return open(named->second.text);
    }));
    values.erase(named);
    cases_by_number = false;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const std::string_view raw = uncommented(*line, lines);
        if (trim(raw).empty()) continue;
        if (raw.find(':') != std::string_view::npos) refuse_hash_in_word(*line, lines);
        add_case({std::string(trim(raw)), text.name(), lines.number(), option::cases.name},
                 line->substr(raw.size()));
    }
    if (cases.empty()) fail_at(text.name(), 0, "it lists no case; write one a line, as in 3+");
    refuse_near_labels(cases);
}

void PuzzleOptions::add_case(Sourced listed, std::string_view comment) {
    listed.locating([&] {
        require_within(cases.size() + 1, limits::listed_cases, "listed cases");
        if (listed.text.find(':') == std::string::npos) return;
        // "#a", "# a" and "# 12" are tags, and "# a remark" is none.
        const std::string_view words = trim(comment.substr(comment.empty() ? 0 : 1));
        const bool is_tag = !words.empty() && (words.data() == comment.data() + 1 ||
                                               words.size() == 1 || is_digits(words));
        const std::string tail = is_tag ? " " + std::string(trim(comment)) : "";
        const std::string label(label_of(listed.text));
        const std::string& first =
            label_tails.emplace(label, label.empty() ? "" : tail).first->second;
        if (first == tail) return;
        throw Error(fmt::format(
            "{} and {} read as one label, since # starts a comment; leave it out of a label, or "
            "put a space and some words after it",
            in_quotes(trim(label + first)), in_quotes(trim(label + tail))));
    });
    cases.push_back(std::move(listed));
}

PuzzleOptions options_from(const Settings& settings, const Opener& open) {
    PuzzleOptions options;
    for (const auto& [name, text] : settings) {
        if (!is_puzzle_option(name)) {
            throw Error(in_quotes(name) + " is not a puzzle option; remove it");
        }
        options.values.emplace(name, Sourced{text});
    }
    blaming(option::cases.name, [&] { options.open_cases(open); });
    return options;
}

Setup make_setup(const PuzzleOptions& options) {
    Setup setup;
    option::for_each_row([&](const auto& row) {
        const auto found = options.values.find(row.name);
        if (found != options.values.end()) read_row(row, found->second, setup.puzzle);
    });
    setup.notation = named_notation(options);
    if (options.doubt && setup.puzzle.coins == 0 && setup.notation.names().empty()) {
        fail_at(options.doubt->file, options.doubt->line, options.doubt->text);
    }
    settle_count(setup);
    setup.puzzle.cases = listed_cases(options, setup);
    validate(setup.puzzle);
    setup.notation.suit(setup.puzzle);
    return setup;
}

SetupMaker::SetupMaker(const ReadOptions& options)
    : options_(options), asked_(options_from(options.settings, options.open)) {
    if (options.puzzle && !options.settings.empty()) {
        throw Error("a puzzle and settings do not go together; keep one");
    }
}

bool SetupMaker::has_own() const {
    return options_.puzzle || asked_.values.contains(option::coins.name) ||
           asked_.values.contains(option::names.name);
}

Setup SetupMaker::own(const PuzzleOptions& in_text) const {
    Setup setup =
        options_.puzzle ? make_setup(*options_.puzzle, options_.names) : make_setup(asked_);
    if (!setup.notation.names().empty()) return setup;
    if (Notation named = named_notation(in_text); names_fit(named, setup.puzzle)) {
        named.suit(setup.puzzle);
        setup.notation = std::move(named);
    }
    return setup;
}

Setup SetupMaker::operator()(PuzzleOptions in_text) const {
    if (options_.puzzle) return own();
    const auto named = in_text.values.find(option::cases.name);
    if (named != in_text.values.end() && asked_.cases.empty()) {
        const Opener open = beside(named->second.file, options_.open);
        blaming(option::cases.name, [&] { in_text.open_cases(open); });
    }
    in_text.override_with(asked_);
    return make_setup(in_text);
}

std::vector<std::string> departures(const PuzzleOptions& stated, const Setup& setup) {
    std::vector<std::string> lines;
    option::for_each_row([&](const auto& row) {
        const auto found = stated.values.find(row.name);
        const auto agrees = [&] {
            Puzzle as_stated;
            read_row(row, found->second, as_stated);
            return row_text(row, as_stated) == row_text(row, setup.puzzle);
        };
        if (found == stated.values.end() || plainly(agrees)) return;
        lines.push_back(fmt::format("{}: {}", row.name, found->second.text));
    });
    if (stated.values.contains(option::cases.name) ||
        (!stated.cases.empty() && !plainly([&] { return has_same_cases(stated, setup); }))) {
        lines.emplace_back("cases of its own");
    }
    return lines;
}

bool is_puzzle_option(std::string_view name) {
    return std::any_of(option::of_puzzle.begin(), option::of_puzzle.end(),
                       [&](const Option& known) { return known.name == name; });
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
        if (row.yields_to_cases && !puzzle.cases.empty()) return;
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
        lines += fmt::format("case: {}{}{}\n", setup.notation.text(listed.fakes),
                             listed.label.empty() ? "" : ": ", listed.label);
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
        if (row.yields_to_cases && !puzzle.cases.empty()) return;
        json.set(replace_all(std::string(row.name), "-", "_"), row_value(row, puzzle));
    });
    if (!setup.notation.names().empty()) json.set(option::names.name, setup.notation.names());
    Json::Array cases;
    for (const ListedCase& listed : puzzle.cases) {
        cases.push_back(Json::object({{"case", to_string(listed.fakes)}}));
        if (!listed.label.empty()) cases.back().set("label", listed.label);
    }
    if (!cases.empty()) json.set(option::cases.name, std::move(cases));
    return json;
}

PuzzleOptions options_from(const JsonField& puzzle, const std::string& file) {
    PuzzleOptions options{.cases_by_number = true};
    for (const JsonField& member : puzzle.members()) {
        const std::string name = replace_all(std::string(member.key()), "_", "-");
        if (!is_puzzle_option(name)) member.fail("is not a puzzle option; remove it");
        if (!puzzle.find(member.key())) continue;  // it is null
        if (name == option::cases.name) {
            for (const JsonField& listed : member.items()) {
                const auto label = listed.find("label");
                options.cases.push_back(
                    {listed["case"].text() + ":" + (label ? label->text() : ""), file});
            }
        } else if (!options.values.emplace(name, Sourced{option_text(member), file}).second) {
            member.fail("is given twice; keep one");
        }
    }
    return options;
}

std::string objection_to(const Setup& setup, const Weighing& weighing) {
    const Puzzle& puzzle = setup.puzzle;
    const auto found = illegality(puzzle, weighing);
    if (!found) return "";
    const std::string coin = setup.notation.text(found->coin);
    switch (found->kind) {
        case Illegality::Kind::no_such_coin:
            return fmt::format("there is no coin {}; the coins are {} to {}", coin,
                               setup.notation.text(Coin{1}),
                               setup.notation.text(puzzle.coins + puzzle.spare));
        case Illegality::Kind::second_pan: return "this scale has only one pan";
        case Illegality::Kind::coin_twice:
            if (puzzle.bag_size > 1) {
                return fmt::format("bag {} has only {}", coin, counted(puzzle.bag_size, "coin"));
            }
            return fmt::format("coin {} is on the scale twice; a coin can be in one place only",
                               coin);
        case Illegality::Kind::over_capacity:
            return fmt::format("{} pan has {}, and holds only {}",
                               has_two_pans(puzzle) ? "each" : "the",
                               counted(size_of(weighing.left), "coin"), *puzzle.pan_capacity);
        case Illegality::Kind::unequal_pans: break;
    }
    return fmt::format(
        "the pans are unequal, {} against {}, so the result depends on how much a fake "
        "is off, which nobody knows; put equally many on each",
        counted(size_of(weighing.left), "coin"), with_commas(size_of(weighing.right)));
}

void require_legal(const Setup& setup, const Weighing& weighing) {
    if (const std::string objection = objection_to(setup, weighing); !objection.empty()) {
        throw Error(objection);
    }
}

Weighing read_weighing(const Setup& setup, std::string_view text) {
    const Weighing weighing = setup.notation.weighing(plain_punctuation(text));
    require_legal(setup, weighing);
    return tidied(weighing);
}

}  // namespace coinwise::weigh
