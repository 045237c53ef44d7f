// The readers of <coinwise/weigh_files.hpp> that judge nothing.
#include "coinwise/weigh_files.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/text_file.hpp"

namespace coinwise::weigh {
namespace {

Setup adopted(Setup setup, Contents& contents) {
    contents.puzzle = setup.puzzle;
    contents.names = setup.notation.names();
    return setup;
}

}  // namespace

std::string to_string(const Weighing& weighing, const Names& names) {
    return Notation(names).text(weighing);
}

Weighing parse_weighing(std::string_view text, const Puzzle& puzzle, const Names& names) {
    return read_weighing(make_setup(puzzle, names), text);
}

Contents puzzle_from(const Settings& settings, const Opener& open) {
    Setup setup = make_setup(options_from(settings, open));
    return {std::move(setup.puzzle), setup.notation.names()};
}

Settings read_settings(Input input) {
    TextReader text(std::move(input));
    const PuzzleOptions options =
        looks_like_json(text) ? JsonFile(text).options() : TextFile(text).options();
    Settings settings;
    for (const auto& [name, value] : options.values) settings.emplace(name, value.text);
    return settings;
}

Contents read_puzzle(Input input, const ReadOptions& options) {
    Contents contents;
    TextReader text(keeping_warnings(std::move(input), contents.warnings));
    const SetupMaker make(options);
    if (looks_like_json(text)) {
        adopted(make(JsonFile(text).options()), contents);
        return contents;
    }
    TextFile file(text);
    if (file.is_part() && (options.puzzle || !options.settings.empty())) {
        throw Error("a part fixes its own puzzle; leave out the puzzle options");
    }
    const Setup setup = adopted(make(file.options()), contents);
    contents.part = file.part(setup);
    file.require_strategy_or_end(setup);
    return contents;
}

Contents read_log(Input input, const ReadOptions& options) {
    Contents contents;
    TextReader text(keeping_warnings(std::move(input), contents.warnings));
    TextFile file(text);
    file.read_log(adopted(SetupMaker(options)(file.options()), contents), contents);
    return contents;
}

Contents read_log(Input input, const std::optional<Puzzle>& puzzle, const Names& names) {
    return read_log(std::move(input), ReadOptions{puzzle, names});
}

}  // namespace coinwise::weigh
