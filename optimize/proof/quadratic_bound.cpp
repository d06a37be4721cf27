#include "optimize/proof/quadratic_bound.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "optimize/proof/itinerary.h"

namespace chutes {
namespace {

/// Every value starts too high, so that stopping anywhere leaves a bound.
class Carrier {
 public:
  Carrier(const Problem& problem, const Programme& programme, std::span<const Box> boxes)
      : problem_(&problem),
        programme_(&programme),
        boxes_(boxes),
        frame_(programme.faces - 1),
        size_(frame_.terms.size()),
        back_up_(best_back_up(frame_.terms.offsets)),
        faces_(programme.faces),
        now_(programme.nodes * size_),
        later_(programme.kind == Programme::Kind::kTurns ? now_.size() : 0),
        pacer_(problem.control(), "regions", 1) {
    const std::size_t pivot = pivot_of(boxes.front()).value_or(0);
    std::iota(faces_.begin(), faces_.end(), 0);
    std::swap(faces_[pivot], faces_.back());
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      for (std::size_t i = 0; i < frame_.terms.offsets; ++i) {
        const double low = boxes[box].low[faces_[i]];
        const double high = boxes[box].high[faces_[i]];
        frame_.centre[i][box] = std::midpoint(low, high);
        frame_.radius[i][box] = std::max(high - frame_.centre[i][box], frame_.centre[i][box] - low);
      }
    }
  }

  void run_turns(Itinerary& itinerary) {
    const Prizes& prizes = problem_->prizes();
    begin_after_the_last_turn(prizes.on(itinerary.rounds + 1), itinerary);
    // For each wait, a ring of its source's values, by turn.
    std::vector<std::vector<EachBox>> rings;
    for (const Programme::Wait& wait : programme_->waits) {
      std::vector<EachBox>& ring = rings.emplace_back(wait.turns * size_);
      for (int turn = 0; turn < wait.turns; ++turn)
        std::copy_n(&now_[wait.source * size_], size_, &ring[turn * size_]);
    }
    for (std::uint64_t turn = itinerary.rounds; turn > 0; --turn) {
      std::swap(now_, later_);
      set(Programme::kFinish, prizes.on(turn));
      for (const Programme::Pass& pass : programme_->passes) {
        for (std::size_t at = pass.first; pass.loops && at < pass.end; ++at)
          set(programme_->backups[at].node, prizes.on(turn));
        run(pass, itinerary);
      }
      for (std::size_t at = 0; const Programme::Wait& wait : programme_->waits) {
        EachBox* const kept = &rings[at++][turn % wait.turns * size_];
        std::copy_n(kept, size_, &now_[wait.node * size_]);
        std::copy_n(&now_[wait.source * size_], size_, kept);
      }
    }
  }

  void sweep_rolls(double target_rolls, Itinerary& itinerary) {
    set(Programme::kStuck, -rolls_if_stuck(target_rolls));
    sweep(itinerary.rounds, itinerary);
  }

  /// Values are the prize times the chance.
  void sweep_chances(double prize, std::uint64_t sweeps, Itinerary& itinerary) {
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
      const std::vector<double> hopes = highest_hopes(*problem_, *programme_, boxes_[box]);
      for (std::size_t node = 0; node < hopes.size(); ++node) now_[node * size_][box] = prize * hopes[node];
    }
    sweep(sweeps, itinerary);
  }

  /// It is raised by `rounding`, as a share of the size of its terms.
  [[nodiscard]] QuadraticBound bound_at_the_start(std::size_t box, double rounding) const {
    const Terms terms = frame_.terms;
    const auto figure = [&](std::size_t term) { return now_[(programme_->start * size_) + term][box]; };
    QuadraticBound bound{Quadratic(faces_.size()), Weights(faces_.size())};
    Quadratic& worth = bound.worth;
    double size = std::abs(figure(0));
    for (std::size_t i = 0; i < terms.offsets; ++i) {
      const std::size_t face = faces_[i];
      const double radius = frame_.radius[i][box];
      worth.origin[face] = frame_.centre[i][box];
      worth.slope[face] = figure(Terms::linear(i));
      bound.slack[face] = figure(terms.slack(i));
      size += std::abs(worth.slope[face]) * radius;
      for (std::size_t j = 0; j < terms.offsets; ++j) {
        worth.bend[face][faces_[j]] = figure(terms.product(i, j)) / (i == j ? 1 : 2);
        size += std::abs(worth.bend[face][faces_[j]]) * radius * frame_.radius[j][box];
      }
    }
    worth.constant = figure(0) + (rounding * size);
    return bound;
  }

