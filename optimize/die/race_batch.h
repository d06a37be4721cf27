// Races played with one die, which tell the value of the dice near it too.
#pragma once

#include "optimize/die/valuer.h"
#include "sim/race_log.h"

namespace chutes {

/// Another die gives each race a weight: the chance of the player's throws with that die, over their chance
/// with the one that was thrown.
class RaceBatch final : public Valuer {
 public:
  /// The die must have every face that will be asked about.
  RaceBatch(const Problem& problem, const Weights& die, const SimulateOptions& options);

  /// Of the die that was thrown.
  [[nodiscard]] RatedDie rating() const;
  /// These two are means of a race: the player's rolls, and the steps of all seats.
  [[nodiscard]] double rolls() const;
  [[nodiscard]] double steps() const;

  double value(const Weights& faces, double tolerance, std::vector<double>* by_outcome) const override;

 private:
  const Outcomes* outcomes_;
  Weights die_;
  double races_;
  std::vector<RaceLog> logs_;
};

}  // namespace chutes
