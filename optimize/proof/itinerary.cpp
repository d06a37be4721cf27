#include "optimize/proof/itinerary.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "analysis/exact/delay_line.h"

namespace chutes {
namespace {

using Kind = Programme::Kind;

/// A box gains nothing from more steps than this over its width.
constexpr double kMostStepsByWidth = 1000;
constexpr int kMostRuns = 4000;

/// Runs the programme backwards, so that chances flow from each node to its sources.
class Scout {
 public:
  Scout(const Problem& problem, const Programme& programme, std::span<const Box> boxes, double target)
      : problem_(&problem),
        boxes_(boxes),
        target_(target),
        leeway_(problem.leeway(std::abs(target))),
        weights_(programme.faces),
        pacer_(problem.control(), "regions", 1) {
    begin(programme);
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
      const Weights centre = boxes[box].centre();
      for (std::size_t face = 0; face < centre.size(); ++face) weights_[face][box] = centre[face];
      now_[programme.start][box] = 1;
      widths_[box] = distance(boxes[box].low, boxes[box].high);
    }
  }

  Itinerary follow(std::uint64_t most_rounds) && {
    itinerary_.rounds = play_rounds(most_rounds);
    if (programme_->tail) {
      enter_the_tail();
      itinerary_.sweeps_of_the_tail = play_rounds(most_rounds);
    }
    for (std::size_t box = 0; box < boxes_.size() && programme_->kind == Kind::kRolls; ++box)
      itinerary_.worth[box] += playing_[box] * target_;
    return std::move(itinerary_);
  }

 private:
  void begin(const Programme& programme) {
    programme_ = &programme;
    rounds_ = 0;
    steps_ = 0;
    now_.assign(programme.nodes, {});
    later_.assign(programme.kind == Kind::kTurns ? programme.nodes : 0, {});
    lines_.clear();
    for (const Programme::Wait& wait : programme.waits)
      lines_.insert(lines_.end(), boxes_.size(), DelayLine(wait.turns - 1));
    for (const Box& box : programme.kind == Kind::kChances ? boxes_ : std::span<const Box>())
      hopes_.push_back(highest_hopes(*problem_, programme, box));
  }

  void enter_the_tail() {
    const Programme& turns = *programme_;
    std::vector<EachBox> by_state(turns.tail->nodes);
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
      for (int node = 0; node < turns.nodes; ++node)
        by_state[turns.state_nodes[node]][box] += now_[node][box];
      for (std::size_t at = 0; at < turns.waits.size(); ++at)
        by_state[turns.waits[at].source][box] += lines_[(at * boxes_.size()) + box].held();
    }
    prize_ = problem_->prizes().on(rounds_ + 1);
    begin(*turns.tail);
    now_ = std::move(by_state);
  }

  std::uint64_t play_rounds(std::uint64_t most_rounds) {
    const auto needs_more = [&](std::size_t box) { return !is_far_enough(box); };
    do {
      ++rounds_;
      if (programme_->kind == Kind::kTurns) prize_ = problem_->prizes().on(rounds_);
      longest_run_ = 1;
      for (const Programme::Pass& pass : programme_->passes | std::views::reverse) run_enough(pass);
      steps_ += programme_->kind == Kind::kChances ? longest_run_ : 1;
      end_round();
    } while (rounds_ < most_rounds && std::ranges::any_of(std::views::iota(0U, boxes_.size()), needs_more));
    return rounds_;
  }

  void run(const Programme::Pass& pass) {
    for (std::size_t at = pass.end; at-- > pass.first;) {
      pacer_.count(programme_->faces, 0);
      const Programme::Backup& backup = programme_->backups[at];
      const EachBox here = std::exchange(now_[backup.node], {});
      for (std::size_t box = 0; backup.costs_a_roll && box < kBoxesAtOnce; ++box)
        itinerary_.worth[box] -= here[box];
      for (std::size_t way = 0; const Programme::Source source : programme_->sources_of(at)) {
        EachBox chance{};
        if (backup.rival == 0) {
          chance = weights_[way++];
        } else {
          chance.fill(programme_->chances_of(backup)[way++]);
        }
        EachBox there = (source.later ? later_ : now_)[source.node];
        for (std::size_t box = 0; box < kBoxesAtOnce; ++box) there[box] += here[box] * chance[box];
        (source.later ? later_ : now_)[source.node] = there;
      }
    }
    itinerary_.backups += static_cast<double>(pass.end - pass.first);
  }

  /// What a loop keeps in a sweep waits for the next one, but in a turn it is counted as won.
  void run_enough(const Programme::Pass& pass) {
    int runs = 1;
    for (run(pass); pass.loops && keeps_too_much(pass, runs); ++runs) run(pass);
    if (pass.loops) itinerary_.runs.push_back(static_cast<std::uint16_t>(runs));
    longest_run_ = std::max(longest_run_, runs);
  }

  /// Late in the sweeps for a chance, little is left but slow loops, so those get more runs.
  [[nodiscard]] double most_runs(std::size_t box) const {
    constexpr double kInASweep = 8;
    constexpr double kInATurnOfAWideBox = 60;
    switch (programme_->kind) {
      case Kind::kTurns: return std::max(kInATurnOfAWideBox, kInATurnOfAWideBox / 10 / widths_[box]);
      case Kind::kRolls: break;
      case Kind::kChances: return kInASweep * static_cast<double>(rounds_);
    }
    return kInASweep;
  }

