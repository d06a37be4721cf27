// A simulation that can be watched: the games so far, beside the exact answer.
#pragma once

#include "sim/tally.h"
#include "web/query.h"

namespace chutes::web {

/// Whoever plays the games tells it of them.
class WatchedGames {
 public:
  /// Sends the `command`, and a `frame` for each of a few small samples. The job must outlive it.
  WatchedGames(Query query, Job& job);

  [[nodiscard]] std::uint64_t games() const { return options_.games; }
  /// They can be shared out in multiples of this.
  [[nodiscard]] std::uint64_t block() const { return games_a_block(game_, options_, quietly()); }
  /// Plays them all here, unless the job is to wrap up.
  Tally play();
  /// Sends a frame, if it is time to.
  void show_so_far(const Tally& played);
  /// The answer. There may be fewer games than were asked for.
  Json conclude(const Tally& played);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] const Command& command() const { return command_named(exact_ ? "compare" : "simulate"); }
  [[nodiscard]] Control quietly() const;
  void show_the_first_few() const;
  void show(const Sample& sample) const;

  Query query_;
  Job* job_;
  Input input_;
  Control control_;
  Game game_;
  SimulateOptions options_;
  std::optional<Solution> exact_;
  Clock::time_point next_frame_;
};

}  // namespace chutes::web
