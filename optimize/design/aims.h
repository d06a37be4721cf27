// What a design is to reach, and how near some figures come to it.
#pragma once

#include "optimize/design/figures.h"

namespace chutes {

/// For each kind of aim, its flag.
inline constexpr std::array<std::string_view, 5> kAimFlags{"target", "at-most", "at-least", "minimize",
                                                           "maximize"};

inline bool is_open_ended(const Aim& aim) {
  return aim.kind == AimKind::kMinimize || aim.kind == AimKind::kMaximize;
}

/// In each, less is better.
struct Rating {
  double miss = 0;       ///< the sum of the relative distances from aims that are not met
  double objective = 0;  ///< the log of the figure to minimise, or of the inverse of that to maximise
  double smooth_objective = 0;
};

class Aims {
 public:
  /// Throws Error, blaming a flag, on a bad aim.
  explicit Aims(const DesignOptions& options);

  [[nodiscard]] bool need(Needs any) const { return has_any(needs_, any); }
  [[nodiscard]] double tolerance() const { return tolerance_; }
  [[nodiscard]] bool has_objective() const { return std::ranges::any_of(aims_, is_open_ended); }

  /// These lists have an entry for each aim.
  [[nodiscard]] std::vector<Reading> read(const Game& game, const Solution& solution,
                                          bool roughly = false) const;
  [[nodiscard]] std::vector<AimOutcome> outcomes(const std::vector<Reading>& readings) const;
  [[nodiscard]] Rating rate(const std::vector<Reading>& readings) const;
  [[nodiscard]] std::vector<Reading> scaled(std::vector<Reading> readings,
                                            const std::vector<double>& scales) const;

  /// The factor by which the mean rolls should change, if any aim tells.
  [[nodiscard]] std::optional<double> pull(const std::vector<Reading>& readings) const;

 private:
  [[nodiscard]] bool is_met(const Aim& aim, double got) const;
  void check_consistency() const;

  std::vector<Aim> aims_;
  std::vector<Figure> figures_;
  Needs needs_ = 0;
  double tolerance_;
};

}  // namespace chutes
