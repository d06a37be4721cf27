#include "report/narration.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/wording.h"
#include "report/setup.h"

namespace chutes {
namespace {

std::string jump_text(const PlayedRoll& move) {
  if (move.to == move.landed) return move.declined ? ", declines the ladder" : "";
  return fmt::format(", {} to {}", move.to > move.landed ? "up a ladder" : "down a snake", move.to);
}

std::string throw_text(const Rules& rules, const PlayedRoll& move) {
  const std::string die =
      rules.bag.empty() ? "" : fmt::format("picks the die {} and ", fmt::join(rules.bag[move.die - 1], ","));
  if (!rules.choose_die) return fmt::format("{}rolls {}", die, move.roll);
  return fmt::format("{}throws {}, and takes the {}", die, listed(move.thrown, kMaxDice), move.roll);
}

std::string what_happened(const PlayedRoll& move) {
  switch (move.event) {
    case Event::kCancelled: return fmt::format("a third six, so back from {} to {}", move.from, move.to);
    case Event::kForfeited: return fmt::format("a third six, which is lost, so stays on {}", move.from);
    case Event::kRestarted: return fmt::format("a third six, so starts again from {}", move.to);
    case Event::kTooFar: return fmt::format("too far, so stays on {}", move.from);
    case Event::kStood: return fmt::format("stays on {}", move.from);
    case Event::kWaited: return "still waits to enter";
    case Event::kUnlocked: return "may now move";
    case Event::kPlaced: return fmt::format("enters on {}{}", move.landed, jump_text(move));
    case Event::kBounced:
      return fmt::format("{} bounces back to {}{}", move.from, move.landed, jump_text(move));
    default: return fmt::format("{} to {}{}", move.from, move.landed, jump_text(move));
  }
}

std::string captures_text(const TableGame& game, const PlayedRoll& move) {
  std::string text;
  for (const int seat : move.captured) {
    const Square square = game.match().position(seat - 1);
    const bool is_stuck = game.match().standing(seat - 1) == Standing::kStuck;
    text += fmt::format(", sends {} {} {}{}", game.name(seat - 1), square > move.to ? "on to" : "back to",
                        square, is_stuck ? " (stuck for good)" : "");
  }
  return text;
}

std::string what_follows(const PlayedRoll& move) {
  if (move.turns_to_miss == 1) return ", and misses a turn.";
  if (move.turns_to_miss > 1) return fmt::format(", and misses {} turns.", move.turns_to_miss);
  return move.rolls_again ? ", and rolls again." : ".";
}

}  // namespace

std::string title_of(const TableGame& game) {
  const std::string& saved = game.request().saved_rules;
  return fmt::format("{}; seed {}{}", board_text(game.board()), game.request().seed,
                     saved.empty() ? "" : "; rules from " + printable(saved));
}

std::string narrate(const TableGame& game, const PlayedRoll& move) {
  const Match& match = game.match();
  const std::string line =
      fmt::format("{} {}: {}{}", game.name(move.seat), throw_text(game.request().rules, move),
                  what_happened(move), captures_text(game, move));
  switch (match.standing(move.seat)) {
    case Standing::kFinished:
      return fmt::format("{}, and finishes in place {}.", line, match.ranking().size());
    case Standing::kStuck: return line + ", and is stuck for good.";
    case Standing::kCut: return line + ", and has reached the cap on rolls.";
    default: return line + what_follows(move);
  }
}

std::string ranking_text(const TableGame& game) {
  const Match& match = game.match();
  std::string text = "Ranking:\n";
  if (!game.over()) {
    text = "The game was left unfinished. " + text;
  } else if (game.is_endless()) {
    text = "The pieces would capture one another for ever. " + text;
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
