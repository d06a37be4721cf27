// Rates every new jump by the mean rolls that it would give, from one elimination. It leaves out sixes, waits
// and special squares, and it subtracts, so it only suggests.
#pragma once

#include "optimize/design/sketch.h"

namespace chutes {

struct Suggestion {
  Jump jump;
  double distance = 0;  ///< from the mean that is wanted, as a share of it
};

class MeanScreen {
 public:
  explicit MeanScreen(const Rules& rules);

  /// As the screen would have it; NaN if the board is not certain. Each call adds to `work`.
  [[nodiscard]] double mean_of(const Board& board, double& work, const Control& control) const;

  struct Request {
    double mean = 0;
    bool ladder = false;
    std::size_t starts = 0;  ///< to try
  };
  /// The best jump from each of some squares, the nearest first.
  [[nodiscard]] std::vector<Suggestion> suggest(const Sketch& sketch, const Request& request, Whim& whim,
                                                double& work, const Control& control) const;

 private:
  Rules rules_;
};

}  // namespace chutes
