// Chooses the tests that a tally allows, and the exact chances to test it against.
#include <algorithm>
#include <numeric>

#include "analysis/compare/compare_tally.h"
#include "analysis/compare/fit_tests.h"
#include "analysis/exact/exact_race.h"
#include "game/lineup.h"

namespace chutes {
namespace {

/// A piece as the simulator sees it: finished, stuck or cut by the cap.
struct Expected {
  Lengths lengths;
  double cut = 0;
  double slack = 0;  ///< the chance of the games that were too rare to follow
};

class Judge {
 public:
  Judge(const Lineup& lineup, const SimulateOptions& options, const Tally& tally, const Control& control)
      : lineup_(&lineup), options_(&options), tally_(&tally), control_(&control) {}

  void test(Comparison& result) const {
    const BySeat<Expected> rolls = expect(Count::kRolls);
    result.tests.push_back({"endings", endings_p_value(rolls.own())});
    test_lengths("rolls", tally_->rolls, rolls.own().lengths.pmf, rolls.own().slack, result);
    const bool races = lineup_->seats() > 1;
    if (lineup_->own().turns_are_rolls()) {
      if (races) test_race(rolls, result);
      return;
    }
    if (options_->engine == Engine::kCohort) return;
    // The simulator caps rolls and the solver turns, so here they part where games are cut.
    if (cap_matters(rolls.own())) {
      result.left_out.emplace_back("turns");
      if (races) result.left_out.emplace_back("race");
      return;
    }
    const BySeat<Expected> turns = expect(Count::kTurns);
    test_lengths("turns", tally_->turns, turns.own().lengths.pmf, turns.own().slack, result);
    if (!races) return;
    if (std::ranges::any_of(rolls.seats(), [&](const Expected* piece) { return cap_matters(*piece); })) {
      result.left_out.emplace_back("race");
    } else {
      test_race(turns, result);
    }
  }

 private:
  [[nodiscard]] double pieces() const { return static_cast<double>(tally_->games) * lineup_->seats(); }
  [[nodiscard]] bool cap_matters(const Expected& rolls) const { return rolls.cut * pieces() > 1e-3; }

  [[nodiscard]] Expected expect(const Game& game, Count count, const std::string& stage_name) const {
    const Chain chain(game, Chain::Scope::kFromStart, *control_);
    const std::vector<double> chances = chain.chances(game.rules().die.chances());
    Expected expected{
        walk_lengths(chain, chances, count, {options_->max_rolls, 1e-4 / pieces()}, *control_, stage_name)};
    const bool capped = expected.lengths.pmf.size() > options_->max_rolls;
    (capped ? expected.cut : expected.slack) = expected.lengths.playing;
    return expected;
  }

  [[nodiscard]] BySeat<Expected> expect(Count count) const {
    return {*lineup_, [&](const Game& game, std::size_t number) {
              return expect(game, count, number == 0 ? "expected" : "expected " + rival_name(number));
            }};
  }

  [[nodiscard]] double endings_p_value(const Expected& rolls) const {
    const bool can_get_stuck = lineup_->own().status() != Status::kCertain;
    const double finished = std::accumulate(rolls.lengths.pmf.begin(), rolls.lengths.pmf.end(), 0.0);
    return combined_p_value(std::array{
        binomial_p_value(total(tally_->rolls), tally_->games, finished, rolls.slack),
        binomial_p_value(tally_->stuck, tally_->games, rolls.lengths.stuck, can_get_stuck ? rolls.slack : 0),
        binomial_p_value(tally_->cut, tally_->games, rolls.cut, rolls.slack)});
  }

  void test_lengths(const std::string& name, const Histogram& histogram, std::span<const double> pmf,
                    double slack, Comparison& result) const {
    result.tests.push_back({name + "_mean", mean_p_value(histogram, pmf)});
    result.tests.push_back(
        {name + "_distribution", distribution_p_value(histogram, tally_->games, pmf, slack)});
  }

  void test_race(const BySeat<Expected>& pieces, Comparison& result) const {
    Control control = *control_;
    control.save = nullptr;  // the solution's own race has this stage's name
    control.load = nullptr;
    std::vector<const Lengths*> lengths;
    double slack = 0;
    for (const Expected* piece : pieces.seats()) {
      lengths.push_back(&piece->lengths);
      slack += piece->slack;
    }
    const auto [race, rounds] = exact_race(lengths, control);
    const int seats = lineup_->seats();
    const double doubt =
        slack + (lineup_->own().turns_are_rolls() ? 0 : 1e-3 / static_cast<double>(tally_->games));
    const auto cell = [&](std::uint64_t count, double chance) {
      return binomial_p_value(count, tally_->games, std::max(chance - doubt, 0.0), 2 * doubt);
    };
    std::vector<double> winners{cell(tally_->no_winner, race.no_winner),
                                cell(tally_->unresolved, race.unresolved)};
    std::vector<double> places;
    for (std::size_t at = 0; at < race.places.size() * seats; ++at) {
      (at % seats == 0 ? winners : places)
          .push_back(
              cell(at < tally_->places.size() ? tally_->places[at] : 0, race.places[at / seats][at % seats]));
    }
    result.tests.push_back({"race_winner", combined_p_value(winners)});
    result.tests.push_back({"race_places", combined_p_value(places)});
    // Past the shorter list that was not cut by the cap, the chances of rounds are incomplete.
    std::size_t complete = rounds.size();
    for (const Expected* piece : pieces.seats()) {
      if (piece->slack > 0) complete = std::min(complete, piece->lengths.pmf.size());
    }
    const double rest =
        std::accumulate(rounds.begin() + static_cast<std::ptrdiff_t>(complete), rounds.end(), slack);
    test_lengths("race_rounds", race_rounds(*tally_, seats), std::span(rounds).first(complete), rest, result);
  }

  const Lineup* lineup_;
  const SimulateOptions* options_;
  const Tally* tally_;
  const Control* control_;
};

}  // namespace

Simulation simulation_for(const Game& game, const CompareOptions& options, const Control& control) {
  if (!options.sample_die) return {game, options.simulation};
  if (options.sample_die->faces() != game.rules().die.faces()) {
    throw Error("--sample-weights must have as many faces as the player's die", {"sample-weights"});
  }
  Simulation simulation{with_die(game, *options.sample_die, control), options.simulation};
  std::optional<Die>& opponents = simulation.options.players.opponents;
  if (!opponents) opponents = game.rules().die;
  return simulation;
}

Comparison compare_tally(const Game& game, const CompareOptions& options, const Simulation& simulation,
                         const Tally& tally, const Control& control) {
  const SimulateOptions& sampling = options.simulation;
  Comparison result;
  result.sampled = summarize(simulation.game, simulation.options, tally);
  result.exact = solve(
      game,
      {.distribution = options.distribution, .max_rolls = sampling.max_rolls, .players = sampling.players},
      control);
  const Lineup lineup(game, sampling.players, control);
  Judge(lineup, sampling, tally, control).test(result);
  std::vector<double> p_values(result.tests.size());
  std::ranges::transform(result.tests, p_values.begin(), &AgreementTest::p_value);
  result.p_value = combined_p_value(p_values);
  result.agree = result.p_value >= options.alpha;
  return result;
}

Comparison compare(const Game& game, const CompareOptions& options, const Control& control) {
  const Simulation simulation = simulation_for(game, options, control);
  const Tally tally = play_games(simulation.game, simulation.options, 0, control);
  return compare_tally(game, options, simulation, tally, control);
}

}  // namespace chutes
