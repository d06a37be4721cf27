#include "play/table_game.h"

#include <fmt/core.h>

#include <algorithm>

#include "results/wording.h"
#include "system/terminal_text.h"

namespace chutes::cli {

TableGame::TableGame(const Settings& settings, const NumberedBoard& board)
    : settings_(&settings),
      game_(board.board, settings.rules(), {settings.max_memory}),
      lineup_(game_, settings.players(), {settings.max_memory}),
      match_(lineup_, settings.until, settings.simulation.max_rolls) {
  for (int seat = 0; seat < lineup_.seats(); ++seat) {
    cups_.emplace_back(lineup_.game(seat).rules(), StreamKey{settings.simulation.seed, Purpose::kMatch,
                                                             board.index, static_cast<std::uint64_t>(seat)});
    names_.push_back(settings.names.empty() ? fmt::format("Player {}", seat + 1)
                                            : printable(settings.names[seat]));
  }
  rehearse();
}

void TableGame::rehearse() {
  const std::vector<int>& rolls = settings_->replay;
  Match rehearsal = match_;
  std::size_t unused = 0;
  for (std::size_t at = 0; at < rolls.size(); ++at) {
    const auto can_show = [&](const Game& game) {
      return std::ranges::binary_search(game.rolls(), rolls[at]);
    };
    const bool possible = rehearsal.over() ? can_show(lineup_.own()) || can_show(lineup_.opponent())
                                           : can_show(lineup_.game(rehearsal.seat()));
    if (!possible)
      throw Error(
          fmt::format("--replay: roll number {} is {}, which the dice cannot show", at + 1, rolls[at]));
    if (rehearsal.over()) {
      ++unused;
    } else {
      rehearsal.play(rolls[at]);
    }
  }
  if (unused > 0)
    warnings_.push_back(fmt::format("the game ends with {} of --replay unused", counted(unused, "roll")));
}

Move TableGame::roll() {
  return match_.play(replays() ? settings_->replay[replayed_++] : cups_[match_.seat()].roll());
}

std::string TableGame::ending() const {
  if (match_.decided()) return "finished";
  if (!match_.over()) return "replay";
  return match_.seats_that_are(Standing::kCut).empty() ? "stuck" : "cut";
}

std::string TableGame::narrate(const Move& move) const {
  std::string line = fmt::format("{} rolls {}: ", name(move.seat), move.roll);
  if (move.cancelled) {
    line += fmt::format("a third six, so back from {} to {}", move.from, move.to);
  } else if (!move.moved) {
    line += fmt::format("too far, so stays on {}", move.from);
  } else {
    const bool bounces = move.from + move.roll > board().squares() && move.landed < board().squares();
    line += fmt::format("{} {}to {}", move.from, bounces ? "bounces back " : "", move.landed);
    if (move.to != move.landed)
      line += fmt::format(", {} to {}", move.to > move.landed ? "up a ladder" : "down a snake", move.to);
  }
  switch (match_.standing(move.seat)) {
    case Standing::kFinished:
      return fmt::format("{}, and finishes in place {}.", line, match_.ranking().size());
    case Standing::kStuck: return line + ", and is stuck for good.";
    case Standing::kCut: return line + ", and has reached the cap on rolls.";
    default: return line + (move.rolls_again ? ", and rolls again." : ".");
  }
}

std::string TableGame::ranking() const {
  std::string text = "Ranking:\n";
  if (!over()) {
    text = "The game was left unfinished. " + text;
  } else if (ending() == "cut") {
    text = "Play stopped at the cap on rolls (--max-rolls). " + text;
  } else if (!match_.decided()) {
    text = (match_.over() ? "Nobody left can finish. " : "The rolls to replay ran out. ") + text;
  }
  for (int place = 0; const int seat : match_.ranking())
    text += fmt::format("{:>4}. {}\n", ++place, name(seat));
  for (const auto& [standing, words] :
       {std::pair{Standing::kPlaying, "on"}, std::pair{Standing::kCut, "cut off on"},
        std::pair{Standing::kStuck, "stuck on"}}) {
    std::vector<int> seats = match_.seats_that_are(standing);
    std::ranges::stable_sort(seats, std::greater{}, [&](int seat) { return match_.position(seat); });
    for (const int seat : seats)
      text += fmt::format("   -  {}, {} square {}\n", name(seat), words, match_.position(seat));
  }
  return text;
}

}  // namespace chutes::cli
