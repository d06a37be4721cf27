// Counts races on one table, and plays a Match to its end.
#pragma once

#include "game/endless_races.h"
#include "sim/engines.h"

namespace chutes {

class RaceRecorder {
 public:
  RaceRecorder(const Job& job, Tally& tally) : job_(&job), tally_(&tally), watch_(*job.control) {}

  /// `roll(seat)` takes the match's next roll. Pieces that have already left it have been counted.
  template <class Roll>
  void play(const Match& match, Roll roll) {
    const int own = job_->lineup->own_seat();
    const bool times_own_piece = !job_->lineup->captures() && match.standing(own) == Standing::kPlaying;
    const std::size_t counted = match.ranking().size();
    bool endless = false;
    watch_.begin_race();
    while (!match.over() && !match.is_cut_short() && !endless) {
      roll(match.seat());
      job_->check_in_after(++rolled_);
      endless = watch_.is_endless(match);
    }
    count_race(match, endless, counted);
    if (!times_own_piece) return;
    while (match.standing(own) == Standing::kPlaying) {
      roll(match.seat());
      job_->check_in_after(++rolled_);
    }
    count_piece(match.standing(own), match.rolls(own), match.turns(own));
  }

  /// All but its first `counted` finishes.
  void count_race(const Match& match, bool endless, std::size_t counted) const {
    ++tally_->games;
    tally_->table.cut_short += match.is_cut_short() ? 1 : 0;
    if (!match.ranking().empty()) return count_finishes(match, counted);
    ++(endless || match.is_cut_short() ? tally_->unresolved : tally_->no_winner);
    tally_->table.endless += endless ? 1 : 0;
  }

  void count_finishes(const Match& match, std::size_t counted) const {
    const std::vector<int>& ranking = match.ranking();
    const std::uint64_t seats = job_->lineup->seats();
    for (std::size_t place = counted; place < ranking.size(); ++place) {
      job_->count(tally_->places, (ranking[place] * seats) + place);
      if (place == 0)
        count_win(((match.turns(ranking[0]) - 1) * seats) + ranking[0] + 1, match.captures(),
                  match.lead_changes());
    }
  }

  void count_win(std::uint64_t turn, std::uint64_t captures, std::uint64_t lead_changes) const {
    job_->count(tally_->race_turns, turn);
    job_->count(tally_->table.captures, captures);
    job_->count(tally_->table.lead_changes, lead_changes);
  }

  /// The player's own, in a race without captures.
  void count_piece(Standing standing, std::uint64_t rolls, std::uint64_t turns) const {
    if (standing != Standing::kFinished) {
      ++(standing == Standing::kStuck ? tally_->stuck : tally_->cut);
      return;
    }
    job_->count(tally_->rolls, rolls);
    if (!turns_are_rolls_) job_->count(tally_->turns, turns);
  }

 private:
  const Job* job_;
  Tally* tally_;
  bool turns_are_rolls_ = job_->lineup->own().turns_are_rolls();
  EndWatch watch_;
  std::uint64_t rolled_ = 0;  ///< in all its races
};

}  // namespace chutes
