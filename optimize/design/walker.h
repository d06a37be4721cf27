// One walk from board to board, which mostly goes towards the aims.
#pragma once

#include "game/stored_board.h"
#include "optimize/design/judge.h"
#include "optimize/design/mean_screen.h"

namespace chutes {

struct Proposal {
  Board board{1, {}};
  int blemishes = 0;
  std::vector<Reading> readings = {};
  Rating rating = {.miss = std::numeric_limits<double>::infinity()};
  double shortfall = 0;   ///< from the preferences
  std::size_t moved = 0;  ///< of the first board's jumps, unless the design is afresh

  [[nodiscard]] bool is_met() const { return rating.miss == 0; }
  /// Less is better. Among misses, the nearest board is a sensible game too.
  [[nodiscard]] auto rank() const {
    return std::tuple(is_met() ? 0 : rating.miss + shortfall, shortfall, rating.objective, moved, blemishes);
  }
};

/// A search that resumes rates its boards again, as these are not all that a verdict gives.
auto members(Is<Reading> auto& reading) { return std::tie(reading.got, reading.smooth); }
auto members(Is<Proposal> auto& c) {
  return std::tie(c.board, c.blemishes, c.readings, c.rating.miss, c.rating.objective,
                  c.rating.smooth_objective);
}

/// What all the walkers of a search share.
struct Brief {
  /// The first two must outlive it. Throws Error on bad options.
  Brief(const Game& first, const DesignOptions& options, const Control& control)
      : aims(options),
        sites(first, options),
        judge(first, options, aims, control),
        screen(first.rules()),
        is_afresh(options.afresh) {}
  Brief(const Brief&) = delete;
  Brief& operator=(const Brief&) = delete;

  void rate(Proposal& candidate, Verdict verdict) const;
  /// Whether the targets are so narrow that only very many tries can meet them.
  [[nodiscard]] bool is_fine() const { return aims.tolerance() < 1e-5; }

  Aims aims;
  Sites sites;
  Judge judge;
  MeanScreen screen;
  bool is_afresh;
};

/// Misses below this count alike until some board meets the aims, so that a walk roams among near misses.
inline constexpr double kNearMiss = 2e-3;

struct Mood {
  double heat = 0;         ///< how readily it goes to a worse board
  double best_miss = 0;    ///< of the whole search
  int longest_detour = 1;  ///< the most steps on rough figures before a true one, if those are dear
  bool is_fussy = true;    ///< so that it seeks the preferences as if they were aims
  std::size_t most_moved = Sketch::kAnyNumber;

  [[nodiscard]] double miss_of(const Proposal& board) const {
    return board.rating.miss + (is_fussy ? board.shortfall : 0);
  }
};

class Walker {
 public:
  /// `brief` and `control` must outlive it.
  Walker(const Brief& brief, Proposal here, Mood mood, Whim whim, const Control& control)
      : brief_(&brief), control_(&control), mood_(mood), whim_(whim), here_(std::move(here)) {}

  /// Gets the true verdict on one more board, and perhaps goes to it.
  void step();

  [[nodiscard]] const Proposal& here() const { return here_; }
  /// Of those that it solved.
  [[nodiscard]] const Proposal& best() const { return best_; }
  [[nodiscard]] double work() const { return work_; }

 private:
  Proposal neighbour(const Proposal& from);
  Jump lift_slight_jump(Sketch& sketch, double mean);
  Jump screened_place(const Sketch& sketch, const Jump& lifted, double mean, bool polishes);
  Proposal detour();
  bool goes(const Proposal& from, const Proposal& to);

  const Brief* brief_;
  const Control* control_;
  Mood mood_;
  Whim whim_;
  Proposal here_;
  Proposal best_;
  double work_ = 0;
};

}  // namespace chutes
