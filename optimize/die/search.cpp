#include "optimize/die/search.h"

#include <algorithm>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <numeric>
#include <set>

#include "base/parallel.h"
#include "base/sizes.h"
#include "base/stream_key.h"
#include "optimize/die/local_search.h"
#include "optimize/die/simple_dice.h"

namespace chutes {
namespace {

/// Scores this close are a tie, which the die with fewer faces wins.
constexpr double kTie = 1e-10;
/// A die may lose this much of its score by dropping faces that it hardly uses.
constexpr double kPriceOfSimplicity = 1e-6;
/// A cap that costs a die more of its score is in its way.
constexpr double kNoticeableLoss = 1e-7;
/// The best dice so far, whose sets of faces get a closer look.
constexpr std::size_t kLeaders = 4;

void sort_best_first(std::vector<Candidate>& dice) {
  std::erase_if(dice, [](const Candidate& die) { return die.score == kWorstScore; });
  std::ranges::stable_sort(dice, std::greater{}, [](const Candidate& die) {
    return die.score - (kTie * std::popcount(support_of(die.weights)));
  });
}

/// Squared exponential draws favour dice with a few heavy faces, as optima have.
Weights random_die(std::size_t faces, Support support, boost::random::mt19937& generator) {
  Weights die(faces);
  for (std::size_t face = 0; face < faces; ++face) {
    const double draw = boost::random::exponential_distribution<>()(generator);
    die[face] = has_face(support, face) ? draw * draw : 0;
  }
  const double total = std::accumulate(die.begin(), die.end(), 0.0);
  for (double& weight : die) weight /= total;
  return die;
}

/// A floor leaves one set of faces to search, and a large die very many.
bool has_one_set(const Problem& problem) { return problem.least_weight() > 0; }

bool has_many_sets(const Problem& problem) {
  constexpr std::size_t kMostFacesWithFewSets = 7;
  return problem.faces() > kMostFacesWithFewSets && !has_one_set(problem);
}

/// More where there are few sets to search, or scores are cheap.
int random_starts(const Problem& problem) {
  constexpr int kOnTheOnlySet = 60;
  constexpr int kForARace = 1;
  constexpr int kForAMean = 6;
  if (problem.has_captures()) return 0;
  if (has_one_set(problem)) return kOnTheOnlySet;
  const int usual = problem.is_race() ? kForARace : kForAMean;
  return has_many_sets(problem) ? usual / 2 : usual;
}

/// The centre, a die that leans to each face, and random dice.
std::vector<Weights> starts_on(const Problem& problem, Support support, const Box& box) {
  constexpr double kLean = 0.85;
  constexpr int kMostFacesInASmallSet = 3;
  const int size = std::popcount(support);
  std::vector<Weights> starts{box.centre()};
  if (size == 1) return starts;
  const bool leans = !has_many_sets(problem) || size <= kMostFacesInASmallSet;
  for (std::size_t face = 0; leans && face < problem.faces(); ++face) {
    if (has_face(support, face)) starts.push_back(blend(starts[0], only_face(problem.faces(), face), kLean));
  }
  auto generator = seeded<boost::random::mt19937>({0, Purpose::kSearch, support});
  for (int drawn = 0; drawn < random_starts(problem); ++drawn) {
    starts.push_back(random_die(problem.faces(), support, generator));
  }
  return starts;
}

std::vector<Candidate> search_support(const Problem& problem, Support support) {
  const FaceObjective objective(problem, support);
  if (!objective.usable()) return {};
  const Box box = problem.box(support, problem.weight_floor());
  const std::vector<Weights> starts = starts_on(problem, support, box);
  std::vector<Candidate> found(starts.size());
  for_each_in_parallel(0, starts.size(),
                       [&](std::size_t at) { found[at] = climb(objective, box, starts[at], kRough); });
  return distinct(std::move(found), starts.size(), Likeness::kWeightsAndFaces);
}

/// Every allowed set of faces or, past kMostFacesEnumerated, the singles, the pairs and the whole die.
std::vector<Support> first_supports(const Problem& problem) {
  std::vector<Support> supports;
  for (Support support = 1; support <= problem.every_face(); ++support) {
    const bool wanted = problem.faces() <= kMostFacesEnumerated || std::popcount(support) <= 2;
    if ((wanted || support == problem.every_face()) && problem.allows(support)) supports.push_back(support);
  }
  return supports;
}

/// The faces that a climb did not push down to the floor.
Support faces_in_use(const Problem& problem, const Weights& weights) {
  const double least_in_use = problem.weight_floor() + 1e-6;
  Weights trimmed = weights;
  for (double& weight : trimmed) weight = weight > least_in_use ? weight : 0;
  return support_of(trimmed);
}

/// Appends the sets, not yet listed, that add or drop one face of the best dice so far.
void add_neighbours(const Problem& problem, std::vector<Candidate> found, std::vector<Support>& supports) {
  constexpr std::size_t kMostSupports = 700;
  std::set<Support> listed(supports.begin(), supports.end());
  for (const Candidate& die : distinct(std::move(found), kLeaders, Likeness::kWeights)) {
    for (std::size_t face = 0; face <= problem.faces() && supports.size() < kMostSupports; ++face) {
      const Support next = (faces_in_use(problem, die.weights) ^ (1U << face)) & problem.every_face();
      if (problem.allows(next) && listed.insert(next).second) supports.push_back(next);
    }
  }
}

Candidate rough_climb(const Problem& problem, const Weights& start) {
  const Support support = support_of(start);
  return climb(FaceObjective(problem, support), problem.box(support, problem.weight_floor()), start, kRough);
}

/// Without bounds on the weights, the first sets of faces hold the simple dice already.
std::vector<Candidate> climbs_from_simple_dice(const Problem& problem, const Control& control) {
  if (problem.least_weight() == 0 && problem.most_weight() == 1) return {};
  std::vector<Candidate> dice = best_simple_dice(problem, control);
  for_each_in_parallel(0, dice.size(),
                       [&](std::size_t at) { dice[at] = rough_climb(problem, dice[at].weights); });
  return dice;
}

std::vector<Candidate> rough_search(const Problem& problem, const Control& control) {
  const std::vector<Candidate> simple = climbs_from_simple_dice(problem, control);
  const auto with_simple = [&](std::vector<Candidate> dice) {
    dice.insert(dice.end(), simple.begin(), simple.end());
    return dice;
  };
  const auto batch = 2 * thread_count();
  std::vector<Support> supports = first_supports(problem);
  std::vector<Candidate> found;
  std::size_t done = 0;
  Stage stage(control, "search");
  stage.restore(supports, found, done);
  while (done < supports.size()) {
    report(control, "sets of faces", done, supports.size());
    std::vector<std::vector<Candidate>> parts(
        as_size(std::min<std::uint64_t>(batch, supports.size() - done)));
    for_each_in_parallel(0, parts.size(),
                         [&](std::size_t at) { parts[at] = search_support(problem, supports[done + at]); });
    for (const auto& part : parts) found.insert(found.end(), part.begin(), part.end());
    done += parts.size();
    if (done == supports.size() && problem.faces() > kMostFacesEnumerated)
      add_neighbours(problem, with_simple(found), supports);
    stage.offer(supports, found, done);
  }
  stage.finish(supports, found, done);
  return with_simple(std::move(found));
}

/// The joint chain is too dear for every set of faces. Captures seldom move an optimum far, so it climbs from
/// the best without them, from each single face, and from the usual starts on the whole die.
std::vector<Candidate> rough_search_with_captures(const Problem& problem, const Control& control) {
  constexpr std::size_t kOptimaApart = 12;
  std::vector<Candidate> dice =
      distinct(rough_search(problem.apart(), control), kOptimaApart, Likeness::kWeights);
  for (std::size_t face = 0; face < problem.faces(); ++face) {
    if (problem.allows(1U << face)) dice.push_back({only_face(problem.faces(), face)});
  }
  for (const Weights& start : starts_on(problem, problem.every_face(), problem.box(problem.every_face(), 0)))
    dice.push_back({start});
  std::size_t done = 0;
  Stage stage(control, "search with captures");
  stage.restore(dice, done);
  while (done < dice.size()) {
    report(control, "climbs", done, dice.size());
    const std::size_t end = std::min<std::size_t>(as_size(done + (2 * thread_count())), dice.size());
    for_each_in_parallel(done, end,
                         [&](std::size_t at) { dice[at] = rough_climb(problem, dice[at].weights); });
    done = end;
    stage.offer(dice, done);
  }
  stage.finish(dice, done);
  return dice;
}

Candidate climb_on(const Problem& problem, Support support, const Weights& start, double floor = 0) {
  const Box box = problem.box(support, std::max(floor, problem.weight_floor()));
  if (!problem.allows(support) || !holds_a_die(box, problem.most_divergence())) return {};
  const Effort alone = problem.is_a_reply() ? kForAReply : kThorough;
  return climb(FaceObjective(problem, support), box, start,
               problem.has_captures() ? kOnTheJointChain : alone);
}

/// Climbs thoroughly, then drops the faces that ended on the floor unless the die needs them.
Candidate polish(const Problem& problem, const Weights& start) {
  Candidate die = climb_on(problem, support_of(start), start);
  if (die.score == kWorstScore || faces_in_use(problem, die.weights) == support_of(start)) return die;
  const Candidate simpler = climb_on(problem, faces_in_use(problem, die.weights), die.weights);
  return simpler.score >= die.score - kPriceOfSimplicity ? simpler : die;
}

Candidate with_exact_score(const Problem& problem, Candidate die) {
  if (die.score != kWorstScore) die.score = problem.score_of(problem.exact_value(die.weights));
  return die;
}

/// Climbs on these faces above a floor, and keeps the die if its exact score beats `best`.
bool improve_above(const Problem& problem, Support support, double floor, Candidate& best) {
  const Candidate ideal = climb_on(problem, support, best.weights, floor);
  if (ideal.score <= best.score) return false;
  Candidate die = with_exact_score(problem, ideal);
  if (die.score <= best.score) return false;
  best = std::move(die);
  return true;
}

/// The search takes no account of a distant cap, so where every opponent may get stuck, or be captured again
/// and again, it can favour a die that is safe but too slow to finish in time. A higher floor on its weights
/// speeds it up. Then it drops the rare faces that it does not need, and looks for the best floor more
/// closely.
Candidate within_the_cap(const Problem& problem, const Candidate& uncapped) {
  constexpr double kHighestFloor = 0.03;
  const double lowest_floor = std::max(1e-7, problem.weight_floor());
  Candidate best = with_exact_score(problem, uncapped);
  const bool may_dawdle = problem.prizes().walkover() > 0 || problem.has_captures();
  if (!may_dawdle || best.score >= uncapped.score - kNoticeableLoss) return best;
  Support support = support_of(uncapped.weights);
  double best_floor = 0;
  for (double floor = kHighestFloor; floor > lowest_floor && (best_floor == 0 || best_floor == 2 * floor);
       floor /= 2) {
    if (improve_above(problem, support, floor, best)) best_floor = floor;
    if (problem.has_captures() && best.score >= uncapped.score - kPriceOfSimplicity) return best;
  }
  if (best_floor == 0 || problem.is_a_reply()) return best;
  for (std::size_t face = 0; face < problem.faces(); ++face) {
    const Support fewer = support & ~(1U << face);
    const bool is_rare = fewer != support && best.weights[face] < 2 * best_floor;
    if (is_rare && improve_above(problem, fewer, best_floor, best)) support = fewer;
  }
  for (const double factor : {1.41, 1.19, 1.09, 1.04}) {
    for (const double floor : {best_floor * factor, best_floor / factor}) {
      if (!improve_above(problem, support, floor, best)) continue;
      best_floor = floor;
      break;
    }
  }
  return best;
}

bool another_face_helps(const Problem& problem, const Candidate& die) {
  constexpr double kNudge = 1e-4;
  constexpr double kRealGain = 1e-9;
  constexpr double kScoreTolerance = 1e-12;
  const Support support = support_of(die.weights);
  for (std::size_t face = 0; face < problem.faces(); ++face) {
    if (has_face(support, face)) continue;
    const Weights nudged = blend(die.weights, only_face(problem.faces(), face), kNudge);
    if (FaceObjective(problem, support_of(nudged)).score(nudged, kScoreTolerance) > die.score + kRealGain)
      return true;
  }
  return false;
}

}  // namespace

std::vector<Candidate> distinct(std::vector<Candidate> dice, std::size_t most, Likeness likeness) {
  sort_best_first(dice);
  std::vector<Candidate> kept;
  for (Candidate& die : dice) {
    const auto is_same = [&](const Candidate& other) {
      return distance(die.weights, other.weights) < kSameDie &&
             (likeness == Likeness::kWeights || support_of(die.weights) == support_of(other.weights));
    };
    if (kept.size() < most && std::ranges::none_of(kept, is_same)) kept.push_back(std::move(die));
  }
  return kept;
}

Candidate refine(const Problem& problem, const Weights& start) {
  return within_the_cap(problem, polish(problem, start));
}

std::vector<Candidate> refine_each(const Problem& problem, std::vector<Candidate> dice, double to_beat) {
  for_each_in_parallel(0, dice.size(), [&](std::size_t at) { dice[at] = polish(problem, dice[at].weights); });
  std::erase_if(dice, [&](const Candidate& die) { return die.score <= to_beat; });
  dice = distinct(dice, dice.size(), Likeness::kWeights);
  for_each_in_parallel(0, dice.size(), [&](std::size_t at) { dice[at] = within_the_cap(problem, dice[at]); });
  return dice;
}

std::vector<Candidate> search(const Problem& problem, const Control& control, double to_beat) {
  const std::size_t polished = problem.has_captures() ? 6 : 32;
  constexpr std::size_t kKept = kMostLocalOptima + 1;
  std::vector<Candidate> dice =
      problem.has_captures() ? rough_search_with_captures(problem, control) : rough_search(problem, control);
  // Many climbs end beside the best die of a smaller set. One of each kind is enough, with the few best.
  const std::vector<Candidate> leaders = distinct(dice, kLeaders, Likeness::kWeightsAndFaces);
  dice = distinct(std::move(dice), polished, Likeness::kWeights);
  for (const Candidate& leader : leaders) {
    if (std::ranges::count(dice, leader.weights, &Candidate::weights) == 0) dice.push_back(leader);
  }
  for_each_in_parallel(0, dice.size(), [&](std::size_t at) {
    dice[at] = polish(problem, dice[at].weights);
    dice[at].stationary = dice[at].stationary && !another_face_helps(problem, dice[at]);
  });
  dice = distinct(dice, dice.size(), Likeness::kWeights);

  // An exact score is never above the search's, so the leaders' are enough to find the best.
  std::vector<Candidate> exact;
  double best = kWorstScore;
  for (const Candidate& die : dice) {
    report(control, "optima", exact.size(), kKept);
    if (die.score <= to_beat) break;
    if (die.score > best + kTie) {
      exact.push_back(within_the_cap(problem, die));
    } else if (die.stationary && exact.size() < kKept) {
      exact.push_back(with_exact_score(problem, die));
      exact.back().stationary = exact.back().score >= die.score - kNoticeableLoss;
    }
    if (!exact.empty()) best = std::max(best, exact.back().score);
  }
  return distinct(std::move(exact), kKept, Likeness::kWeights);
}

}  // namespace chutes
