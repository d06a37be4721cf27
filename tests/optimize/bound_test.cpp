#include <numeric>

#include "optimize/problems.h"
#include "optimize/proof/first_order_bound.h"
#include "optimize/proof/quadratic_bound.h"
#include "optimize/proof/region.h"
#include "support/targets.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(bound_test)

constexpr double kRounding = 1e-9;
constexpr std::uint64_t kAnyRounds = 1000;

Box box_around(Draws& draws, const Weights& die, double reach) {
  Box box{die, die};
  for (double& low : box.low) low = std::max(0.0, low - (reach * draws.share()));
  for (double& high : box.high) high = std::min(1.0, high + (reach * draws.share()));
  box.tighten();
  return box;
}

/// Often on the box's walls, where a bound is most likely to break.
Weights die_within(Draws& draws, const Box& box) {
  Weights point = box.low;
  for (std::size_t face = 0; face < point.size(); ++face)
    point[face] += (box.high[face] - box.low[face]) * ((2 * draws.share()) - 0.5);
  return box.nearest(point);
}

bool holds(const Box& box, const Weights& die) {
  for (std::size_t face = 0; face < die.size(); ++face) {
    if (die[face] < box.low[face] - 1e-12 || die[face] > box.high[face] + 1e-12) return false;
  }
  return true;
}

/// A box, and dice in it that have a value.
struct Trial {
  const Problem* problem;
  Box box;
  double reach;
  std::vector<RatedDie> dice;

  [[nodiscard]] double worth(const RatedDie& die) const {
    return problem->is_race() ? die.value : -die.value;
  }
  [[nodiscard]] double score(const RatedDie& die) const { return problem->score_of(die.value); }
};

template <class Check>
void for_random_boxes(unsigned seed, int games, Check check) {
  Draws draws(seed);
  for (int number = 0; number < games; ++number) {
    BOOST_TEST_INFO_SCOPE("game " << number);
    const Game game = varied(draws.game(4, 24, 7), number, draws);
    OptimizeOptions options = random_search(draws, game);
    options.simulation.max_rolls = draws.one_in(5) ? 6 : 400;
    if (draws.one_in(4)) options.unnoticed = draws.between(2, 12);
    const Problem problem(game, options, {});
    if (problem.game().status() == Status::kUnsolvable) continue;
    for (const double reach : {0.0, 0.02, 0.1, 0.3, 1.0}) {
      Trial trial{
          &problem, box_around(draws, random_weights(draws, game.rules().die.faces()), reach), reach, {}};
      for (int sample = 0; sample < (reach > 0 ? 12 : 1); ++sample) {
        const Weights die = die_within(draws, trial.box);
        const double value = problem.exact_value(die);
        if (problem.score_of(value) != kWorstScore) trial.dice.push_back({die, value});
      }
      if (!trial.dice.empty()) check(trial);
    }
  }
}

QuadraticBound quadratic_bound(const Trial& trial, double target) {
  return quadratic_bounds(*trial.problem, Programme(*trial.problem), {&trial.box, 1}, target, kAnyRounds)
      .of_box[0];
}

BOOST_AUTO_TEST_CASE(a_round_of_the_programme_does_not_grow_with_a_wait) {
  const auto backups = [](int turns) {
    return Programme(Problem(Game(Board(20, {}), {.miss = {{5, turns}}}), {}, {})).backups.size();
  };
  BOOST_TEST(backups(1000) == backups(100));
}

BOOST_AUTO_TEST_CASE(no_die_beats_the_first_order_bound_of_its_box) {
  int tight = 0;
  for_random_boxes(10, 200, [&](const Trial& trial) {
    const Programme programme(*trial.problem);
    const double first = trial.score(trial.dice[0]);
    // The target decides only how hard the bound works, so one that is far off must do no harm.
    for (const double target : {first - 2, first, first + 2}) {
      const double bound = first_order_bound(*trial.problem, programme, trial.box, target, kAnyRounds).score;
      for (const RatedDie& die : trial.dice) BOOST_TEST(trial.score(die) <= bound);
      tight += trial.reach == 0 && target == first && bound < first + 1e-4 ? 1 : 0;
    }
  });
  BOOST_TEST(tight > 100);
}

BOOST_AUTO_TEST_CASE(no_die_beats_its_quadratic_but_many_beat_the_twin_without_the_remainder) {
  int checked = 0;
  int tight = 0;
  int beat_the_twin = 0;
  for_random_boxes(11, 250, [&](const Trial& trial) {
    if (!pivot_of(trial.box)) return;
    const double first = trial.worth(trial.dice[0]);
    for (const double target : {first / 3, first, first * 3}) {
      const QuadraticBound bound = quadratic_bound(trial, target);
      // The slack counts each cubic term once for each of its three factors.
      const double remainder = std::accumulate(bound.slack.begin(), bound.slack.end(), 0.0) / 3;
      for (const RatedDie& die : trial.dice) {
        const double above = bound.worth.at(die.weights) - trial.worth(die);
        BOOST_TEST(above >= -kRounding * std::abs(die.value));
        ++checked;
        tight += trial.reach == 0 && target == first && above < 1e-4 * die.value ? 1 : 0;
        beat_the_twin += above - remainder < -1e-6 * die.value ? 1 : 0;
      }
    }
  });
  BOOST_TEST_MESSAGE(checked << " dice, of which " << beat_the_twin << " beat the twin");
  BOOST_TEST(checked > 15'000);
  BOOST_TEST(tight > 120);
  BOOST_TEST(beat_the_twin > checked / 20);
}

BOOST_AUTO_TEST_CASE(no_die_that_beats_the_target_lies_in_a_discarded_part) {
  int discarded = 0;
  int kept = 0;
  for_random_boxes(12, 250, [&](const Trial& trial) {
    const double target = trial.score(trial.dice[0]);
    const Findings findings = Examiner(*trial.problem).examine({{trial.box, 0}}, target, INFINITY);
    for (const RatedDie& die : trial.dice) {
      if (divergence(die.weights) > trial.problem->most_divergence()) continue;
      const auto covers = [&](const Region& region) {
        return holds(region.box, die.weights) && trial.score(die) <= region.bound + kRounding;
      };
      const bool is_kept = std::ranges::any_of(findings.doubtful, covers);
      BOOST_TEST((is_kept || trial.score(die) <= findings.cleared + kRounding));
      ++(is_kept ? kept : discarded);
    }
    BOOST_TEST(findings.cleared <= target + kRounding);
  });
  BOOST_TEST(discarded > 500);
  BOOST_TEST(kept > 500);
}

BOOST_AUTO_TEST_CASE(every_target_gives_the_same_bits) {
  for_random_boxes(13, 20, [&](const Trial& trial) {
    if (!pivot_of(trial.box)) return;
    const auto figures = [&] {
      const QuadraticBound bound = quadratic_bound(trial, trial.worth(trial.dice[0]));
      return std::tuple{bound.worth.constant, bound.worth.slope, bound.worth.bend, bound.slack};
    };
    const auto widest = figures();
    on_every_target([&] { BOOST_CHECK(figures() == widest); });
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
