#include "optimize/proof/first_order_bound.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/exact/delay_line.h"

namespace chutes {
namespace {

/// Values start too high and only fall, so it may stop after any pass.
class Chooser {
 public:
  Chooser(const Problem& problem, const Programme& programme, const Box& box)
      : problem_(&problem),
        programme_(&programme),
        box_(&box),
        spare_(1 - std::accumulate(box.low.begin(), box.low.end(), 0.0)),
        now_(programme.nodes),
        orders_(programme.backups.size() * programme.faces),
        pacer_(problem.control(), "regions", 1) {
    for (std::size_t at = 0; at < orders_.size(); ++at)
      orders_[at] = static_cast<std::uint8_t>(at % programme.faces);
  }

  [[nodiscard]] double backups() const { return backups_; }

  double most_wins(double target, std::uint64_t most_turns) {
    constexpr int kMostRepeats = 50;
    const Prizes& prizes = problem_->prizes();
    const double negligible = problem_->leeway(target) / 100;
    std::uint64_t turns = 1;
    while (turns < std::min(problem_->horizon(), most_turns) &&
           prizes.on(turns + 1) - prizes.walkover() > negligible)
      ++turns;
    // Past the last turn followed, every piece wins all it could.
    now_.assign(now_.size(), prizes.on(turns + 1));
    std::vector<DelayLine> lines;
    lines.reserve(programme_->waits.size());
    for (const Programme::Wait& wait : programme_->waits)
      lines.emplace_back(wait.turns, prizes.on(turns + 1));
    for (; turns > 0; --turns) {
      std::swap(now_, later_);
      now_.assign(later_.size(), prizes.on(turns));
      now_[Programme::kStuck] = 0;
      for (const Programme::Pass& pass : programme_->passes) {
        int repeats = pass.loops ? kMostRepeats : 0;
        while (run(pass) > negligible && repeats > 0) --repeats;
      }
      for (std::size_t at = 0; const Programme::Wait& wait : programme_->waits)
        now_[wait.node] = lines[at++].pass(now_[wait.source]);
    }
    return now_[programme_->start];
  }

  /// Values are minus the rolls left.
  double fewest_rolls(double target, std::uint64_t most_sweeps) {
    now_[Programme::kStuck] = -rolls_if_stuck(target);
    return -sweep_down_to(-target, most_sweeps);
  }

  double best_chance(double target, std::uint64_t most_sweeps) {
    now_ = highest_hopes(*problem_, *programme_, *box_);
    return sweep_down_to(target, most_sweeps);
  }

 private:
  double sweep_down_to(double target, std::uint64_t most_sweeps) {
    constexpr std::uint64_t kMostSweeps = 2000;
    const double negligible = problem_->options().tolerance / 100;
    double fall = 1;
    for (std::uint64_t left = std::min(kMostSweeps, most_sweeps);
         left > 0 && fall > negligible && now_[programme_->start] > target; --left) {
      fall = 0;
      for (const Programme::Pass& pass : programme_->passes) fall = std::max(fall, run(pass));
    }
    return now_[programme_->start];
  }

  /// Returns the most that a value fell.
  double run(const Programme::Pass& pass) {
    double fall = 0;
    for (std::size_t at = pass.first; at < pass.end; ++at) {
      pacer_.count(programme_->faces, 0);
      const Programme::Backup& backup = programme_->backups[at];
      const double value =
          (backup.rival == 0 ? best_mean(at) : rivals_mean(at)) - (backup.costs_a_roll ? 1 : 0);
      fall = std::max(fall, now_[backup.node] - value);
      now_[backup.node] = value;
    }
    backups_ += static_cast<double>(pass.end - pass.first);
    return fall;
  }

  [[nodiscard]] double rivals_mean(std::size_t backup) const {
    const double* chance = programme_->chances_of(programme_->backups[backup]).data();
    double mean = 0;
    for (const Programme::Source source : programme_->sources_of(backup))
      mean += now_[source.node] * *chance++;
    return mean;
  }

  /// Gives the spare weight to the best faces first. Their order seldom changes between rounds, so an
  /// insertion sort of the last one is quick.
  double best_mean(std::size_t backup) {
    const std::size_t faces = programme_->faces;
    std::array<double, kMaxOptimizedFaces> worth;
    std::ranges::transform(programme_->sources_of(backup), worth.begin(), [&](Programme::Source source) {
      return (source.later ? later_ : now_)[source.node];
    });
    std::uint8_t* const order = &orders_[backup * faces];
    for (std::size_t sorted = 1; sorted < faces; ++sorted) {
      for (std::size_t at = sorted; at > 0 && worth[order[at]] > worth[order[at - 1]]; --at)
        std::swap(order[at], order[at - 1]);
    }
    double spare = spare_;
    double mean = 0;
    for (const std::size_t face : std::span(order, faces)) {
      const double extra = std::min(spare, box_->high[face] - box_->low[face]);
      mean += (box_->low[face] + extra) * worth[face];
      spare -= extra;
    }
    return mean;
  }

  const Problem* problem_;
  const Programme* programme_;
  const Box* box_;
  double spare_;
  std::vector<double> now_;
  std::vector<double> later_;
  std::vector<std::uint8_t> orders_;  ///< of the faces, for each backup
  double backups_ = 0;
  Pacer pacer_;
};

}  // namespace

FirstOrderBound first_order_bound(const Problem& problem, const Programme& programme, const Box& box,
                                  double target, std::uint64_t most_rounds) {
  constexpr double kRoundingPad = 1e-9;
  Chooser chooser(problem, programme, box);
  const double value = problem.value_of(target);
  double bound = 0;
  switch (programme.kind) {
    case Programme::Kind::kTurns: bound = chooser.most_wins(value, most_rounds); break;
    case Programme::Kind::kRolls: bound = chooser.fewest_rolls(value, most_rounds); break;
    case Programme::Kind::kChances: bound = chooser.best_chance(value, most_rounds); break;
  }
  return {problem.score_of(bound) + kRoundingPad, chooser.backups()};
}

}  // namespace chutes
