#include "optimize/die/simple_dice.h"

#include <algorithm>
#include <atomic>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <set>

#include "base/parallel.h"
#include "base/stage.h"
#include "base/stream_key.h"
#include "optimize/die/objective.h"

namespace chutes {
namespace {

constexpr std::size_t kMostOfAKind = 4000;

/// The faces in turn get all that the bounds leave for them. Every corner is this die, rearranged.
Weights first_corner(const Box& allowed) {
  constexpr double kNoWeight = 1e-13;
  Weights die = allowed.low;
  double spare = 1 - (allowed.low[0] * static_cast<double>(die.size()));
  for (std::size_t face = 0; face < die.size() && spare > kNoWeight; ++face) {
    die[face] = std::min(allowed.high[face], die[face] + spare);
    spare -= die[face] - allowed.low[face];
  }
  return die;
}

Weights even_on(Support support, const Box& allowed) {
  Weights die(allowed.low.size());
  for (std::size_t face = 0; face < die.size(); ++face) die[face] = has_face(support, face) ? 1 : -1;
  return allowed.nearest(die);
}

/// Adds every order of `die`, whose weights fall, or else a sample of them.
void add_arrangements(Weights die, std::set<Weights>& dice) {
  std::vector<Weights> orders{die};
  while (orders.size() <= kMostOfAKind && std::ranges::prev_permutation(die).found) orders.push_back(die);
  auto generator = seeded<boost::random::mt19937>({0, Purpose::kSearch});
  for (Weights& order : orders) {
    for (std::size_t face = 1; orders.size() > kMostOfAKind && face < order.size(); ++face)
      std::swap(order[face], order[boost::random::uniform_int_distribution<std::size_t>(0, face)(generator)]);
  }
  dice.insert(orders.begin(), orders.end());
}

std::set<Weights> simple_dice(const Problem& problem) {
  const Box allowed = problem.box(problem.every_face(), 0);
  const Weights corner = first_corner(allowed);
  std::set<Weights> dice;
  add_arrangements(corner, dice);
  const auto fewest = std::ranges::count_if(corner, [&](double weight) { return weight > allowed.low[0]; });
  for (auto faces = fewest; faces <= std::min(fewest + 1, std::ssize(corner)); ++faces)
    add_arrangements(even_on((1U << faces) - 1, allowed), dice);
  // Faces with a common factor keep a piece to fewer squares.
  for (std::size_t factor = 1; factor <= problem.faces(); ++factor) {
    Support multiples = 0;
    for (std::size_t face = problem.faces() / factor * factor; face > 0; face -= factor) {
      multiples |= 1U << (face - 1);
      dice.insert(even_on(multiples, allowed));
    }
  }
  return dice;
}

/// Adds the dice, with their scores, and keeps the list best first.
void rate(const Problem& problem, const std::set<Weights>& dice, std::vector<Candidate>& rated,
          const Control& control) {
  constexpr double kTolerance = 1e-4;
  const std::size_t first = rated.size();
  for (const Weights& die : dice) rated.push_back({die});
  const Box allowed = problem.box(problem.every_face(), 0);
  std::atomic<std::size_t> done = 0;
  for_each_in_parallel(first, rated.size(), [&](std::size_t at) {
    report(control, "simple dice", done++, dice.size());
    const Weights die = pulled_within(allowed, rated[at].weights, problem.most_divergence());
    rated[at] = {die, FaceObjective(problem, support_of(die)).score(die, kTolerance)};
  });
  std::ranges::stable_sort(rated, std::greater{}, &Candidate::score);
}

/// Those that exchange two faces of one of the leaders, and are not yet `tried`.
std::set<Weights> exchanges(std::span<const Candidate> leaders, std::set<Weights>& tried) {
  std::set<Weights> dice;
  for (const Candidate& leader : leaders) {
    for (std::size_t first = 0; first < leader.weights.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        Weights die = leader.weights;
        std::swap(die[first], die[second]);
        if (tried.insert(die).second) dice.insert(die);
      }
    }
  }
  return dice;
}

}  // namespace

std::vector<Candidate> best_simple_dice(const Problem& problem, const Control& control) {
  constexpr std::size_t kKept = 24;
  constexpr std::size_t kExchanged = 4;
  constexpr int kMostExchanges = 12;
  std::set<Weights> tried = simple_dice(problem);
  const bool is_a_sample = tried.size() > kMostOfAKind / 2;
  std::vector<Candidate> rated;
  rate(problem, tried, rated, control);
  for (int round = 0; is_a_sample && round < kMostExchanges; ++round)
    rate(problem, exchanges(std::span(rated).first(kExchanged), tried), rated, control);
  rated.resize(std::min(rated.size(), kKept));
  std::erase_if(rated, [](const Candidate& die) { return die.score == kWorstScore; });
  return rated;
}

}  // namespace chutes
