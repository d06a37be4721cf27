// What docs/library.md says of chutes::chutes beyond docs/example.cpp: each call takes a Game and a struct of
// options, and returns a struct. Edit it only with an upgrade step in CHANGELOG.md.
#include <chutes/chutes.h>

#include <cmath>

int main() {
  using namespace chutes;
  const Game game(Board(12, {{2, 8}, {10, 3}}), {.die = Die::fair(2)});
  const SimulateOptions race{.games = 1000, .players = {.count = 2}};
  const bool holds = solve(game, {.players = race.players}).race && std::isnan(Race{}.rounds.mean) &&
                     compare(game, {.simulation = race}).agree && optimize(game, {.simulation = race}).best &&
                     duel(game, {.simulation = race}).value > 0 &&
                     design(game, {.aims = {{"rolls.mean", AimKind::kAtMost, 100}}}).board.squares() == 12;
  const Game heads(StepTable{.outcomes = 2, .steps = {{0}, {1}, {0}, {2}}}, {.die = Die::fair(2)});
  const auto step = [](int square, int roll) -> Move<int> {
    if (square + roll >= 20) return kFinish;
    return {square + roll, roll == 6 ? 0 : 1};
  };
  const OwnGame<int> own(step, {0, 3});
  const bool own_game_holds = solve(own, {.players = own.race()}).race.value_or(Race{}).win.at(1) > 0.5;
  const bool skill_holds =
      skill_of(with_strategy(classic_board(), {.dice = 2, .choose_die = true})).best < 15;
  return holds && own_game_holds && skill_holds && std::abs(solve(heads).rolls.mean - 6) < 1e-9 ? 0 : 1;
}
