// Examining regions of dice: bounding each, and cutting off what cannot beat a target.
#pragma once

#include "optimize/proof/programme.h"

namespace chutes {

struct Region {
  Box box;
  double bound = 0;  ///< a score; its parent's until it is examined
};

auto members(Is<Region> auto& region) { return std::tie(region.box, region.bound); }

struct Findings {
  std::vector<Region> doubtful;  ///< smaller regions, which hold every die that may beat the target
  double cleared = kWorstScore;  ///< no other die scores more
  Candidate promising;           ///< the best centre, with a rough score
  double seconds = 0;            ///< as ProofBudget counts them

  void add(Findings other);
};

class Examiner {
 public:
  /// `problem` must outlive it.
  explicit Examiner(const Problem& problem) : problem_(&problem), programme_(problem) {}

  /// What each thread holds.
  [[nodiscard]] double bytes() const;

  /// `target` is a score. The bounds are cut short where they would take far more than `seconds`. The
  /// findings are the same on any number of threads.
  [[nodiscard]] Findings examine(std::vector<Region> regions, double target, double seconds) const;

 private:
  [[nodiscard]] std::uint64_t rounds_within(double seconds, double seconds_a_backup) const;
  void bound_by_first_order(Region& region, double target, double seconds, Findings& findings) const;
  [[nodiscard]] Findings examine_together(std::span<const Region> regions, double target,
                                          double seconds) const;

  const Problem* problem_;
  Programme programme_;
};

}  // namespace chutes
