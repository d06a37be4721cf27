// Finds the race of one number of players, for just what the aims need.
#pragma once

#include "optimize/design/aims.h"
#include "optimize/design/work.h"

namespace chutes {

/// Whether the pieces are followed each on its own, together in the joint chain, or in sampled games.
enum class RaceMethod : std::uint8_t { kApart, kJoint, kSampled };

/// The same race among pieces that never meet.
inline Players without_captures(Players players) {
  players.capture = Capture::kNone;
  players.back = Players().back;
  return players;
}

/// All that is reported of one race.
struct RaceFindings {
  Solution exact;
  std::optional<Sample> sampled;  ///< if `exact` has no race, and an aim needs it
};

/// Each call adds to its `work`.
class TableJudge {
 public:
  /// Throws Error if the race must be exact, and is too large.
  TableJudge(const Game& first, const Players& players, const DesignOptions& options, const Aims& aims,
             const Control& control);

  [[nodiscard]] const Players& players() const { return players_; }
  /// For the boards of the search.
  [[nodiscard]] RaceMethod method() const { return method_; }
  /// What the joint chain holds.
  [[nodiscard]] double bytes() const { return bytes_; }

  /// As though the pieces never met.
  [[nodiscard]] Solution apart(const Game& game, double& work, const Control& control) const;
  [[nodiscard]] Race joint(const Game& game, double& work, const Control& control) const;
  /// Each `look`, from 0, plays eight times the games of the one before, or fewer if `known` shows that they
  /// are long.
  [[nodiscard]] Sample sample(const Game& game, const Race& known, int look, double& work,
                              const Control& control) const;
  static constexpr int kLooks = 4;

  /// Any games are fresh ones. `starts` replace the players' own, if there are any.
  [[nodiscard]] RaceFindings in_full(const Game& game, const std::vector<Square>& starts,
                                     const Control& control) const;

 private:
  Players players_;
  RaceMethod method_ = RaceMethod::kApart;
  SolveOptions apart_;
  JointOptions joint_;
  SimulateOptions sampling_;
  SolveOptions in_full_;
  std::optional<SolveOptions> skill_;  ///< if an aim needs it
  bool reports_a_sample_ = false;
  double bytes_ = 0;
};

}  // namespace chutes
