// Follows the chance of being on each node, one roll or one turn at a time.
#pragma once

#include <optional>
#include <string>

#include "analysis/exact/chain.h"
#include "analysis/exact/delay_line.h"
#include "analysis/exact/elimination.h"

namespace chutes {

class Walk {
 public:
  /// `chain` and `chances`, one for each of its edges, must outlive it.
  Walk(const Chain& chain, std::span<const double> chances, Count count, const Control& control);

  /// Takes one more roll or turn, and returns the chance of finishing on it.
  double advance();

  /// By node: the mean number of moves made from it in the last step.
  [[nodiscard]] const std::vector<double>& visits() const { return visits_; }
  /// By node: the chance that the next step begins on it, or a later one if the last move cost more.
  [[nodiscard]] std::vector<double> position() const;
  /// The chance that the piece is neither finished nor stuck.
  [[nodiscard]] double playing() const;
  [[nodiscard]] double stuck() const { return stuck_; }

  /// The edges to one node that cost a long wait. They lead to the slot `inlet`, and so many `steps` later
  /// what they carry comes to the slot `outlet`.
  struct LongWait {
    int node = 0;
    int inlet = 0;
    int outlet = 0;
    int steps = 0;
  };

  /// Chances wait in slots: the nodes at the next step, then at each of a few later steps, then the inlets,
  /// and last one slot for edges that cost nothing.
  [[nodiscard]] std::size_t slot_count() const { return pending_.size(); }
  /// By edge: the slot that it leads to.
  [[nodiscard]] const std::vector<int>& slots() const { return slots_; }
  [[nodiscard]] const std::vector<LongWait>& long_waits() const { return long_waits_; }

  [[nodiscard]] bool has_free_moves() const { return free_moves_.has_value(); }
  /// Turns what each node gains by the moves that end the step into what it gains in the whole step.
  void add_free_moves(std::vector<double>& values) const {
    if (free_moves_) free_moves_->solve(values);
  }

  template <Is<Walk> Self>
  friend auto members(Self& walk) {
    return std::tie(walk.pending_, walk.stuck_);
  }
  /// The rest of its saved state.
  std::vector<DelayLine>& lines() { return lines_; }
  /// Call it once both are restored. A state that 1.1.0 saved has slots for every step of a long wait.
  void migrate();

 private:
  [[nodiscard]] std::size_t slots_needed() const { return (rows_ * visits_.size()) + long_waits_.size() + 1; }

  const Chain* chain_;
  std::span<const double> chances_;
  std::vector<int> slots_;
  std::vector<int> free_to_;  ///< by edge: where it leads if it costs nothing
  std::optional<Elimination<double>> free_moves_;
  std::vector<double> pending_;  ///< by slot
  int rows_ = 1;                 ///< the steps that have slots
  std::vector<LongWait> long_waits_;
  std::vector<DelayLine> lines_;  ///< by long wait
  std::vector<double> visits_;
  double stuck_ = 0;
};

/// How games end within some number of steps. The three parts sum to 1.
struct Lengths {
  std::vector<double> pmf{0};  ///< entry k: finished in exactly k
  double stuck = 0;
  double playing = 0;
};

struct Horizon {
  std::uint64_t cap = 0;
  double tolerance = 0;  ///< stop sooner once less than this is still playing
};

/// For each entry of a list of lengths, with the copies that its users make and store.
inline constexpr double kBytesAStep = 72;

/// `stage_name` names its saved state.
Lengths walk_lengths(const Chain& chain, std::span<const double> chances, Count count, Horizon horizon,
                     const Control& control, const std::string& stage_name);

}  // namespace chutes
