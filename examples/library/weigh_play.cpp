// Prints: 1+ after 3 weighings
#include <coinwise/weigh_play.hpp>
#include <iostream>

int main() {
    namespace weigh = coinwise::weigh;
    weigh::Challenge game({.coins = 12, .direction = weigh::Direction::unknown});
    while (const auto hint = game.advice().hint) game.weigh(*hint);  // the scale plays to win
    std::cout << game.standing().answer.value_or("nothing") << " after " << game.log().size()
              << " weighings\n";
}
