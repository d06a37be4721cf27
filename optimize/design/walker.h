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

  [[nodiscard]] bool is_met() const { return rating.miss == 0; }
  [[nodiscard]] auto rank() const { return std::tuple(rating.miss, rating.objective, blemishes); }
};

auto members(Is<Reading> auto& reading) { return std::tie(reading.got, reading.smooth); }
auto members(Is<Proposal> auto& c) {
  return std::tie(c.board, c.blemishes, c.readings, c.rating.miss, c.rating.objective,
                  c.rating.smooth_objective);
}

/// What all the walkers of a search share.
struct Brief {
  /// The first two must outlive it. Throws Error on bad options.
  Brief(const Game& first, const DesignOptions& options, const Control& control)
      : aims(options), sites(first, options), judge(first, options, aims, control), screen(first.rules()) {}
  Brief(const Brief&) = delete;
  Brief& operator=(const Brief&) = delete;

  void rate(Proposal& candidate, Verdict verdict) const;

  Aims aims;
  Sites sites;
  Judge judge;
  MeanScreen screen;
};

/// Misses below this count alike until some board meets the aims, so that a walk roams among near misses.
inline constexpr double kNearMiss = 2e-3;

struct Mood {
  double heat = 0;         ///< how readily it goes to a worse board
  double best_miss = 0;    ///< of the whole search
  int longest_detour = 1;  ///< the most steps on rough figures before an exact one, if those are dear
};

class Walker {
 public:
  /// `brief` and `control` must outlive it.
  Walker(const Brief& brief, Proposal here, Mood mood, Whim whim, const Control& control)
      : brief_(&brief), control_(&control), mood_(mood), whim_(whim), here_(std::move(here)) {}

  /// Solves one more board exactly, and perhaps goes to it.
  void step();

  [[nodiscard]] const Proposal& here() const { return here_; }
  /// Of those that it solved.
  [[nodiscard]] const Proposal& best() const { return best_; }
  [[nodiscard]] double work() const { return work_; }

 private:
  Proposal neighbour(const Proposal& from);
  /// Whether the targets are so narrow that only very many tries can meet them.
  [[nodiscard]] bool is_fine() const;
  Jump lift_slight_jump(Sketch& sketch, double mean);
  Jump screened_place(const Sketch& sketch, const Jump& lifted, double mean);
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
