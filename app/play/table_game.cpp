#include "app/play/table_game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/wording.h"
#include "base/terminal_text.h"

namespace chutes {

TableGame::TableGame(const Request& request, const BoardFile& file, Observer& observer)
    : request_(&request),
      game_(std::make_shared<Game>(
          request.game_on(file.boards.front().board, observer.watching(request.control())))),
      lineup_(std::make_shared<Lineup>(*game_, request.players, observer.watching(request.control()))),
      match_(*lineup_, request.play.until, request.max_rolls),
      warnings_(request.warnings) {
  warnings_.insert(warnings_.end(), file.warnings.begin(), file.warnings.end());
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    throwers_.emplace_back(lineup_->game(seat),
                           StreamKey{request.seed, Purpose::kMatch, file.boards.front().index,
                                     static_cast<std::uint64_t>(seat)});
    names_.push_back(request.play.names.empty() ? fmt::format("Player {}", seat + 1)
                                                : printable(request.play.names[seat]));
  }
  rehearse();
}

void TableGame::rehearse() {
  if (!replays()) return;
  TableGame rehearsal = *this;
  while (!rehearsal.over()) rehearsal.roll();
  const std::vector<int>& rolls = request_->play.replay;
  for (std::size_t at = rehearsal.replayed_; at < rolls.size(); ++at) {
    if (std::ranges::none_of(throwers_, [&](const Thrower& seat) { return seat.can_show(rolls[at]); }))
      refuse_replay(at, 1);
  }
  if (const std::size_t unused = rolls.size() - rehearsal.replayed_; unused > 0)
    warnings_.push_back(fmt::format("the game ends with {} of --replay unused", counted(unused, "roll")));
}

void TableGame::refuse_replay(std::size_t first, std::size_t count) const {
  throw Error(fmt::format("--replay: roll number {} is {}, which the dice cannot show", first + 1,
                          fmt::join(std::span(request_->play.replay).subspan(first, count), " and ")),
              {"replay"});
}

PlayedRoll TableGame::roll() {
  Thrower& thrower = throwers_[match_.seat()];
  const std::size_t numbers = replays() ? thrower.numbers_a_roll() : 0;
  std::optional<PlayedRoll> move =
      thrower.roll(match_, std::span(request_->play.replay).subspan(replayed_, numbers));
  if (!move) refuse_replay(replayed_, numbers);
  replayed_ += numbers;
  is_endless_ = !replays() && !match_.over() && watch_.is_endless(match_);
  return std::move(*move);
}

std::string_view TableGame::ending() const {
  if (match_.decided()) return "finished";
  if (is_endless_) return "stuck";
  if (!match_.over()) return "replay";
  return match_.seats_that_are(Standing::kCut).empty() ? "stuck" : "cut";
}

}  // namespace chutes