 private:
  /// No later finish wins more than `prize`.
  void begin_after_the_last_turn(double prize, Itinerary& itinerary) {
    set(Programme::kFinish, prize);
    for (int node = Programme::kStuck + 1; node < programme_->nodes; ++node) set(node, prize);
    if (!programme_->tail) return;
    Carrier tail(*problem_, *programme_->tail, boxes_);
    tail.sweep_chances(prize, itinerary.sweeps_of_the_tail, itinerary);
    for (int node = Programme::kStuck + 1; node < programme_->nodes; ++node)
      std::copy_n(&tail.now_[programme_->state_nodes[node] * size_], size_, &now_[node * size_]);
  }

  void sweep(std::uint64_t sweeps, Itinerary& itinerary) {
    for (; sweeps > 0; --sweeps) {
      for (const Programme::Pass& pass : programme_->passes) run(pass, itinerary);
    }
  }

  void set(int node, double constant) {
    std::fill_n(&now_[node * size_], size_, EachBox{});
    now_[node * size_].fill(constant);
  }

  /// As often as the itinerary says, whose list of runs it uses up from the end.
  void run(const Programme::Pass& pass, Itinerary& itinerary) {
    const int runs = pass.loops ? itinerary.runs.back() : 1;
    if (pass.loops) itinerary.runs.pop_back();
    for (int done = 0; done < runs; ++done) {
      for (std::size_t at = pass.first; at < pass.end; ++at) back_up(at);
    }
  }

  void back_up(std::size_t at) {
    pacer_.count(size_, 0);
    const Programme::Backup& backup = programme_->backups[at];
    const std::span<const Programme::Source> sources = programme_->sources_of(at);
    sources_.resize(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const Programme::Source source = sources[backup.rival == 0 ? faces_[i] : i];
      sources_[i] = &(source.later ? later_ : now_)[source.node * size_];
    }
    EachBox* const node = &now_[backup.node * size_];
    if (backup.rival != 0) return mix(frame_.terms, sources_.data(), programme_->chances_of(backup), node);
    back_up_(frame_, sources_.data(), backup.costs_a_roll ? -1 : 0, node);
  }

  const Problem* problem_;
  const Programme* programme_;
  std::span<const Box> boxes_;
  Frame frame_;
  std::size_t size_;  ///< of a node
  BackUp back_up_;
  std::vector<std::size_t> faces_;  ///< by offset, and then the pivot
  std::vector<EachBox> now_;
  std::vector<EachBox> later_;
  std::vector<const EachBox*> sources_;  ///< of the backup in hand
  Pacer pacer_;
};

}  // namespace

std::optional<std::size_t> pivot_of(const Box& box) {
  const Weights middle = blend(box.low, box.high, 0.5);
  const auto heaviest = std::ranges::max_element(middle);
  if (std::accumulate(middle.begin(), middle.end(), -*heaviest) > 1) return std::nullopt;
  return heaviest - middle.begin();
}

QuadraticBounds quadratic_bounds(const Problem& problem, const Programme& programme,
                                 std::span<const Box> boxes, double target, std::uint64_t most_rounds) {
  constexpr double kRoundingABackup = 1e-15;
  constexpr double kLeastRounding = 1e-11;
  Itinerary itinerary = itinerary_for(problem, programme, boxes, target, most_rounds);
  Carrier carrier(problem, programme, boxes);
  switch (programme.kind) {
    case Programme::Kind::kTurns: carrier.run_turns(itinerary); break;
    case Programme::Kind::kRolls: carrier.sweep_rolls(-target, itinerary); break;
    case Programme::Kind::kChances: carrier.sweep_chances(1, itinerary.rounds, itinerary); break;
  }
  QuadraticBounds bounds{.backups = itinerary.backups};
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    bounds.of_box.push_back(
        carrier.bound_at_the_start(box, kLeastRounding + (kRoundingABackup * itinerary.backups)));
    bounds.of_box.back().centre_worth = itinerary.worth[box];
  }
  return bounds;
}

double bytes_of_quadratic_bounds(const Programme& programme) {
  const Terms terms{programme.faces - 1};
  const std::size_t copies = programme.kind == Programme::Kind::kTurns ? 2 : 1;
  std::size_t values =
      (copies * programme.nodes) + programme.faces + (programme.tail ? programme.tail->nodes : 0);
  for (const Programme::Wait& wait : programme.waits) values += wait.turns;
  return static_cast<double>(sizeof(EachBox) * (terms.size() + 2) * values);
}

}  // namespace chutes
