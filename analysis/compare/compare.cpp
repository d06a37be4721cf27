// Chooses the tests that a tally allows, and the exact chances to test it against.
#include <algorithm>
#include <numeric>

#include "analysis/compare/compare_tally.h"
#include "analysis/compare/fit_tests.h"
#include "analysis/exact/exact_race.h"
#include "analysis/exact/joint/joint_race.h"
#include "game/lineup.h"
#include "game/states.h"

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
    if (!lineup_->captures()) test_pieces_apart(result);
    if (result.exact.race && shares_a_table(options_->players, options_->leads))
      test_table(*result.exact.race, result);
  }

 private:
  void test_pieces_apart(Comparison& result) const {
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

  void test_table(const Race& race, Comparison& result) const {
    constexpr double kNotFollowed = 1e-12;
    const Distribution rounds = race.rounds_distribution.value_or(Distribution{});
    const bool solver_was_capped =
        rounds.tail > kNotFollowed || (lineup_->captures() && places_may_be_capped(race));
    if (!lineup_->own().turns_are_rolls() && (tally_->table.cut_short > 0 || solver_was_capped)) {
      result.left_out.emplace_back("race");
      if (lineup_->captures()) test_winners_under_a_cap(race, rounds.tail, result);
      return;
    }
    if (lineup_->captures()) {
      test_places(race, kNotFollowed, result);
      test_lengths("race_rounds", race_rounds(*tally_, lineup_->seats()), rounds.pmf, rounds.tail, result);
      result.tests.push_back({"race_captures", count_p_value(tally_->table.captures, race.captures)});
    }
    if (options_->leads)
      result.tests.push_back(
          {"race_lead_changes", count_p_value(tally_->table.lead_changes, race.lead_changes)});
  }

  /// The two sides can differ only by the races that either left undecided.
  void test_winners_under_a_cap(const Race& race, double undecided_by_solver, Comparison& result) const {
    constexpr double kTooMuchDoubt = 0.25;
    const auto undecided = static_cast<double>(tally_->unresolved - tally_->table.endless);
    const double doubt = undecided_by_solver + (undecided / static_cast<double>(tally_->games));
    if (doubt < kTooMuchDoubt) test_winners(race, doubt, result);
  }

  /// The last pieces take a few times as long as the first, so a cap that is near can cut them off.
  [[nodiscard]] bool places_may_be_capped(const Race& race) const {
    const std::size_t rounds_followed = race.rounds_distribution ? race.rounds_distribution->pmf.size() : 0;
    return options_->max_rolls < std::uint64_t{4} * lineup_->seats() * rounds_followed;
  }

  [[nodiscard]] double pieces() const { return static_cast<double>(tally_->games) * lineup_->seats(); }
  [[nodiscard]] bool cap_matters(const Expected& rolls) const { return rolls.cut * pieces() > 1e-3; }

  [[nodiscard]] Expected expect(const Game& game, Count count, const std::string& stage_name) const {
    const Chain chain(game, Chain::Scope::kFromStart, *control_);
    const std::vector<double> chances = chain.chances(die_of(game).chances());
    const std::uint64_t cap = options_->max_rolls * (count == Count::kTurns ? states_of(game).most_turns : 1);
    Expected expected{walk_lengths(chain, chances, count, {cap, 1e-4 / pieces()}, *control_, stage_name)};
    const bool capped = expected.lengths.pmf.size() > cap;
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
    result.tests.push_back({name + "_mean", mean_p_value(histogram, pmf, *control_)});
    result.tests.push_back(
        {name + "_distribution", distribution_p_value(histogram, tally_->games, pmf, slack)});
  }

  /// The exact chance may be out by `doubt`.
  [[nodiscard]] double cell_p_value(std::uint64_t count, double chance, double doubt) const {
    return binomial_p_value(count, tally_->games, std::max(chance - doubt, 0.0), 2 * doubt);
  }

  [[nodiscard]] double place_p_value(const Race& race, std::size_t seat, std::size_t place,
                                     double doubt) const {
    const std::size_t at = (seat * race.places.size()) + place;
    return cell_p_value(at < tally_->places.size() ? tally_->places[at] : 0, race.places[seat][place], doubt);
  }

  void test_winners(const Race& race, double doubt, Comparison& result) const {
    std::vector<double> cells{cell_p_value(tally_->no_winner, race.no_winner, doubt),
                              cell_p_value(tally_->unresolved, race.unresolved, doubt)};
    for (std::size_t seat = 0; seat < race.places.size(); ++seat)
      cells.push_back(place_p_value(race, seat, 0, doubt));
    result.tests.push_back({"race_winner", combined_p_value(cells)});
  }

  void test_places(const Race& race, double doubt, Comparison& result) const {
    test_winners(race, doubt, result);
    std::vector<double> cells;
    for (std::size_t seat = 0; seat < race.places.size(); ++seat) {
      for (std::size_t place = 1; place < race.places.size(); ++place)
        cells.push_back(place_p_value(race, seat, place, doubt));
    }
    result.tests.push_back({"race_places", combined_p_value(cells)});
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
    test_places(race, doubt, result);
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

SolveOptions solve_options(const CompareOptions& options) {
  const SimulateOptions& sampling = options.simulation;
  return {.distribution = options.distribution,
          .max_rolls = sampling.max_rolls,
          .players = sampling.players,
          .leads = sampling.leads};
}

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
  result.exact = solve(game, solve_options(options), control);
  const Lineup lineup(game, sampling.players, control);
  Judge(lineup, sampling, tally, control).test(result);
  std::vector<double> p_values(result.tests.size());
  std::ranges::transform(result.tests, p_values.begin(), &AgreementTest::p_value);
  result.p_value = p_values.empty() ? kUndefined : combined_p_value(p_values);
  result.agree = p_values.empty() || result.p_value >= options.alpha;
  return result;
}

Comparison compare(const Game& game, const CompareOptions& options, const Control& control) {
  check_race_size(Lineup(game, options.simulation.players, control), solve_options(options), control);
  const Simulation simulation = simulation_for(game, options, control);
  const Tally tally = play_games(simulation.game, simulation.options, 0, control);
  return compare_tally(game, options, simulation, tally, control);
}

}  // namespace chutes
