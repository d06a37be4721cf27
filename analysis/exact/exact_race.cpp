#include "analysis/exact/exact_race.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "analysis/exact/chain_values.h"
#include "analysis/exact/moments.h"
#include "game/states.h"

namespace chutes {
namespace {

/// Each seat's chances at any turn, past the end of its list too.
class Runners {
 public:
  explicit Runners(std::span<const Lengths* const> seats) : seats_(seats) {
    for (const Lengths* lengths : seats) {
      const auto [entry, is_new] = sums_.try_emplace(lengths);
      if (is_new) {
        entry->second.unfinished = survival(*lengths);
        std::partial_sum(lengths->pmf.begin(), lengths->pmf.end(),
                         std::back_inserter(entry->second.finished));
      }
      of_seat_.push_back(&entry->second);
      last_turn_ = std::max(last_turn_, lengths->pmf.size() - 1);
    }
  }

  [[nodiscard]] std::size_t seats() const { return seats_.size(); }
  [[nodiscard]] std::size_t last_turn() const { return last_turn_; }
  [[nodiscard]] double finishes_on(std::size_t seat, std::size_t turn) const {
    return turn < seats_[seat]->pmf.size() ? seats_[seat]->pmf[turn] : 0;
  }
  [[nodiscard]] double finished_by(std::size_t seat, std::size_t turn) const {
    return clamped(of_seat_[seat]->finished, turn);
  }
  [[nodiscard]] double unfinished_after(std::size_t seat, std::size_t turn) const {
    return clamped(of_seat_[seat]->unfinished, turn);
  }

 private:
  struct Sums {
    std::vector<double> finished;
    std::vector<double> unfinished;
  };

  static double clamped(const std::vector<double>& sums, std::size_t turn) {
    return sums[std::min(turn, sums.size() - 1)];
  }

  std::span<const Lengths* const> seats_;
  std::map<const Lengths*, Sums> sums_;
  std::vector<const Sums*> of_seat_;
  std::size_t last_turn_ = 0;
};

/// Entry k of `counts` is the chance that k pieces are home. This adds one piece to them.
void add_piece(const std::vector<double>& counts, double home, double away, std::vector<double>& more) {
  constexpr double kNegligible = 1e-60;  // lets the work below be skipped, and avoids subnormal numbers
  more.resize(counts.size() + 1);
  for (std::size_t k = 0; k < more.size(); ++k) {
    const double chance = (k < counts.size() ? counts[k] * away : 0) + (k > 0 ? counts[k - 1] * home : 0);
    more[k] = chance < kNegligible ? 0 : chance;
  }
}

/// When a seat finishes, earlier seats have had that turn and later ones have not.
std::vector<std::vector<double>> places_of(const Runners& runners, const Control& control) {
  const std::size_t seats = runners.seats();
  std::vector<std::vector<double>> places(seats, std::vector<double>(seats));
  std::vector<std::vector<double>> earlier(seats, {1});
  std::vector<std::vector<double>> later(seats, {1});
  std::size_t turn = 1;
  Stage stage(control, "places");
  stage.restore(turn, places);
  for (; turn <= runners.last_turn(); ++turn) {
    if (turn % 256 == 0) {
      report(control, "turns", turn, runners.last_turn());
      stage.offer(turn, places);
    }
    for (std::size_t low = 0, high = seats - 1; high > 0; ++low, --high) {
      add_piece(earlier[low], runners.finished_by(low, turn), runners.unfinished_after(low, turn),
                earlier[low + 1]);
      add_piece(later[high], runners.finished_by(high, turn - 1), runners.unfinished_after(high, turn - 1),
                later[high - 1]);
    }
    for (std::size_t seat = 0; seat < seats; ++seat) {
      for (std::size_t ahead = 0; ahead <= seat; ++ahead) {
        const double chance = runners.finishes_on(seat, turn) * earlier[seat][ahead];
        if (chance > 0) add_scaled(&places[seat][ahead], chance, later[seat].data(), later[seat].size());
      }
    }
  }
  return places;
}

}  // namespace

Lengths turns_to_finish(const Game& game, Horizon horizon, const Control& control,
                        const std::string& stage_name) {
  return turns_to_finish(Chain(game, Chain::Scope::kFromStart, control), die_of(game), horizon, control,
                         stage_name);
}

Lengths turns_to_finish(const Chain& chain, const Die& die, Horizon horizon, const Control& control,
                        const std::string& stage_name) {
  const ChainValues values = chain_values(chain, die, {.conditioned = true}, control);
  Lengths turns = walk_lengths(chain, values.conditioned, Count::kTurns, horizon, control, stage_name);
  for (double& chance : turns.pmf) chance *= values.finish_chance;
  turns.playing *= values.finish_chance;
  turns.stuck = values.stuck_chance;
  return turns;
}

std::vector<double> survival(const Lengths& turns) {
  std::vector<double> unfinished(turns.pmf.size());
  double later = turns.playing;
  for (std::size_t turn = unfinished.size(); turn-- > 0;) {
    unfinished[turn] = std::min(later + turns.stuck, 1.0);
    later += turns.pmf[turn];
  }
  return unfinished;
}

ExactRace first_to_finish(std::span<const Lengths* const> seats, const Control& control) {
  const Runners runners(seats);
  ExactRace exact{.rounds = std::vector<double>(runners.last_turn() + 1)};
  Race& race = exact.race;
  race.win.resize(seats.size());
  Moments rounds;
  Moments turns;
  std::vector<double> later_away(seats.size(), 1);
  Pacer pacer(control, "turns", runners.last_turn());
  for (std::size_t turn = 1; turn <= runners.last_turn(); ++turn) {
    pacer.count(seats.size(), turn);
    for (std::size_t seat = seats.size() - 1; seat > 0; --seat) {
      later_away[seat - 1] = later_away[seat] * runners.unfinished_after(seat, turn - 1);
    }
    double earlier_away = 1;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const double wins = earlier_away * runners.finishes_on(seat, turn) * later_away[seat];
      race.win[seat] = std::min(race.win[seat] + wins, 1.0);
      exact.rounds[turn] += wins;
      turns.add(static_cast<double>(((turn - 1) * seats.size()) + seat + 1), wins);
      earlier_away *= runners.unfinished_after(seat, turn);
    }
    rounds.add(static_cast<double>(turn), exact.rounds[turn]);
  }
  race.no_winner = 1;
  for (const Lengths* lengths : seats) {
    race.unresolved =
        (race.unresolved * (lengths->stuck + lengths->playing)) + (race.no_winner * lengths->playing);
    race.no_winner *= lengths->stuck;
  }
  race.rounds = rounds.spread();
  race.turns = turns.spread();
  return exact;
}

ExactRace exact_race(std::span<const Lengths* const> seats, const Control& control) {
  ExactRace exact = first_to_finish(seats, control);
  exact.race.places = places_of(Runners(seats), control);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) exact.race.places[seat][0] = exact.race.win[seat];
  return exact;
}

}  // namespace chutes
