// The library's answers as JSON, in words and as pictures.
#pragma once

#include <string>
#include <vector>

#include "coinwise/game.hpp"
#include "text/document.hpp"
#include "text/json.hpp"

namespace coinwise::game {

// Solutions, each with its game

Json solution_json(const Game& game, const SolveOptions& options, const Solution& solution);

/// One game in full: the result, then the reason. Several get a line each, and are shown in full
/// too if details were asked for.
Document solutions_document(const std::vector<Game>& games, const SolveOptions& options,
                            const std::vector<Solution>& solutions);

/// The same as a page, which shows a best game whatever the options.
std::string solutions_html(const std::vector<Game>& games, SolveOptions options,
                           const Document& postscript = {});

/// Each coin shaded for its taker, with the move that took it. The game must be finished.
Svg game_picture(const Game& game, const std::vector<std::size_t>& moves);

// Reviews and matches

Json review_json(const Review& review);
Document review_document(const Game& game, const Review& review);

/// Who plays whom, on what, and by which rules.
std::string introduction(const Match& match);

/// The totals so far and the coins that are left.
Document state_of_play(const Match& match);

/// "Take coin 1 (L) or coin 4 (R): ", and what else a person can type.
std::string move_prompt(const Match& match);
std::string instructions(const Match& match);

/// The latest move.
std::string announcement(const Match& match);
std::string hint_in_words(const Match& match);

/// "You win by 9.", for a finished match with a person in it; otherwise empty.
std::string farewell(const Match& match);

// Odds

Json odds_json(const Odds& odds, const OddsOptions& options);
Document odds_document(const std::vector<Odds>& found, const OddsOptions& options);

// What the page draws

/// Several games have only their verdict.
Json solution_figures(const std::vector<Game>& games, const std::vector<Solution>& solutions);

/// What each simple strategy is sure of on a short row, beside best play.
Json strategy_figures(const Game& row);

/// For the person in `seat`.
Json match_figures(const Match& match, std::size_t seat);
Json odds_figures(const std::vector<Odds>& found);

/// The coins as they would be typed.
std::string coins_in_words(const Game& row);

}  // namespace coinwise::game