  [[nodiscard]] bool keeps_too_much(const Programme::Pass& pass, int runs) const {
    constexpr double kSlackAWidthSquared = 0.1;
    constexpr double kShareOfSlack = 1e-3;
    constexpr double kShareOfPlaying = 0.02;
    for (std::size_t box = 0; box < boxes_.size() && runs < kMostRuns; ++box) {
      double kept = 0;
      for (std::size_t at = pass.first; at < pass.end; ++at) kept += now_[programme_->backups[at].node][box];
      const double slack = leeway_ + (kSlackAWidthSquared * std::abs(target_) * widths_[box] * widths_[box]);
      const bool too_much = programme_->kind == Kind::kTurns ? kept * prize_ > kShareOfSlack * slack
                                                             : kept > kShareOfPlaying * playing_[box];
      if (too_much && runs < most_runs(box)) return true;
    }
    return false;
  }

  /// Returns the chances that are still waiting.
  EachBox pass_long_waits() {
    EachBox waiting{};
    for (auto line = lines_.begin(); const Programme::Wait& wait : programme_->waits) {
      for (std::size_t box = 0; box < boxes_.size(); ++box, ++line) {
        later_[wait.source][box] += line->pass(now_[wait.node][box]);
        waiting[box] += line->held();
      }
    }
    return waiting;
  }

  void end_round() {
    const bool counts_rolls = programme_->kind == Kind::kRolls;
    const double of_finish = counts_rolls ? 0 : prize_;
    const double of_stuck = counts_rolls ? -rolls_if_stuck(-target_) : 0;
    const EachBox finished = std::exchange(now_[Programme::kFinish], {});
    newly_stuck_ = std::exchange(now_[Programme::kStuck], {});
    playing_ = pass_long_waits();
    if (programme_->kind == Kind::kTurns) {
      std::swap(now_, later_);
      std::ranges::fill(later_, EachBox{});
    }
    for (const EachBox& chances : now_) {
      for (std::size_t box = 0; box < kBoxesAtOnce; ++box) playing_[box] += chances[box];
    }
    for (std::size_t box = 0; box < kBoxesAtOnce; ++box)
      itinerary_.worth[box] += (of_finish * finished[box]) + (of_stuck * newly_stuck_[box]);
  }

  /// How far a box's bound is below the target, and by how much more rounds may lower it.
  struct Outlook {
    double room;
    double stake;
  };

  [[nodiscard]] Outlook outlook_of_turns(std::size_t box) const {
    const double prize = problem_->prizes().on(rounds_ + 1);
    const double for_the_tail = programme_->tail ? std::min(problem_->prizes().walkover(), prize) : 0;
    return {target_ - itinerary_.worth[box] - (playing_[box] * for_the_tail),
            playing_[box] * (prize - for_the_tail)};
  }

  /// A die that seems too good may yet spend many rolls in a rare trap.
  [[nodiscard]] Outlook outlook_of_rolls(std::size_t box) const {
    const double room = target_ - itinerary_.worth[box];
    return {room, playing_[box] * (room < leeway_ / 2 ? static_cast<double>(problem_->horizon()) : -target_)};
  }

  /// All that is still playing counts as won, so the bound falls only as pieces are lost. A box that needs it
  /// to fall is followed while they are, however slowly.
  [[nodiscard]] Outlook outlook_of_chances(std::size_t box) const {
    constexpr double kSweepsAhead = 10;
    double hope = playing_[box];
    for (const Programme::Standstill& standstill : programme_->standstills)
      hope -= now_[standstill.node][box] * (1 - hopes_[box][standstill.node]);
    const double room = target_ - itinerary_.worth[box] - (prize_ * hope);
    const double sweeps = room > 0 ? kSweepsAhead : kSweepsAhead * kSweepsAhead;
    return {room, prize_ * std::min(hope, rounds_ < 3 ? hope : sweeps * newly_stuck_[box])};
  }

  /// A box far from the target needs little accuracy, and a wide one gains nothing from many rounds.
  [[nodiscard]] bool is_far_enough(std::size_t box) const {
    constexpr double kShareOfRoom = 0.4;
    constexpr double kShareOfLeeway = 0.1;
    if (steps_ * widths_[box] > kMostStepsByWidth) return true;
    Outlook outlook{};
    switch (programme_->kind) {
      case Kind::kTurns: outlook = outlook_of_turns(box); break;
      case Kind::kRolls: outlook = outlook_of_rolls(box); break;
      case Kind::kChances: outlook = outlook_of_chances(box); break;
    }
    return outlook.stake <= std::max(kShareOfRoom * outlook.room, kShareOfLeeway * leeway_);
  }

  const Problem* problem_;
  const Programme* programme_ = nullptr;
  std::span<const Box> boxes_;
  double target_;
  double leeway_;
  double prize_ = 1;              ///< for a finish in this round
  std::vector<EachBox> weights_;  ///< by face
  std::vector<EachBox> now_;      ///< by node
  std::vector<EachBox> later_;
  std::vector<DelayLine> lines_;            ///< by wait, and then box
  std::vector<std::vector<double>> hopes_;  ///< by box and node
  EachBox widths_{};
  EachBox playing_{{1, 1, 1, 1, 1, 1, 1, 1}};
  EachBox newly_stuck_{};
  std::uint64_t rounds_ = 0;  ///< these two are of the programme in hand
  double steps_ = 0;
  int longest_run_ = 1;  ///< in this round
  Itinerary itinerary_;
  Pacer pacer_;
};

}  // namespace

Itinerary itinerary_for(const Problem& problem, const Programme& programme, std::span<const Box> boxes,
                        double target, std::uint64_t most_rounds) {
  return Scout(problem, programme, boxes, target).follow(most_rounds);
}

}  // namespace chutes
