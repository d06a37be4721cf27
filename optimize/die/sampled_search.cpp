// A batch of races rates every die near the one that played them. NLopt climbs that estimate as far as it can
// be trusted, and then a new batch is played. Many dice begin on small batches, and the best go on to larger.
#include "optimize/die/sampled_search.h"

#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <cmath>

#include "base/stream_key.h"
#include "game/states.h"
#include "optimize/die/local_search.h"
#include "optimize/die/race_batch.h"
#include "optimize/die/search.h"

namespace chutes {
namespace {

struct Heat {
  std::size_t dice;
  int batches;   ///< for each die
  double races;  ///< in a batch, if they are short
};

constexpr std::array<Heat, 4> kHeats{{{20, 7, 4e4}, {8, 5, 2e5}, {3, 3, 1e6}, {1, 3, 4e6}}};
/// Longer races are played in fewer, so that the whole search takes no longer.
constexpr double kStepsOfAShortRace = 120;
constexpr double kLeastWeight = 1e-6;

class SampledSearch {
 public:
  explicit SampledSearch(const Problem& problem) : problem_(&problem) {}

  /// Nothing if no die was seen to win.
  std::optional<Weights> best_die(const Control& control) {
    std::vector<Candidate> dice;
    std::size_t heat = 0;
    std::size_t done = 0;
    Stage stage(control, "sampled search");
    if (!stage.restore(dice, heat, done, batches_)) dice = starts(control);
    for (; heat < kHeats.size(); ++heat, done = 0) {
      if (done == 0 && heat > 0) dice = distinct(std::move(dice), kHeats[heat].dice, Likeness::kWeights);
      while (done < dice.size()) {
        const double of_this_heat = static_cast<double>(done) / static_cast<double>(dice.size());
        report(control, {"heats", static_cast<double>(heat) + of_this_heat, kHeats.size(), kUndefined});
        is_interrupted_ = control.should_wrap_up && control.should_wrap_up();
        if (is_interrupted_) return best_so_far(std::span(dice).first(std::max<std::size_t>(done, 1)));
        climb_for(kHeats[heat], dice[done++]);
        stage.offer(dice, heat, done, batches_);
      }
    }
    stage.finish(dice, heat, done, batches_);
    if (dice.empty() || dice.front().score == kWorstScore) return std::nullopt;
    return simplest(problem_->evened(dice.front().weights));
  }

  [[nodiscard]] bool is_interrupted() const { return is_interrupted_; }

  /// From fresh races, under the real cap.
  RatedDie rate(const Weights& die) {
    const double races = (is_interrupted_ ? kHeats[1] : kHeats.back()).races;
    const std::uint64_t cap = problem_->options().simulation.max_rolls;
    return RaceBatch(*problem_, die, next_batch(races, pilot(die, cap).steps(), cap)).rating();
  }

 private:
  [[nodiscard]] Weights best_so_far(std::span<const Candidate> dice) const {
    return problem_->evened(std::ranges::max(dice, {}, &Candidate::score).weights);
  }

  /// The optima of pieces that never meet, a fair die, and one that leans to each face.
  [[nodiscard]] std::vector<Candidate> starts(const Control& control) const {
    constexpr double kLean = 0.85;
    std::vector<Candidate> dice = search(problem_->apart(), control);
    const Box allowed = problem_->box(problem_->every_face(), 0);
    const Weights fair = allowed.fairest();
    dice.push_back({fair});
    for (std::size_t face = 0; face < fair.size() && dice.size() < kHeats[0].dice; ++face) {
      const Weights leaning = allowed.nearest(blend(fair, only_face(fair.size(), face), kLean));
      dice.push_back({pulled_within(allowed, leaning, problem_->most_divergence())});
    }
    return dice;
  }

