// Coins and moves.
#include <fmt/format.h>

#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "fuzz/targets/targets.hpp"
#include "game/formats/layout_reader.hpp"
#include "game/formats/moves.hpp"
#include "game/options.hpp"
#include "game/reports/review_report.hpp"
#include "game/reports/solution_report.hpp"

namespace coinwise::fuzz {
namespace {

std::string solved(std::span<const game::Layout> layouts, bool with_table = false) {
    const game::Question question{.best_game = true, .openings = true, .table = with_table};
    const std::vector<game::Analysis> analyses = analyse_all(layouts, question);
    show(solutions_document(layouts, question, analyses));
    return solutions_json(layouts, question, analyses).dump();
}

/// The choice whose word stands among `words` after the option's name, as in "layout=lines".
template <class Enum>
std::optional<Enum> choice_in(std::string_view words, const ChoiceOption<Enum>& option) {
    for (const std::string_view word : split(option.words)) {
        if (words.find(fmt::format("{}={}", option.name, word)) == std::string_view::npos) continue;
        return option.parse(word, option.name);
    }
    return std::nullopt;
}

}  // namespace

// The first line may say "ring", "table" and how to read, and moves may follow a form feed.
void coins(std::string_view input) {
    const std::string_view words = take_until('\n', input);
    const auto says = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    const game::ReadOptions options{choice_in(words, game::option::commas),
                                    choice_in(words, game::option::spaces),
                                    choice_in(words, game::option::layout)};

    const std::string_view row = take_until('\f', input);
    TextReader text = file_of(row);
    std::vector<game::Layout> layouts = read_layouts(text, options, row.size());
    if (says("pieces") && row.front() == ' ' && row.find('\0') == std::string::npos) {
        TextReader padded = file_of(across_pieces(row));
        const std::string whole = solved(layouts);
        try {
            expect(solved(read_layouts(padded, options)) == whole,
                   "the end of a piece changes nothing");
        } catch (const Error& error) {
            expect(false, std::string("the end of a piece is no fault: ") + error.what());
        }
    }
    game::Layout& layout = layouts.front();
    if (says("ring")) layout = ring_of(std::move(layout));
    solved(layouts, says("table"));

    TextReader moves = file_of(input);
    const game::Position played = read_moves(moves, layout);
    show(review_document(played, grade_moves(played)));
}

}  // namespace coinwise::fuzz
