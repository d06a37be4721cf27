// A double oracle: solve the game among the dice so far, add each seat's best replies to the other's mixture,
// and go round until no reply gains. The proofs of those replies then bound the value.
#include "chutes/duel.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/parallel.h"
#include "base/stage.h"
#include "game/states.h"
#include "optimize/die/search.h"
#include "optimize/duel/duel_games.h"
#include "optimize/optimize_checks.h"
#include "optimize/proof/proof.h"

namespace chutes {
namespace {

// Shares of the tolerance. The last two must sum to less than 1.
constexpr double kGainWorthARound = 0.05;
constexpr double kGainWorthASlowRound = 0.4;
constexpr double kGainAllowed = 0.5;
constexpr double kLeftToTheProof = 0.45;

constexpr double kFirstFloor = 1e-3;

OptimizeOptions search_options(const DuelOptions& options) {
  return {Objective::kWin,      options.min_weight, options.max_weight, kLeftToTheProof * options.tolerance,
          options.proof_budget, options.simulation, options.unnoticed};
}

/// The rounds close in on a die from several sides, and leave a cluster where one die would do.
Strategy with_clusters_merged(const Strategy& strategy) {
  constexpr double kNear = 0.05;
  Strategy merged;
  for (const PickedDie& die : strategy) {
    const auto cluster = std::ranges::find_if(merged, [&](const PickedDie& other) {
      return distance(die.weights, other.weights) < kNear &&
             support_of(die.weights) == support_of(other.weights);
    });
    if (cluster == merged.end()) {
      merged.push_back(die);
    } else {
      cluster->chance += die.chance;
      cluster->weights = blend(cluster->weights, die.weights, die.chance / cluster->chance);
    }
  }
  std::ranges::stable_sort(merged, std::greater{}, &PickedDie::chance);
  return merged;
}

class Oracle {
 public:
  Oracle(const Lineup& lineup, const DuelOptions& options, const Control& control)
      : options_(&options), control_(&control), contest_(lineup, search_options(options), control) {}

  Duel run() {
    constexpr std::uint64_t kMostRounds = 150;
    constexpr std::uint64_t kMostSlowRounds = 20;
    Duel duel{.fair_value = contest_.score(0, contest_.equilibrium())};
    Stage stage(*control_, "duel");
    std::array<std::vector<Weights>, 2> found;
    stage.restore(found, rounds_, slow_rounds_, searches_, weight_floor_, spent_.regions, spent_.seconds);
    for (const int seat : {0, 1}) {
      for (const Weights& die : found[seat]) contest_.add(seat, die);
    }
    for (;; ++rounds_) {
      report(*control_, "rounds", rounds_, kMostRounds);
      stage.offer(std::array{contest_.dice(0), contest_.dice(1)}, rounds_, slow_rounds_, searches_,
                  weight_floor_, spent_.regions, spent_.seconds);
      if (contest_.has_a_slow_die()) ++slow_rounds_;
      const bool is_last = rounds_ >= kMostRounds || slow_rounds_ > kMostSlowRounds;
      const Strategies mixed = contest_.equilibrium();
      duel.strategies = mixed;
      bool has_more_to_try = false;
      const bool had_room = fits_in_memory(*control_, [&] {
        const Strategies merged = add_merged(mixed);
        has_more_to_try = !is_last && ((rounds_ > 0 && add_replies(mixed, Reach::kNearby)) ||
                                       add_replies(mixed, Reach::kEverywhere) || lower_the_floor());
        if (!has_more_to_try && holds_up(merged)) duel.strategies = merged;
      });
      if (has_more_to_try) continue;
      duel.value = contest_.score(0, duel.strategies);
      if (!had_room) duel.stop = ProofStop::kMemory;
      if (options_->proof_budget == 0 || prove_bounds(duel) || is_last || !had_room) return duel;
    }
  }

 private:
  enum class Reach : std::uint8_t { kNearby, kEverywhere };

