#include "optimize/duel/duel_games.h"

#include <fmt/format.h>

#include <boost/random/mersenne_twister.hpp>

#include "base/stage.h"
#include "base/stream_key.h"
#include "sim/binomial.h"

namespace chutes {
namespace {

/// How many of the games each of the strategy's dice is picked for.
std::vector<std::uint64_t> draw_picks(const Strategy& strategy, std::uint64_t games,
                                      boost::random::mt19937_64& generator) {
  std::vector<std::uint64_t> picks(strategy.size());
  double chance_left = 1;
  // From the rarest, so that no die has more than half of what is left.
  for (std::size_t die = strategy.size() - 1; die > 0; --die) {
    picks[die] = draw_binomial(generator, games, strategy[die].chance / chance_left);
    games -= picks[die];
    chance_left -= strategy[die].chance;
  }
  picks[0] = games;
  return picks;
}

}  // namespace

SampledDuel play_strategies(const Game& game, const Strategies& strategies, const SimulateOptions& options,
                            const Control& control) {
  auto generator = seeded<boost::random::mt19937_64>({options.seed, Purpose::kDuel, options.board_index});
  const auto games = static_cast<double>(options.games);
  double won = 0;
  double drawn = 0;
  const std::vector<std::uint64_t> firsts = draw_picks(strategies[0], options.games, generator);
  for (std::size_t first = 0; first < firsts.size(); ++first) {
    const Game loaded = with_die(game, Die::loaded(strategies[0][first].weights), control);
    const std::vector<std::uint64_t> seconds = draw_picks(strategies[1], firsts[first], generator);
    for (std::size_t second = 0; second < seconds.size(); ++second) {
      if (seconds[second] == 0) continue;
      SimulateOptions pairing = options;
      pairing.games = seconds[second];
      pairing.seed = generator();
      pairing.players.opponents = Die::loaded(strategies[1][second].weights);
      const Control own_stages = within_stage(control, fmt::format("dice {} and {}", first, second));
      const Race race = simulate(loaded, pairing, own_stages).race.value_or(Race{});
      const double share = static_cast<double>(pairing.games) / games;
      won += share * race.win.at(0);
      drawn += share * (race.no_winner + race.unresolved);
    }
  }
  const double mean = won + (drawn / 2);
  const double variance = std::max(won + (drawn / 4) - (mean * mean), 0.0);
  return {options.games, mean, std::sqrt(variance / games)};
}

}  // namespace chutes
