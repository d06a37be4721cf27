#include "optimize/proof/proof.h"

#include <algorithm>
#include <cmath>

#include "base/memory.h"
#include "base/stage.h"
#include "optimize/die/objective.h"
#include "optimize/die/search.h"
#include "optimize/proof/region.h"

namespace chutes {
namespace {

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
  Prover(const Problem& problem, Candidate best, ProofBudget budget)
      : problem_(&problem),
        examiner_(problem),
        certain_(problem),
        budget_(budget),
        proof_{std::move(best), kWorstScore} {
    // No chance is above 1, and no game is shorter than one roll.
    open({problem.box(problem.every_face(), 0), 0});
  }

  Proof run(const Control& control) {
    ProofBudget& spent = proof_.spent;
    Stage stage(control, "proof");
    stage.restore(open_, proof_.best, proof_.bound, spent.regions, spent.seconds);
    on_threads_that_fit(control, examiner_.bytes(), "the proof", [&] {
      while (spent.regions < budget_.regions && spent.seconds < budget_.seconds && has_doubt()) {
        report_gap(control);
        proof_.interrupted = control.should_wrap_up && control.should_wrap_up();
        if (proof_.interrupted) return;
        examine_a_batch();
        const std::size_t bytes_a_region = (2 * sizeof(Region)) + (4 * sizeof(double) * problem_->faces());
        require_memory(control, static_cast<double>(open_.size() * bytes_a_region), "a proof this long");
        stage.offer(open_, proof_.best, proof_.bound, spent.regions, spent.seconds);
      }
    });
    stage.finish(open_, proof_.best, proof_.bound, spent.regions, spent.seconds);
    proof_.bound = bound_so_far();
    return proof_;
  }

 private:
  /// A region whose bound is at most this is within the tolerance, with room for rounding.
  [[nodiscard]] double target() const {
    const double value = problem_->value_of(proof_.best.score);
    const double leeway = 0.999 * problem_->leeway(value);
    return problem_->score_of(problem_->is_race() ? value + leeway : value / (1 + (leeway / value)));
  }
  [[nodiscard]] bool has_doubt() const { return !open_.empty() && open_.front().bound > target(); }
  [[nodiscard]] double bound_so_far() const {
    return std::max({proof_.bound, proof_.best.score, open_.empty() ? kWorstScore : open_.front().bound});
  }

  void report_gap(const Control& control) const {
    const ProofBudget& spent = proof_.spent;
    const auto done = static_cast<double>(spent.regions);
    const double affordable =
        spent.seconds > 0 ? done * std::ceil(budget_.seconds / spent.seconds * 64) / 64 : 1;
    const double value = problem_->value_of(proof_.best.score);
    const double gap = std::abs(problem_->value_of(bound_so_far()) - value);
    report(control, {"regions", done, std::min(static_cast<double>(budget_.regions), affordable),
                     gap / problem_->leeway(value) * problem_->options().tolerance});
  }

  void open(Region region) {
    certain_.narrow(region.box);
    problem_->keep_even_dice(region.box);
    if (!holds_a_die(region.box, problem_->most_divergence())) return;
    region.box.tighten();
    open_.push_back(std::move(region));
    std::ranges::push_heap(open_, {}, &Region::bound);
  }

  /// Its size does not depend on the threads. It is smaller where regions are dear, to keep progress flowing.
  [[nodiscard]] std::uint64_t batch_size() const {
    constexpr double kMostRegions = 128;
    constexpr double kLeastRegions = 16;
    constexpr double kSeconds = 0.5;
    const ProofBudget& spent = proof_.spent;
    const double affordable = kSeconds * static_cast<double>(spent.regions + 1) / (spent.seconds + 1e-9);
    return std::min(static_cast<std::uint64_t>(std::clamp(affordable, kLeastRegions, kMostRegions)),
                    budget_.regions - spent.regions);
  }

  void examine_a_batch() {
    std::vector<Region> batch;
    while (batch.size() < batch_size() && has_doubt()) {
      std::ranges::pop_heap(open_, {}, &Region::bound);
      batch.push_back(std::move(open_.back()));
      open_.pop_back();
    }
    proof_.spent.regions += batch.size();
    Findings findings = examiner_.examine(std::move(batch), target(), budget_.seconds / 4);
    proof_.spent.seconds += findings.seconds;
    proof_.bound = std::max(proof_.bound, findings.cleared);
    for (Region& region : findings.doubtful) open(std::move(region));
    climb_from(findings.promising);
  }

  /// A poor best die would leave the regions around a better one open for ever.
  void climb_from(const Candidate& centre) {
    constexpr double kRealGain = 1e-9;
    const double to_beat = proof_.best.score + kRealGain;
    if (centre.score <= to_beat) return;
    if (FaceObjective(*problem_, support_of(centre.weights)).score(centre.weights, 1e-5) <= to_beat) return;
    // The search's score leaves out a distant cap, so the centre must also hold up under the exact solver.
    const Candidate exact{centre.weights, problem_->score_of(problem_->exact_value(centre.weights))};
    if (exact.score <= to_beat) return;
    proof_.best = std::ranges::max(exact, refine(*problem_, centre.weights), {}, &Candidate::score);
  }

  const Problem* problem_;
  Examiner examiner_;
  CertainSupports certain_;
  ProofBudget budget_;
  Proof proof_;               ///< its bound covers the closed regions until the end
  std::vector<Region> open_;  ///< a heap, with the highest bound first
};

}  // namespace

ProofBudget ProofBudget::of(std::uint64_t regions) {
  constexpr double kUsualSeconds = 30;
  return {regions, regions == kUsualProofBudget ? kUsualSeconds : INFINITY};
}

Proof prove(const Problem& problem, Candidate best, ProofBudget budget, const Control& control) {
  return Prover(problem, std::move(best), budget).run(control);
}

}  // namespace chutes
