// What docs/library.md says of the target chutes::game. Edit it only with an upgrade step in CHANGELOG.md.
#include <chutes/board.h>
#include <chutes/board_file.h>
#include <chutes/control.h>
#include <chutes/game.h>
#include <chutes/race.h>
#include <chutes/rules.h>

int main() {
  const chutes::Board board =
      chutes::parse_boards(to_standard_form(chutes::random_board(4, 1, 1, 7)), "name").boards.at(0).board;
  const chutes::Game game(board, chutes::Rules{.die = chutes::Die::fair(4)}, chutes::Control{});
  if (game.board() != board || chutes::built_in_board("classic") != chutes::classic_board()) return 1;
  try {
    chutes::parse_boards("2 2 1\nL 1\n", "name");
  } catch (const chutes::Error& error) {
    return !error.cause().empty() && error.file() == "name" && error.line() == 2 && error.options().empty()
               ? 0
               : 1;
  }
  return 1;
}
