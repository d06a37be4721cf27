// What a design is to reach, and how near some figures come to it.
#pragma once

#include "optimize/design/figures.h"

namespace chutes {

/// For each kind of aim, its flag.
inline constexpr std::array<std::string_view, 5> kAimFlags{"target", "at-most", "at-least", "minimize",
                                                           "maximize"};

inline std::string flag_of(const Aim& aim) {
  return std::string(kAimFlags.at(static_cast<std::size_t>(aim.kind)));
}

inline bool is_open_ended(const Aim& aim) {
  return aim.kind == AimKind::kMinimize || aim.kind == AimKind::kMaximize;
}

/// The players of each race that the aims must hold for.
std::vector<Players> tables_of(const DesignOptions& options);

/// In each, less is better.
struct Rating {
  double miss = 0;       ///< the weighted sum of the relative distances from aims that are not met
  double objective = 0;  ///< the log of the figure to minimise, or of the inverse of that to maximise
  double smooth_objective = 0;
};

/// An aim, for one number of players.
struct Demand {
  Aim aim;
  Figure figure;
  int players = 1;
};

/// Lists of readings have an entry for each demand.
class Aims {
 public:
  /// Throws Error, blaming a flag, on a bad aim.
  explicit Aims(const DesignOptions& options);

  [[nodiscard]] const std::vector<Demand>& demands() const { return demands_; }
  [[nodiscard]] bool need(Needs any) const { return has_any(needs_, any); }
  [[nodiscard]] double tolerance() const { return tolerance_; }
  [[nodiscard]] bool has_objective() const {
    return std::ranges::any_of(demands_, is_open_ended, &Demand::aim);
  }

  /// Fills in the readings for so many players.
  void read(const Evidence& evidence, int players, std::vector<Reading>& readings) const;
  [[nodiscard]] std::vector<AimOutcome> outcomes(const std::vector<Reading>& readings) const;
  /// A sampled figure counts as met only with room to spare, so that fresh games will bear it out.
  [[nodiscard]] Rating rate(const std::vector<Reading>& readings) const;
  /// Whether more games might show that every aim is met.
  [[nodiscard]] bool may_be_met(const std::vector<Reading>& readings) const;
  /// Whether every aim is met, but so narrowly that other games might show a miss.
  [[nodiscard]] bool is_narrowly_met(const std::vector<Reading>& readings) const;
  [[nodiscard]] std::vector<Reading> scaled(std::vector<Reading> readings,
                                            const std::vector<double>& scales) const;

  /// The factor by which the mean rolls should change, if any aim tells.
  [[nodiscard]] std::optional<double> pull(const std::vector<Reading>& readings) const;

 private:
  /// How far outside its aim a reading lies, as a share. The aim is first widened by so many standard
  /// errors, or narrowed if they are negative.
  [[nodiscard]] double miss_of(const Demand& demand, const Reading& reading, double errors) const;

  [[nodiscard]] bool all_are_within(const std::vector<Reading>& readings, double errors) const;

  std::vector<Demand> demands_;
  Needs needs_ = 0;
  double tolerance_;
};

}  // namespace chutes
