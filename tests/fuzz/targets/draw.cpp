// Lists, earlier results, rules, receipts and procedures.
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "coinwise/draw_list.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/explain/explain.hpp"
#include "draw/formats/results.hpp"
#include "fuzz/targets/targets.hpp"

namespace coinwise::fuzz {
namespace {

void expect_true_receipt(const draw::Receipt& receipt) {
    receipt.html();
    const std::string saved = receipt.json();
    std::string fault;
    try {
        draw::Receipt::read(saved);
    } catch (const Error& error) {
        fault = error.what();
    }
    expect(fault.empty(), "a saved receipt verifies: " + fault);
}

void draw_by_flips(draw::Event event) {
    std::string flips;
    for (int i = 0; i < 200; ++i) flips += i * i / 7 % 2 == 0 ? 'T' : 'H';
    const draw::Receipt receipt = draw::CheckedEvent(std::move(event)).draw({.flips = flips});
    show(draw_explanation(receipt));
    if (receipt.needs_more() == 0) expect_true_receipt(receipt);
}

std::optional<std::string> unless_empty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(std::string(text));
}

draw::ListOptions list_options_in(std::string_view words) {
    const auto items = [&] {
        const auto pieces = split(take_until('|', words), "+");
        return std::vector<std::string>(pieces.begin(), pieces.end());
    };
    draw::ListOptions options{.columns = items(), .weights = unless_empty(take_until('|', words))};
    const std::string_view rules = take_until('|', words);
    options.no_header = rules.starts_with("no-header");
    options.as_written = rules.find("as-written") != std::string_view::npos;
    if (rules.ends_with("keep")) options.duplicates = draw::Duplicates::keep;
    if (rules.ends_with("merge")) options.duplicates = draw::Duplicates::merge;
    options.where = items();
    options.exclude = items();
    for (const std::string& line : items()) {
        options.skip_lines.push_back(to_count(line).value_or(1));
    }
    options.table = to_count(take_until('|', words));
    options.tickets = unless_empty(take_until('|', words));
    options.never = items();
    options.pots = unless_empty(words);
    return options;
}

template <class Work>
auto unless_refused(Work work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A long number can ask for a draw or a check that is within the limits, but takes seconds.
bool asks_too_much(std::string_view input, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        const std::size_t first = input.find_first_of("123456789", input.find(word));
        if (first == std::string::npos) continue;
        const std::size_t digits = input.find_first_not_of("0123456789", first) - first;
        if (digits >= 4 && digits <= 8) return true;
    }
    return false;
}

}  // namespace

// The first line is "NAME|COLUMN+COLUMN|WEIGHTS|WORDS|WHERE|EXCLUDED|SKIPPED|TABLE", and may go on
// with "|TICKETS|NEVER|POTS". The words may be no-header, as-written, keep or merge.
void list(std::string_view input) {
    std::string_view words = take_until('\n', input);
    const std::string name(take_until('|', words));
    const draw::ListOptions options = list_options_in(words);
    const auto file = [&] { return Input(name, std::string(input)); };
    const auto preview = unless_refused([&] { return preview_list(file(), options); });
    draw::List entries = read_list(file(), options);
    expect(preview && (options.tickets || preview->entry_count == entries.names.size()),
           "the preview has the same entries");

    draw_by_flips({.list = {.names = std::move(entries.names), .numbers = entries.numbers}});
}

void earlier(std::string_view input) {
    const draw::EarlierResult result = draw::read_result(input);
    draw_by_flips({.verb = result.is_match ? draw::DrawVerb::match : draw::DrawVerb::groups,
                   .count = 3,
                   .list = {.names = {"Ann", "Bo", "Cy", "Di", "Ed", "=Flo"}},
                   .avoid = {result}});
}

// The first line is the number of groups, or anything else for a match.
void rules(std::string_view input) {
    const std::optional<std::uint64_t> groups = to_count(take_until('\n', input));
    draw_by_flips({.verb = groups ? draw::DrawVerb::groups : draw::DrawVerb::match,
                   .count = groups.value_or(0),
                   .list = {.names = {"Ann", "Bo", "Cy", "Di", "Ed", "A | B", "Zoë"}},
                   .rules = std::string(input)});
}

void receipt(std::string_view input) {
    if (asks_too_much(input, {"count", "times", "reserves", "last"})) return;
    const draw::Verified verified = draw::verify(input);
    show(verification_explanation(verified));
    show(verification_json(verified));
    if (verified.receipt) expect_true_receipt(*verified.receipt);
}

void procedure(std::string_view input) {
    const draw::by_hand::Procedure read = draw::by_hand::read_procedure(input);
    if (read.n > 14 && (read.k > 1 || read.n > 1000)) return;
    const draw::ProcedureCheck report = draw::check_procedure(input, true);
    show(*report.document);
    if (!report.fair) return;

    std::vector<std::uint32_t> throws;
    for (const char byte : input) throws.push_back(static_cast<std::uint8_t>(byte) % read.sides());
    const draw::by_hand::Trail progress = follow(read, throws);
    show(draw::by_hand::procedure_story(read, progress));
}

}  // namespace coinwise::fuzz