  Strategies add_merged(Strategies strategies) {
    for (const int seat : {0, 1}) {
      strategies[seat] = with_clusters_merged(strategies[seat]);
      for (const PickedDie& die : strategies[seat]) contest_.add(seat, die.weights);
    }
    return strategies;
  }

  /// A die that escapes a trap only by a very rare face takes long to rate, and a less rare one usually beats
  /// it. So rare faces are allowed by stages. Returns whether there was a stage left.
  bool lower_the_floor() {
    const bool can_matter =
        weight_floor_ > std::max({options_->tolerance / 5, options_->min_weight, kWeightFloor});
    if (can_matter) weight_floor_ /= 10;
    return can_matter;
  }

  [[nodiscard]] ReplyProblem reply_problem(int seat, const Strategies& strategies,
                                           Tail tail = Tail::kExact) const {
    ReplyProblem reply = contest_.reply_problem(seat, strategies, tail);
    reply.problem.set_weight_floor(weight_floor_);
    return reply;
  }

  /// The seat's dice in use, the same with a little of every face, and its newest.
  [[nodiscard]] std::vector<Candidate> nearby_starts(int seat, const Strategies& strategies) const {
    constexpr std::size_t kNewest = 6;
    std::vector<Candidate> starts;
    const Weights& fair = contest_.dice(seat).front();
    for (const PickedDie& die : strategies[seat]) {
      starts.push_back({die.weights});
      if (support_of(die.weights) != support_of(fair)) starts.push_back({blend(die.weights, fair, 0.01)});
    }
    const std::span dice(contest_.dice(seat));
    for (const Weights& die : dice.last(std::min(dice.size(), kNewest))) starts.push_back({die});
    return starts;
  }

  /// Dice that would gain the seat more than this share of the tolerance.
  [[nodiscard]] std::vector<Candidate> replies(int seat, const Strategies& strategies, Reach reach,
                                               double share) const {
    const ReplyProblem reply = reply_problem(seat, strategies);
    const double to_beat =
        reply.problem_score(contest_.score(seat, strategies) + (share * options_->tolerance));
    Control unsaved = silenced(*control_);
    unsaved.on_progress = control_->on_progress;
    std::vector<Candidate> dice =
        reach == Reach::kNearby
            ? nearby_starts(seat, strategies)
            : search(reply_problem(seat, strategies, Tail::kLevelled).problem, unsaved, to_beat);
    dice = refine_each(reply.problem, std::move(dice), to_beat);
    std::erase_if(dice, [&](const Candidate& die) { return die.score <= to_beat; });
    return dice;
  }

  /// Returns whether any was worth adding.
  bool add_replies(const Strategies& strategies, Reach reach) {
    constexpr std::uint64_t kMostSearches = 20;
    if (reach == Reach::kEverywhere && (weight_floor_ < kFirstFloor || searches_++ >= kMostSearches))
      return false;
    const std::size_t dice_before = contest_.dice(0).size() + contest_.dice(1).size();
    const double share = contest_.has_a_slow_die() ? kGainWorthASlowRound : kGainWorthARound;
    for (const int seat : {0, 1}) {
      for (const Candidate& die : replies(seat, strategies, reach, share)) contest_.add(seat, die.weights);
    }
    return contest_.dice(0).size() + contest_.dice(1).size() > dice_before;
  }

  /// Among the dice so far. Its value is the seat's score in the duel.
  [[nodiscard]] RatedDie best_known_reply(int seat, Strategies strategies) const {
    RatedDie best{{}, -1};
    for (const Weights& die : contest_.dice(seat)) {
      strategies[seat] = {{1, die}};
      const double score = contest_.score(seat, strategies);
      if (score > best.value) best = {die, score};
    }
    return best;
  }

  [[nodiscard]] bool gains_too_much(int seat, const Strategies& strategies, double score) const {
    return score > contest_.score(seat, strategies) + (kGainAllowed * options_->tolerance);
  }

