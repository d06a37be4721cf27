// Best play, against every strategy that the naive player has.
#include "analysis/strategy/worths.h"
#include "chutes/own_game.h"
#include "game/board_states.h"
#include "support/checks.h"
#include "support/naive_player.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(best_play_test)

Rules with_any_choice(Draws& draws, Rules rules) {
  const int kind = draws.between(1, 7);
  rules.choose_ladders = (kind & 1) != 0;
  rules.choose_die = (kind & 2) != 0;
  rules.jump_rule = JumpRule::kOnce;
  rules.six_on.reset();
  if (rules.choose_die) rules.dice = 2;
  if ((kind & 4) != 0) {
    rules.die = Die::fair();
    rules.bag = {{draws.between(-1, 3), draws.between(2, 4)}, {draws.between(2, 3)}};
  }
  if (!rules.enter_on.empty())
    rules.enter_on = {NaivePlayer(Board(1, {}), rules).throws()[0].begin()->first[0]};
  return rules;
}

/// A strategy is a digit for each decision: in each place the die, and then an option for each throw.
class Strategies {
 public:
  Strategies(const Board& board, Rules rules) : naive_(board, (rules.strategy = Policy::kRandom, rules)) {
    for (const auto& [piece, rolls] : naive_.distances(naive_.start())) {
      if (naive_.finished(piece)) continue;
      numbers_.emplace(piece, numbers_.size());
      radices_.push_back(naive_.throws().size());
      for (const auto& die : naive_.throws()) {
        for (const auto& [thrown, chance] : die) radices_.push_back(options(piece, thrown).size());
      }
    }
  }

  [[nodiscard]] double count() const {
    return std::accumulate(radices_.begin(), radices_.end(), 1.0, std::multiplies<double>());
  }

  /// From the start, by elimination: the chance of finishing, and the mean turns if it does.
  [[nodiscard]] std::pair<double, double> worth(std::size_t strategy) const {
    const std::size_t finish = numbers_.size();
    std::vector chances(finish + 1, std::vector<double>(finish + 1));
    std::vector costs = chances;
    std::size_t decision = 0;
    const auto digit = [&] {
      return std::exchange(strategy, strategy / radices_[decision]) % radices_[decision];
    };
    for (const auto& [piece, number] : numbers_) {
      const std::size_t thrown_die = digit();
      ++decision;
      for (std::size_t die = 0; die < naive_.throws().size(); ++die) {
        for (const auto& [thrown, chance] : naive_.throws()[die]) {
          const NaiveMove move = naive_.play(piece, options(piece, thrown)[digit()]);
          ++decision;
          const std::size_t to = naive_.finished(move.piece) ? finish : numbers_.at(move.piece);
          chances[number][to] += die == thrown_die ? chance : 0;
          costs[number][to] +=
              die == thrown_die ? chance * (static_cast<int>(move.ends_turn) + move.missed) : 0;
        }
      }
    }
    chances[finish][finish] = 1;
    // Each squaring doubles the rolls that are followed.
    for (int squaring = 0; squaring < 20; ++squaring) square(chances, costs);
    const std::size_t start = numbers_.at(naive_.start());
    return {chances[start][finish], costs[start][finish] / chances[start][finish]};
  }

 private:
  using Matrix = std::vector<std::vector<double>>;

  [[nodiscard]] std::vector<NaiveWay> options(NaivePiece piece, std::vector<int> thrown) const {
    thrown.erase(std::ranges::unique(thrown).begin(), thrown.end());
    return naive_.options(piece, thrown);
  }

  static void square(Matrix& chances, Matrix& costs) {
    const Matrix chance = std::exchange(chances, Matrix(chances.size(), std::vector<double>(chances.size())));
    const Matrix cost = std::exchange(costs, chances);
    for (std::size_t from = 0; from < chance.size(); ++from) {
      for (std::size_t by = 0; by < chance.size(); ++by) {
        for (std::size_t to = 0; chance[from][by] > 0 && to < chance.size(); ++to) {
          chances[from][to] += chance[from][by] * chance[by][to];
          costs[from][to] += (cost[from][by] * chance[by][to]) + (chance[from][by] * cost[by][to]);
        }
      }
    }
  }

  NaivePlayer naive_;
  std::map<NaivePiece, std::size_t> numbers_;
  std::vector<std::size_t> radices_;
};

