// Plays a Match to its end, and counts it.
#pragma once

#include "game/endless_races.h"
#include "sim/engines.h"

namespace chutes {

class RaceRecorder {
 public:
  RaceRecorder(const Job& job, Tally& tally) : job_(&job), tally_(&tally), watch_(*job.control) {}

  /// `roll(seat)` takes the match's next roll.
  template <class Roll>
  void play(const Match& match, Roll roll) {
    bool endless = false;
    watch_.begin_race();
    while (!match.over() && !match.is_cut_short() && !endless) {
      roll(match.seat());
      job_->check_in_after(++rolled_);
      endless = watch_.is_endless(match);
    }
    count_race(match, endless);
    if (job_->lineup->captures()) return;
    const int own = job_->lineup->own_seat();
    while (match.standing(own) == Standing::kPlaying) {
      roll(match.seat());
      job_->check_in_after(++rolled_);
    }
    count_piece(match, own);
  }

 private:
  void count_race(const Match& match, bool endless) const {
    const std::vector<int>& ranking = match.ranking();
    const std::uint64_t seats = job_->lineup->seats();
    ++tally_->games;
    tally_->table.cut_short += match.is_cut_short() ? 1 : 0;
    if (ranking.empty()) {
      ++(endless || match.is_cut_short() ? tally_->unresolved : tally_->no_winner);
      tally_->table.endless += endless ? 1 : 0;
      return;
    }
    for (std::size_t place = 0; place < ranking.size(); ++place)
      job_->count(tally_->places, (ranking[place] * seats) + place);
    job_->count(tally_->race_turns, ((match.turns(ranking[0]) - 1) * seats) + ranking[0] + 1);
    job_->count(tally_->table.captures, match.captures());
    job_->count(tally_->table.lead_changes, match.lead_changes());
  }

  void count_piece(const Match& match, int seat) const {
    if (match.standing(seat) != Standing::kFinished) {
      ++(match.standing(seat) == Standing::kStuck ? tally_->stuck : tally_->cut);
      return;
    }
    job_->count(tally_->rolls, match.rolls(seat));
    if (!job_->lineup->own().turns_are_rolls()) job_->count(tally_->turns, match.turns(seat));
  }

  const Job* job_;
  Tally* tally_;
  EndWatch watch_;
  std::uint64_t rolled_ = 0;  ///< in all its races
};

}  // namespace chutes