  /// Each has streams of its own, so none is that of the games that check the result.
  SimulateOptions next_batch(double races, double steps_a_race, std::uint64_t cap) {
    constexpr double kLeastRaces = 256;
    constexpr double kMostCounts = 4e7;
    SimulateOptions options = problem_->options().simulation;
    options.seed = seeded<boost::random::mt19937_64>(
        {options.seed, Purpose::kSearch, options.board_index, 0, batches_++})();
    const double affordable = std::min(races * std::min(kStepsOfAShortRace / steps_a_race, 1.0),
                                       kMostCounts / dice_of(problem_->game()).count());
    options.games = static_cast<std::uint64_t>(std::max(affordable, kLeastRaces));
    options.engine = Engine::kFast;
    options.max_rolls = cap;
    return options;
  }

  RaceBatch pilot(const Weights& die, std::uint64_t cap) { return {*problem_, die, next_batch(0, 1, cap)}; }

  /// The dice whose every weight has a root within `reach` of this one's. With the reach that `climb_for`
  /// gives, a batch is still worth over a tenth of its races at the corners.
  [[nodiscard]] Box trusted_around(const Weights& die, double reach) const {
    Box box = problem_->box(problem_->every_face(), kLeastWeight);
    for (std::size_t face = 0; face < die.size(); ++face) {
      const double root = std::sqrt(die[face]);
      box.low[face] = std::max(box.low[face], std::pow(std::max(root - reach, 0.0), 2));
      box.high[face] = std::clamp(std::pow(root + reach, 2), box.low[face], box.high[face]);
    }
    return box;
  }

  void climb_for(const Heat& heat, Candidate& die) {
    constexpr Effort kEffort{1e-5, 12, 0};
    const std::uint64_t cap = std::min(problem_->options().simulation.max_rolls, kLongestHorizon);
    const auto faces = static_cast<double>(problem_->faces());
    const Weights fair(problem_->faces(), 1 / faces);
    for (int batch = 0; batch < heat.batches; ++batch) {
      const RaceBatch trial = pilot(blend(die.weights, fair, 0.01), cap);
      const double throws = std::max(trial.rolls(), 1.0) * dice_of(problem_->game()).dice();
      const double reach = std::sqrt(1 / (2 * faces * throws));
      // A face that is never thrown would have no slope.
      const Weights thrown = blend(die.weights, fair, faces * reach * reach / 2);
      const FaceObjective estimate(
          *problem_,
          std::make_unique<RaceBatch>(*problem_, thrown, next_batch(heat.races, trial.steps(), cap)));
      die = climb(estimate, trusted_around(die.weights, reach), die.weights, kEffort);
    }
  }

  /// Without its rarest faces, unless it plainly needs them so as not to be stuck.
  Weights simplest(const Weights& die) {
    constexpr double kRare = 10 * kLeastWeight;
    Weights kept = die;
    for (double& weight : kept) weight = weight < kRare ? 0 : weight;
    const Support support = support_of(kept);
    if (support == problem_->every_face() || !problem_->allows(support)) return die;
    const Box allowed = problem_->box(support, 0);
    kept = pulled_within(allowed, allowed.nearest(kept), problem_->most_divergence());
    const RatedDie whole = rate(die);
    return rate(kept).value > whole.value - (3 * whole.se) ? kept : die;
  }

  const Problem* problem_;
  std::uint64_t batches_ = 0;
  bool is_interrupted_ = false;
};

}  // namespace

Optimum search_by_sampling(const Problem& problem, const Control& control) {
  Optimum optimum;
  optimum.fair_value = 0;
  optimum.every_face_set_tried = problem.game().status() == Status::kUnsolvable;
  if (optimum.every_face_set_tried) return optimum;
  const Weights& fair = problem.game().rules().die.chances();
  SampledSearch search(problem);
  const std::optional<Weights> die = search.best_die(control);
  optimum.interrupted = search.is_interrupted();
  const RatedDie of_fair = search.rate(fair);
  optimum.fair_value = of_fair.value;
  optimum.fair_value_se = of_fair.se;
  if (!die) return optimum;
  optimum.best = search.rate(*die);
  optimum.value_if_imperfect = search.rate(blend(*die, fair, kImperfection)).value;
  return optimum;
}

}  // namespace chutes
