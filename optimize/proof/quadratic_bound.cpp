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
  Carrier(const Programme& programme, std::span<const Box> boxes, bool has_turns, const Control& control)
      : programme_(&programme),
        frame_(programme.faces - 1),
        size_(frame_.terms.size()),
        back_up_(best_back_up(frame_.terms.offsets)),
        faces_(programme.faces),
        now_(programme.nodes * size_),
        later_(has_turns ? now_.size() : 0),
        pacer_(control, "regions", 1) {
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

  void run_turns(const Prizes& prizes, Itinerary& itinerary) {
    for (int node = Programme::kStuck + 1; node < programme_->nodes; ++node)
      set(node, prizes.on(itinerary.rounds + 1));
    // For each wait, a ring of its source's values, by turn.
    std::vector<std::vector<EachBox>> rings;
    for (const Programme::Wait& wait : programme_->waits) {
      std::vector<EachBox>& ring = rings.emplace_back(wait.turns * size_);
      for (int turn = 0; turn < wait.turns; ++turn) ring[turn * size_].fill(prizes.on(itinerary.rounds + 1));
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

  void run_sweeps(double target_rolls, Itinerary& itinerary) {
    set(Programme::kStuck, -rolls_if_stuck(target_rolls));
    for (std::uint64_t sweep = 0; sweep < itinerary.rounds; ++sweep) {
      for (const Programme::Pass& pass : programme_->passes) run(pass, itinerary);
    }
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
  void set(int node, double constant) {
    std::fill_n(&now_[node * size_], size_, EachBox{});
    now_[node * size_].fill(constant);
  }

  /// As often as the itinerary says, whose list of runs it uses up from the end.
  void run(const Programme::Pass& pass, Itinerary& itinerary) {
    const int runs = pass.loops ? itinerary.runs.back() : 1;
    if (pass.loops) itinerary.runs.pop_back();
    std::array<const EachBox*, kMaxOptimizedFaces> sources{};
    for (int done = 0; done < runs; ++done) {
      for (std::size_t at = pass.first; at < pass.end; ++at) {
        for (std::size_t i = 0; i < faces_.size(); ++i) {
          const Programme::Source source = programme_->sources_of(at)[faces_[i]];
          sources[i] = &(source.later ? later_ : now_)[source.node * size_];
        }
        pacer_.count(size_, 0);
        const auto [node, costs_a_roll] = programme_->backups[at];
        back_up_(frame_, sources.data(), costs_a_roll ? -1 : 0, &now_[node * size_]);
      }
    }
  }

  const Programme* programme_;
  Frame frame_;
  std::size_t size_;  ///< of a node
  BackUp back_up_;
  std::vector<std::size_t> faces_;  ///< by offset, and then the pivot
  std::vector<EachBox> now_;
  std::vector<EachBox> later_;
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
  Carrier carrier(programme, boxes, problem.is_race(), problem.control());
  if (problem.is_race()) {
    carrier.run_turns(problem.prizes(), itinerary);
  } else {
    carrier.run_sweeps(-target, itinerary);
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
  std::size_t values = (std::size_t{2} * programme.nodes) + programme.faces;
  for (const Programme::Wait& wait : programme.waits) values += wait.turns;
  return static_cast<double>(sizeof(EachBox) * (terms.size() + 1) * values);
}

}  // namespace chutes
