#include "report/describe/narration.h"

#include <fmt/format.h>

#include <algorithm>

#include "report/describe/setup.h"

namespace chutes {
namespace {

std::string what_happened(const Move& move) {
  if (move.event == Event::kCancelled)
    return fmt::format("a third six, so back from {} to {}", move.from, move.to);
  if (move.event == Event::kTooFar) return fmt::format("too far, so stays on {}", move.from);
  std::string text =
      fmt::format("{} {}to {}", move.from, move.event == Event::kBounced ? "bounces back " : "", move.landed);
  if (move.to == move.landed) return text;
  return text + fmt::format(", {} to {}", move.to > move.landed ? "up a ladder" : "down a snake", move.to);
}

}  // namespace

std::string title_of(const TableGame& game) {
  return fmt::format("{}; seed {}", board_text(game.board()), game.request().seed);
}

std::string narrate(const TableGame& game, const Move& move) {
  const Match& match = game.match();
  const std::string line =
      fmt::format("{} rolls {}: {}", game.name(move.seat), move.roll, what_happened(move));
  switch (match.standing(move.seat)) {
    case Standing::kFinished:
      return fmt::format("{}, and finishes in place {}.", line, match.ranking().size());
    case Standing::kStuck: return line + ", and is stuck for good.";
    case Standing::kCut: return line + ", and has reached the cap on rolls.";
    default: return line + (move.rolls_again ? ", and rolls again." : ".");
  }
}

std::string ranking_text(const TableGame& game) {
  const Match& match = game.match();
  std::string text = "Ranking:\n";
  if (!game.over()) {
    text = "The game was left unfinished. " + text;
  } else if (game.ending() == "cut") {
    text = "Play stopped at the cap on rolls (--max-rolls). " + text;
  } else if (!match.decided()) {
    text = (match.over() ? "Nobody left can finish. " : "The rolls to replay ran out. ") + text;
  }
  for (int place = 0; const int seat : match.ranking())
    text += fmt::format("{:>4}. {}\n", ++place, game.name(seat));
  for (const auto& [standing, words] :
       {std::pair{Standing::kPlaying, "on"}, std::pair{Standing::kCut, "cut off on"},
        std::pair{Standing::kStuck, "stuck on"}}) {
    std::vector<int> seats = match.seats_that_are(standing);
    std::ranges::stable_sort(seats, std::greater{}, [&](int seat) { return match.position(seat); });
    for (const int seat : seats)
      text += fmt::format("   -  {}, {} square {}\n", game.name(seat), words, match.position(seat));
  }
  return text;
}

}  // namespace chutes
