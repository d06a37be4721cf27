// Uses all that 1.0.0 offered through chutes::game, as it was offered. Never edit it to follow a change.
#include <chutes/board.h>
#include <chutes/board_file.h>
#include <chutes/control.h>
#include <chutes/game.h>
#include <chutes/race.h>
#include <chutes/rules.h>

#include <cmath>

#include "expect.h"

namespace {

using namespace chutes;

void use_boards() {
  const Board board(12, {{10, 3}, Jump{2, 8}}, 4);
  EXPECT(board.squares() == 12 && board.width() == 4 && board.jumps()[0] == (Jump{2, 8}));
  EXPECT(board.jump_from(10)->to == 3 && board.jump_from(9) == nullptr && kMaxSquares == 4'000'000);
  EXPECT(built_in_board("classic") == classic_board() && !built_in_board("other"));
  EXPECT(to_standard_form(random_board(3, 1, 1, 7, 2)) == "3 3 2\nC 1 4\nL 6 7\n");

  const ReadOptions options{{BoardRange{2, 2}}, 0, false, true, Rules{}};
  const BoardFile file = parse_boards("2 2 0\n4 3 2\nL 2 8\nC 3 10\n", "name", options);
  const NumberedBoard& picked = file.boards.at(0);
  EXPECT(picked.index == 2 && picked.board == board && file.skipped == 0 && file.warnings.empty());
  EXPECT(read_boards("classic-48").boards.at(0).board.jump_from(48) != nullptr);
}

void use_rules() {
  const Die die = Die::parse("1/4, 0.75");
  EXPECT(die.faces() == 2 && die.chances()[0] == 0.25 && die.weights()[1] == 0.75 && !die.is_fair());
  EXPECT(die.fractions()[0] == "1/4" && Die::fair().is_fair() && Die::loaded({1, 1}).is_fair());
  const Rules rules{1, 2, die, Overshoot::kWin, JumpRule::kChain, LastChute::kIgnore, Sixes::kAgain, 3};
  EXPECT(rules.start == 1 && rules.dice == 2 && rules.six_on == 3 && Game(classic_board(), rules).six() == 3);
  EXPECT(static_cast<int>(Overshoot::kBounce) == 1 && static_cast<int>(Sixes::kCancel) == 2);
  const Players players{3, 2, die};
  EXPECT(players.count == 3 && players.seat == 2 && players.opponents.has_value());
  EXPECT(kMaxFaces == 1000 && kMaxDice == 10 && kMaxPlayers == 100 && kDefaultMaxRolls == 1'000'000);
  const Race race{{1}, 0, 0, {{1}}, Spread{1, 2}, Spread{3, kUndefined}};
  EXPECT(race.rounds.sd == 2 && race.turns.mean == 3 && std::isnan(race.turns.sd));
}

void use_states() {
  const Game plain(classic_board());
  EXPECT(plain.status() == Status::kCertain && plain.shortest().size() == 7 && plain.traps().empty());
  EXPECT(plain.start() == 0 && plain.finish() == 100 && plain.state_at(9, 1) == 9 && plain.six() == 0);
  EXPECT(plain.destination(1) == 38 && plain.destination(101) == Game::kStays && plain.rolls().size() == 6);
  EXPECT(plain.board() == classic_board() && plain.rules().dice == 1 && plain.sixes_in(8) == 0);
  EXPECT(plain.reachable(38) && !plain.reachable(1) && !plain.stuck(1));
  State sum = 0;
  plain.for_each_step(97, [&](int /*roll*/, Step step) { sum += step.ends_turn ? step.to : 0; });
  EXPECT(sum == 78 + 99 + 100 + (3 * 97));

  const Game cancels(classic_board(), {.sixes = Sixes::kCancel}, Control{});
  EXPECT(cancels.finish() == 300 && cancels.state_at(3, 2) == 11 && cancels.state_at(99) == 297);
  EXPECT(cancels.sixes_in(11) == 2 && cancels.square_of(10) == 31 && cancels.square_of(11) == 37);
  EXPECT(cancels.step(9, 6).to == 10 && !cancels.step(9, 6).ends_turn && cancels.step(10, 1).to == 96);
  EXPECT(cancels.step(11, 6).to == 9 && cancels.step(11, 6).ends_turn && cancels.step(282, 6).to == 300);
  EXPECT(cancels.destination(9) == 31 && (Step{1, false}).to == 1);
}

void use_errors() {
  EXPECT(throws<Error>([] { return Board(0, {}); }) && std::string(Error("cause").what()) == "cause");
  EXPECT(throws<std::runtime_error>([] { return Game(classic_board(), {}, {1}); }));
  const auto stop = [](const Progress& now) { return now.unit.empty() || now.done > now.total; };
  EXPECT(throws<Cancelled>([&] { return Game(Board(100'000, {}), {}, {.on_progress = stop}); }));
}

}  // namespace

int main() {
  use_boards();
  use_rules();
  use_states();
  use_errors();
  return failures;
}
