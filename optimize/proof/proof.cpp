#include "optimize/proof/proof.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "optimize/die/objective.h"
#include "optimize/die/search.h"
#include "optimize/proof/box_bound.h"

namespace chutes {
namespace {

struct Region {
  Box box;
  double bound = 0;  ///< its parent's until it is examined
};

auto members(Is<Region> auto& region) { return std::tie(region.box, region.bound); }

/// The sets of faces that are certain to finish. Only dice on these have a finite mean.
class CertainSupports {
 public:
  explicit CertainSupports(const Problem& problem)
      : known_(!problem.is_race() && problem.faces() <= kMostFacesEnumerated) {
    for (Support support = 1; known_ && support <= problem.every_face(); ++support) {
      if (problem.allows(support) && problem.game_with(support).status() == Status::kCertain) {
        supports_.push_back(support);
      }
    }
  }

  /// Zeroes the faces that no certain die in the box has.
  void narrow(Box& box) const {
    if (!known_) return;
    const Support needed = support_of(box.low);
    const Support allowed = support_of(box.high);
    Support used = 0;
    for (const Support support : supports_) {
      if ((support & needed) == needed && (support & allowed) == support) used |= support;
    }
    for (std::size_t face = 0; face < box.low.size(); ++face) {
      if (!has_face(used, face)) box.low[face] = box.high[face] = 0;
    }
  }

 private:
  bool known_;
  std::vector<Support> supports_;
};

class Prover {
 public:
  Prover(const Problem& problem, Candidate best)
      : problem_(&problem), bounds_(problem), certain_(problem), proof_{std::move(best), kWorstScore} {
    open({problem.box(problem.every_face(), 0)});
  }

  Proof run(const Control& control) {
    // The batch is fixed, so that the number of threads changes nothing.
    constexpr std::uint64_t kBatch = 16;
    const std::uint64_t budget = problem_->options().proof_budget;
    Stage stage(control, "proof");
    stage.restore(open_, proof_.best, proof_.bound, proof_.boxes);
    while (proof_.boxes < budget && has_doubt()) {
      std::vector<Region> batch;
      while (batch.size() < std::min(kBatch, budget - proof_.boxes) && has_doubt()) {
        std::ranges::pop_heap(open_, {}, &Region::bound);
        batch.push_back(std::move(open_.back()));
        open_.pop_back();
      }
      examine(batch);
      const std::size_t bytes_a_region = (2 * sizeof(Region)) + (4 * sizeof(double) * problem_->faces());
      require_memory(control, static_cast<double>(open_.size() * bytes_a_region), "a proof this long");
      report(control, "regions", proof_.boxes, budget);
      stage.offer(open_, proof_.best, proof_.bound, proof_.boxes);
    }
    stage.finish(open_, proof_.best, proof_.bound, proof_.boxes);
    proof_.bound =
        std::max({proof_.bound, proof_.best.score, open_.empty() ? kWorstScore : open_.front().bound});
    return proof_;
  }

 private:
  /// A region whose bound is at most this is within the tolerance, with room for rounding.
  [[nodiscard]] double target() const {
    return proof_.best.score + std::log1p(0.999 * problem_->options().tolerance);
  }
  [[nodiscard]] bool has_doubt() const { return !open_.empty() && open_.front().bound > target(); }

  void open(Region region) {
    certain_.narrow(region.box);
    if (region.box.is_empty()) return;
    region.box.tighten();
    open_.push_back(std::move(region));
    std::ranges::push_heap(open_, {}, &Region::bound);
  }

  void split(Region lower) {
    Weights widths(lower.box.low.size());
    std::ranges::transform(lower.box.high, lower.box.low, widths.begin(), std::minus{});
    const auto face = std::ranges::max_element(widths) - widths.begin();
    Region upper = lower;
    lower.box.high[face] = upper.box.low[face] = std::midpoint(lower.box.low[face], lower.box.high[face]);
    open(std::move(lower));
    open(std::move(upper));
  }

  void examine(std::vector<Region>& batch) {
    std::vector<Candidate> centres(batch.size());
    for_each_in_parallel(0, batch.size(), [&](std::size_t at) {
      Region& region = batch[at];
      region.bound = std::min(region.bound, bounds_.score(region.box, target()));
      if (region.bound <= target()) return;
      const Weights centre = region.box.centre();
      centres[at] = {centre, FaceObjective(*problem_, support_of(centre)).score(centre, 1e-5)};
    });
    proof_.boxes += batch.size();
    const Candidate& promising = *std::ranges::max_element(centres, {}, &Candidate::score);
    // The search's score leaves out a distant cap, so a centre must also hold up under the exact solver.
    if (promising.score > proof_.best.score + 1e-9 &&
        problem_->score_of(problem_->exact_value(promising.weights)) > proof_.best.score) {
      Candidate die = refine(*problem_, promising.weights);
      if (die.score > proof_.best.score) proof_.best = std::move(die);
    }
    for (Region& region : batch) {
      if (region.bound > target()) {
        split(std::move(region));
      } else {
        proof_.bound = std::max(proof_.bound, region.bound);
      }
    }
  }

  const Problem* problem_;
  BoxBound bounds_;
  CertainSupports certain_;
  Proof proof_;               ///< its bound covers the closed regions until the end
  std::vector<Region> open_;  ///< a heap, with the highest bound first
};

}  // namespace

Proof prove(const Problem& problem, Candidate best, const Control& control) {
  return Prover(problem, std::move(best)).run(control);
}

}  // namespace chutes
