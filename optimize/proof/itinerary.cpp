#include "optimize/proof/itinerary.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "analysis/exact/delay_line.h"

namespace chutes {
namespace {

/// Runs the programme backwards, so that chances flow from each node to its sources.
class Scout {
 public:
  Scout(const Problem& problem, const Programme& programme, std::span<const Box> boxes, double target)
      : problem_(&problem),
        programme_(&programme),
        boxes_(boxes.size()),
        target_(target),
        leeway_(problem.leeway(std::abs(target))),
        weights_(programme.faces),
        now_(programme.nodes),
        later_(problem.is_race() ? programme.nodes : 0),
        pacer_(problem.control(), "regions", 1) {
    for (std::size_t box = 0; box < boxes_; ++box) {
      const Weights centre = boxes[box].centre();
      for (std::size_t face = 0; face < centre.size(); ++face) weights_[face][box] = centre[face];
      now_[programme.start][box] = 1;
      widths_[box] = distance(boxes[box].low, boxes[box].high);
    }
    for (const Programme::Wait& wait : programme.waits)
      lines_.insert(lines_.end(), boxes_, DelayLine(wait.turns - 1));
  }

  Itinerary follow(std::uint64_t most_rounds) && {
    do {
      ++itinerary_.rounds;
      for (const Programme::Pass& pass : programme_->passes | std::views::reverse) run_enough(pass);
      end_round();
    } while (itinerary_.rounds < most_rounds && !is_far_enough());
    for (std::size_t box = 0; box < boxes_ && !problem_->is_race(); ++box)
      itinerary_.worth[box] -= at_stake(box);
    return std::move(itinerary_);
  }

 private:
  void run(const Programme::Pass& pass) {
    for (std::size_t at = pass.end; at-- > pass.first;) {
      pacer_.count(programme_->faces, 0);
      const auto [node, costs_a_roll] = programme_->backups[at];
      const EachBox here = std::exchange(now_[node], {});
      for (std::size_t box = 0; costs_a_roll && box < kBoxesAtOnce; ++box) itinerary_.worth[box] -= here[box];
      const EachBox* weight = weights_.data();
      for (const Programme::Source source : programme_->sources_of(at)) {
        EachBox there = (source.later ? later_ : now_)[source.node];
        for (std::size_t box = 0; box < kBoxesAtOnce; ++box) there[box] += here[box] * (*weight)[box];
        (source.later ? later_ : now_)[source.node] = there;
        ++weight;
      }
    }
    itinerary_.backups += static_cast<double>(pass.end - pass.first);
  }

  /// What a loop keeps in a sweep waits for the next one, but in a turn it is counted as won.
  void run_enough(const Programme::Pass& pass) {
    constexpr int kMostInATurn = 60;
    constexpr int kMostInASweep = 8;
    const int most_runs = problem_->is_race() ? kMostInATurn : kMostInASweep;
    int runs = 1;
    for (run(pass); pass.loops && runs < most_runs && keeps_too_much(pass); ++runs) run(pass);
    if (pass.loops) itinerary_.runs.push_back(static_cast<std::uint8_t>(runs));
  }

  [[nodiscard]] bool keeps_too_much(const Programme::Pass& pass) const {
    constexpr double kSlackAWidthSquared = 0.1;
    constexpr double kShareOfSlack = 1e-3;
    constexpr double kShareOfPlaying = 0.02;
    for (std::size_t box = 0; box < boxes_; ++box) {
      double kept = 0;
      for (std::size_t at = pass.first; at < pass.end; ++at) kept += now_[programme_->backups[at].node][box];
      const double slack = leeway_ + (kSlackAWidthSquared * std::abs(target_) * widths_[box] * widths_[box]);
      const bool too_much = problem_->is_race()
                                ? kept * problem_->prizes().on(itinerary_.rounds) > kShareOfSlack * slack
                                : kept > kShareOfPlaying * playing_[box];
      if (too_much) return true;
    }
    return false;
  }

  /// Returns the chances that are still waiting.
  EachBox pass_long_waits() {
    EachBox waiting{};
    for (auto line = lines_.begin(); const Programme::Wait& wait : programme_->waits) {
      for (std::size_t box = 0; box < boxes_; ++box, ++line) {
        later_[wait.source][box] += line->pass(now_[wait.node][box]);
        waiting[box] += line->held();
      }
    }
    return waiting;
  }

  void end_round() {
    const bool races = problem_->is_race();
    const double of_finish = races ? problem_->prizes().on(itinerary_.rounds) : 0;
    const double of_stuck = races ? 0 : -rolls_if_stuck(-target_);
    const EachBox finished = std::exchange(now_[Programme::kFinish], {});
    const EachBox stuck = std::exchange(now_[Programme::kStuck], {});
    playing_ = pass_long_waits();
    if (races) {
      std::swap(now_, later_);
      std::ranges::fill(later_, EachBox{});
    }
    for (const EachBox& chances : now_) {
      for (std::size_t box = 0; box < kBoxesAtOnce; ++box) playing_[box] += chances[box];
    }
    for (std::size_t box = 0; box < kBoxesAtOnce; ++box)
      itinerary_.worth[box] += (of_finish * finished[box]) + (of_stuck * stuck[box]);
  }

  /// By how much later rounds may change the worth: at most for a race, and roughly for the rolls.
  [[nodiscard]] double at_stake(std::size_t box) const {
    return playing_[box] * (problem_->is_race() ? problem_->prizes().on(itinerary_.rounds + 1) : -target_);
  }

  /// A box far from the target needs little accuracy, and a wide one gains nothing from many rounds.
  [[nodiscard]] bool is_far_enough() const {
    constexpr double kShareOfRoom = 0.1;
    constexpr double kMostRoundsByWidth = 1000;
    for (std::size_t box = 0; box < boxes_; ++box) {
      const double room = target_ - itinerary_.worth[box];
      // A die that seems too good may yet spend many rolls in a rare trap.
      const bool is_suspect = !problem_->is_race() && room < leeway_ / 2;
      const double stake =
          is_suspect ? playing_[box] * static_cast<double>(problem_->horizon()) : at_stake(box);
      const bool is_long = static_cast<double>(itinerary_.rounds) * widths_[box] > kMostRoundsByWidth;
      if (stake > kShareOfRoom * std::max(room, leeway_) && !is_long) return false;
    }
    return true;
  }

  const Problem* problem_;
  const Programme* programme_;
  std::size_t boxes_;
  double target_;
  double leeway_;
  std::vector<EachBox> weights_;  ///< by face
  std::vector<EachBox> now_;      ///< by node
  std::vector<EachBox> later_;
  std::vector<DelayLine> lines_;  ///< by wait, and then box
  EachBox widths_{};
  EachBox playing_{{1, 1, 1, 1, 1, 1, 1, 1}};
  Itinerary itinerary_;
  Pacer pacer_;
};

}  // namespace

Itinerary itinerary_for(const Problem& problem, const Programme& programme, std::span<const Box> boxes,
                        double target, std::uint64_t most_rounds) {
  return Scout(problem, programme, boxes, target).follow(most_rounds);
}

}  // namespace chutes