BOOST_AUTO_TEST_CASE(no_deterministic_strategy_does_better_on_a_tiny_board) {
  Draws draws(25);
  std::map<Status, int> seen;
  while (seen[Status::kCertain] < 60 || seen[Status::kPossible] < 20) {
    Rules rules = with_any_choice(draws, draws.rules(3));
    const Board board = draws.board(rules, 4, 8);
    draws.add_square_rules(board, rules);
    const Strategies strategies(board, rules);
    const Solution best = solve(with_strategy(board, rules));
    if (strategies.count() < 2 || strategies.count() > 128 || seen[best.status] >= 60) continue;
    BOOST_TEST_INFO_SCOPE("case " << ++seen[best.status] << " of status " << static_cast<int>(best.status));
    double chance = 0;
    double turns = INFINITY;
    for (std::size_t strategy = 0; static_cast<double>(strategy) < strategies.count(); ++strategy) {
      const auto [its_chance, its_turns] = strategies.worth(strategy);
      if (its_chance > chance + 1e-8) std::tie(chance, turns) = std::pair(its_chance, its_turns);
      if (its_chance > chance - 1e-8) turns = std::fmin(turns, its_turns);
    }
    BOOST_TEST(within(best.finish_probability, chance, 1e-8));
    BOOST_TEST((best.status == Status::kCertain) == (chance > 1 - 1e-8));
    if (chance > 0) BOOST_TEST(close_to(best.turns.mean_if_finished, turns, 1e-7));
  }
}

/// The places in which one changed decision would improve on the strategy of the rules.
int improvable_places(const Board& board, Rules rules) {
  const Game game = with_strategy(board, rules);
  const Worths worths(game, false, {});
  rules.strategy = Policy::kRandom;
  const NaivePlayer naive(board, rules);
  const auto worth_of = [&](NaivePiece piece) {
    return worths.by_state[on_board(game).number_of(
        {piece.square, piece.stood_on, piece.sixes, piece.waiting, piece.was_waiting})];
  };
  constexpr Leeway kRounding{1e-9, 1e-9};
  int improvable = 0;
  for (const auto& [piece, rolls] : naive.distances(naive.start())) {
    if (naive.finished(piece)) continue;
    for (const auto& die : naive.throws()) {
      Worth sum;
      for (const auto& [thrown, chance] : die) {
        Worth best;
        for (const NaiveWay& way : naive.options(piece, thrown)) {
          const NaiveMove move = naive.play(piece, way);
          const Worth worth = worth_of(move.piece).after(static_cast<int>(move.ends_turn) + move.missed);
          if (worth.beats(best, {})) best = worth;
        }
        sum = {false, sum.chance + (chance * best.chance), sum.turns + (chance * best.turns)};
      }
      const bool is_as_safe = sum.chance >= worth_of(piece).chance * (1 - 1e-13);
      improvable += is_as_safe && sum.beats(worth_of(piece), kRounding) ? 1 : 0;
    }
  }
  return improvable;
}

BOOST_AUTO_TEST_CASE(no_single_changed_decision_improves_on_it) {
  Draws draws(26);
  int greedy_games_improved = 0;
  for (int trial = 0; trial < 400; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    Rules rules = with_any_choice(draws, draws.rules());
    const Board board = draws.board(rules, 10, 60);
    draws.add_square_rules(board, rules);
    BOOST_TEST(improvable_places(board, rules) == 0);
    rules.strategy = Policy::kGreedy;
    greedy_games_improved += improvable_places(board, rules) > 0 ? 1 : 0;
  }
  BOOST_TEST(greedy_games_improved > 200);
}

BOOST_AUTO_TEST_CASE(a_risk_too_small_for_a_double_is_still_avoided) {
  // The ladder saves a dozen turns, but from its top a 3 leads to the trap on 19.
  const Board board(21, {{1, 16}, {17, 21}, {18, 21}, {14, 21}, {15, 21}, {13, 21}, {20, 19}});
  const Rules rules{.die = Die::loaded({1, 0, 1e-200}), .choose_ladders = true};
  BOOST_CHECK(with_strategy(board, rules).status() == Status::kCertain);
  Rules greedy = rules;
  greedy.strategy = Policy::kGreedy;
  BOOST_CHECK(with_strategy(board, greedy).status() == Status::kPossible);
}

BOOST_AUTO_TEST_CASE(between_equals_it_is_greedy_unless_that_never_ends) {
  const auto step = [](int state, int /*roll*/) -> Choice<int> {
    if (state == 0) return {2, 1};
    return {{state, 0}, kFinish};
  };
  const OwnGame<int> game(step, {0});
  BOOST_TEST(close_to(solve(game).turns.mean, 2));
  BOOST_TEST(game.position(game.step(game.start(), Outcome{0}).to) == 2);
  BOOST_TEST(std::isnan(skill_of(game).greedy));
}

BOOST_AUTO_TEST_CASE(a_game_with_choices_is_never_played_without_a_strategy) {
  BOOST_TEST(contains(error_of([] { Game(classic_board(), {.choose_ladders = true}); }), "with_strategy"));
  const Game plain(classic_board());
  BOOST_TEST(
      contains(error_of([&] { std::ignore = plain.with_rules({.bag = {{1}, {2}}}); }), "with_strategy"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