  /// Whether no die so far, nor any near them, gains more than is allowed.
  [[nodiscard]] bool holds_up(const Strategies& strategies) const {
    return std::ranges::all_of(std::array{0, 1}, [&](int seat) {
      return !gains_too_much(seat, strategies, best_known_reply(seat, strategies).value) &&
             replies(seat, strategies, Reach::kNearby, kGainAllowed).empty();
    });
  }

  /// Returns false if a proof met a die that calls for another round, and there is budget left for one.
  bool prove_bounds(Duel& duel) {
    const ProofBudget budget = ProofBudget::of(options_->proof_budget);
    std::array<double, 2> most{};
    bool met_a_better_die = false;
    for (const int seat : {0, 1}) {
      const ReplyProblem reply = reply_problem(seat, duel.strategies);
      const RatedDie known = best_known_reply(seat, duel.strategies);
      const unsigned proofs_left = 2 - seat;
      const ProofBudget share{(budget.regions - spent_.regions) / proofs_left,
                              (budget.seconds - spent_.seconds) / proofs_left};
      const Proof proof = prove(reply.problem, {known.weights, reply.problem_score(known.value)}, share,
                                within_stage(*control_, fmt::format("round {}, seat {}", rounds_, seat + 1)));
      spent_ = {spent_.regions + proof.spent.regions, spent_.seconds + proof.spent.seconds};
      duel.interrupted |= proof.interrupted;
      duel.stop = std::max(duel.stop, proof.stop);
      most[seat] = std::min(reply.duel_score(proof.bound), 1.0);
      if (!gains_too_much(seat, duel.strategies, reply.duel_score(proof.best.score))) continue;
      met_a_better_die |= fits_in_memory(*control_, [&] { contest_.add(seat, proof.best.weights); });
    }
    duel.high = std::max(most[0], duel.value);
    duel.low = std::min(1 - most[1], duel.value);
    duel.proven = std::max(duel.high - duel.value, duel.value - duel.low) <= options_->tolerance;
    duel.regions = spent_.regions;
    const bool half_is_left = spent_.regions < budget.regions / 2 && spent_.seconds < budget.seconds / 2;
    return duel.proven || duel.interrupted || !met_a_better_die || !half_is_left;
  }

  const DuelOptions* options_;
  const Control* control_;
  Contest contest_;
  std::uint64_t rounds_ = 0;
  std::uint64_t slow_rounds_ = 0;
  std::uint64_t searches_ = 0;
  double weight_floor_ = kFirstFloor;
  ProofBudget spent_;
};

}  // namespace

void check_options(const DuelOptions& options, int faces) {
  const Players& players = options.simulation.players;
  if (players.count != 2)
    throw Error(fmt::format("a duel has 2 players, not {}", players.count), {"players", "starts"});
  if (players.seat != 1) throw Error("a duel is told from seat 1", {"seat"});
  if (pieces_meet(players))
    throw Error("--capture does not apply to duel, whose search needs pieces that do not interact",
                {"capture"});
  check_options(search_options(options), faces, "duel");
}

Duel duel(const Game& game, const DuelOptions& options, const Control& control) {
  const Control own = remembering_progress(control);
  check_options(options, game.rules().die.faces());
  if (follows_a_strategy(game)) refuse_choices("duel");
  const Lineup lineup(game, options.simulation.players, own);
  Duel result;
  on_threads_that_fit(own, Problem(game, search_options(options), own).bytes_a_climb(), "this duel",
                      [&] { result = Oracle(lineup, options, own).run(); });
  SimulateOptions check = options.simulation;
  if (result.interrupted || check.games == 0) return result;
  for (const int seat : {0, 1}) {
    for (const PickedDie& die : result.strategies[seat]) {
      const Game loaded = with_die(lineup.game(seat), Die::loaded(die.weights), own);
      check.games = std::min(check.games, games_for_a_check(loaded, options.simulation, own));
    }
  }
  result.sampled = play_strategies(game, result.strategies, check, own);
  return result;
}

}  // namespace chutes
