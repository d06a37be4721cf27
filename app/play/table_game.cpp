#include "app/play/table_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/wording.h"
#include "base/terminal_text.h"
#include "game/outcomes.h"

namespace chutes {

TableGame::TableGame(const Request& request, const BoardFile& file, Observer& observer)
    : request_(&request),
      game_(std::make_shared<Game>(file.boards.front().board, request.rules, observer.watching(request.control()))),
      lineup_(std::make_shared<Lineup>(*game_, request.players, observer.watching(request.control()))),
      match_(*lineup_, request.play.until, request.max_rolls),
      warnings_(request.warnings) {
  warnings_.insert(warnings_.end(), file.warnings.begin(), file.warnings.end());
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    cups_.emplace_back(lineup_->game(seat).rules(),
                       StreamKey{request.seed, Purpose::kMatch, file.boards.front().index,
                                 static_cast<std::uint64_t>(seat)});
    names_.push_back(request.play.names.empty() ? fmt::format("Player {}", seat + 1)
                                                : printable(request.play.names[seat]));
  }
  rehearse();
}

void TableGame::rehearse() {
  const std::vector<int>& rolls = request_->play.replay;
  Match rehearsal = match_;
  std::size_t unused = 0;
  for (std::size_t at = 0; at < rolls.size(); ++at) {
    const auto can_show = [&](const Game& game) {
      return std::ranges::binary_search(game.outcomes(), outcome_of(game.rules(), rolls[at]));
    };
    bool possible = can_show(lineup_->game(rehearsal.seat()));
    for (int seat = 0; rehearsal.over() && seat < lineup_->seats(); ++seat)
      possible |= can_show(lineup_->game(seat));
    if (!possible)
      throw Error(
          fmt::format("--replay: roll number {} is {}, which the dice cannot show", at + 1, rolls[at]),
          {"replay"});
    if (rehearsal.over()) {
      ++unused;
    } else {
      rehearsal.play(outcome_of(game_->rules(), rolls[at]));
    }
  }
  if (unused > 0)
    warnings_.push_back(fmt::format("the game ends with {} of --replay unused", counted(unused, "roll")));
}

Move TableGame::roll() {
  const Move move = match_.play(replays() ? outcome_of(game_->rules(), request_->play.replay[replayed_++])
                                          : cups_[match_.seat()].roll());
  is_endless_ = !replays() && !match_.over() && watch_.is_endless(match_);
  return move;
}

std::string_view TableGame::ending() const {
  if (match_.decided()) return "finished";
  if (is_endless_) return "stuck";
  if (!match_.over()) return "replay";
  return match_.seats_that_are(Standing::kCut).empty() ? "stuck" : "cut";
}

}  // namespace chutes
