#include "optimize/proof/proof.h"

#include <algorithm>
#include <bit>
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

/// No chance is above 1, and no game is shorter than one roll.
constexpr double kFirstBound = 0;

/// When the gap last narrowed by much.
struct Gain {
  double gap = INFINITY;
  double seconds = 0;
};

auto members(Is<Gain> auto& gain) { return std::tie(gain.gap, gain.seconds); }

class Prover {
 public:
  Prover(const Problem& problem, Candidate best, ProofBudget budget)
      : problem_(&problem), certain_(problem), budget_(budget), proof_{std::move(best), kWorstScore} {
    open({problem.box(problem.every_face(), 0), kFirstBound});
  }

  Proof run(const Control& control) {
    Stage stage(control, "proof");
    std::apply([&](auto&... state) { stage.restore(state...); }, saved_state());
    const bool had_room = fits_in_memory(control, [&] {
      examiner_ = std::make_unique<Examiner>(*problem_);
      on_threads_that_fit(control, examiner_->bytes(), "the proof", [&] { examine_all(control, stage); });
    });
    std::apply([&](const auto&... state) { stage.finish(state...); }, saved_state());
    if (has_stalled() || (!has_doubt() && floor_ > goal())) proof_.stop = ProofStop::kStalled;
    if (!had_room) proof_.stop = ProofStop::kMemory;
    proof_.bound = bound_so_far();
    return proof_;
  }

 private:
  std::tuple<std::vector<Region>&, Candidate&, double&, std::uint64_t&, double&, double&, Gain&>
  saved_state() {
    return {open_, proof_.best, proof_.bound, proof_.spent.regions, proof_.spent.seconds, floor_, last_gain_};
  }

  void examine_all(const Control& control, Stage& stage) {
    const ProofBudget& spent = proof_.spent;
    while (spent.regions < budget_.regions && spent.seconds < budget_.seconds && has_doubt() &&
           !has_stalled()) {
      report_gap(control);
      proof_.interrupted = control.should_wrap_up && control.should_wrap_up();
      if (proof_.interrupted) return;
      const std::uint64_t earlier = spent.regions;
      examine_a_batch();
      constexpr std::uint64_t kRegionsBeforeAProbe = 1000;
      if (spent.regions > kRegionsBeforeAProbe && std::bit_width(spent.regions) > std::bit_width(earlier))
        probe();
      note_any_gain();
      const std::size_t bytes_a_region = (2 * sizeof(Region)) + (4 * sizeof(double) * problem_->faces());
      require_memory(control, static_cast<double>(open_.size() * bytes_a_region), "a proof this long");
      std::apply([&](const auto&... state) { stage.offer(state...); }, saved_state());
    }
  }

  /// The score that is within the tolerance of this one, with room for rounding.
  [[nodiscard]] double just_above(double score) const {
    const double value = problem_->value_of(score);
    const double leeway = 0.999 * problem_->leeway(value);
    return problem_->score_of(problem_->is_race() ? value + leeway : value / (1 + (leeway / value)));
  }
  /// No bound above this proves the best die.
  [[nodiscard]] double goal() const { return just_above(proof_.best.score); }
  /// A region whose bound is at most this is not worth more work.
  [[nodiscard]] double target() const { return floor_ > goal() ? just_above(floor_) : goal(); }
  [[nodiscard]] bool has_doubt() const { return !open_.empty() && open_.front().bound > target(); }
  [[nodiscard]] double bound_so_far() const {
    return std::max({proof_.bound, proof_.best.score, open_.empty() ? kWorstScore : open_.front().bound});
  }

  [[nodiscard]] double gap() const {
    return std::abs(problem_->value_of(bound_so_far()) - problem_->value_of(proof_.best.score));
  }

  void report_gap(const Control& control) const {
    const ProofBudget& spent = proof_.spent;
    const auto done = static_cast<double>(spent.regions);
    const double affordable =
        spent.seconds > 0 ? done * std::ceil(budget_.seconds / spent.seconds * 64) / 64 : 1;
    const double value = problem_->value_of(proof_.best.score);
    report(control, {"regions", done, std::min(static_cast<double>(budget_.regions), affordable),
                     gap() / problem_->leeway(value) * problem_->options().tolerance});
  }

  /// Bounds just the centre of the most doubtful region. No region that holds a die has a lower bound than it
  /// has alone, so if that is too high, the proof cannot close.
  void probe() {
    if (!has_doubt()) return;
    const Weights die =
        pulled_within(open_.front().box, open_.front().box.centre(), problem_->most_divergence());
    const Findings findings =
        examiner_->examine({{{die, die}, open_.front().bound}}, target(), budget_.seconds / 4);
    proof_.spent.seconds += findings.seconds;
    if (findings.doubtful.empty()) return;
    climb_from({die, findings.doubtful.front().bound});
    floor_ = std::max(floor_, findings.doubtful.front().bound);
  }

  void note_any_gain() {
    constexpr double kShareOfTheGap = 0.02;
    // A bound that is still the first says nothing yet of how the proof is going.
    if (gap() < (1 - kShareOfTheGap) * last_gain_.gap || bound_so_far() >= kFirstBound)
      last_gain_ = {gap(), proof_.spent.seconds};
  }

  [[nodiscard]] bool has_stalled() const {
    constexpr double kLeastSeconds = 5;
    return has_doubt() && proof_.spent.seconds > kLeastSeconds + (3 * last_gain_.seconds);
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
    Findings findings = examiner_->examine(std::move(batch), target(), budget_.seconds / 4);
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
  std::unique_ptr<const Examiner> examiner_;  ///< made once the proof begins, as it may not fit in memory
  CertainSupports certain_;
  ProofBudget budget_;
  Proof proof_;                 ///< its bound covers the closed regions until the end
  std::vector<Region> open_;    ///< a heap, with the highest bound first
  double floor_ = kWorstScore;  ///< the highest bound of a single die
  Gain last_gain_;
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
