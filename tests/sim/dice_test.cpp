// Each test of fit has a fixed seed, a false-alarm rate of 1e-6, and a biased twin that it must catch.
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <numeric>

#include "game/outcomes.h"
#include "sim/binomial.h"
#include "sim/roll_stream.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(dice_test)

bool fits(const std::vector<double>& counts, const std::vector<double>& chances) {
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  double statistic = 0;
  double cells = 0;
  for (std::size_t cell = 0; cell < chances.size(); ++cell) {
    if (chances[cell] == 0 && counts[cell] > 0) return false;
    if (chances[cell] == 0) continue;
    statistic += std::pow(counts[cell] - (total * chances[cell]), 2) / (total * chances[cell]);
    ++cells;
  }
  return statistic < quantile(complement(boost::math::chi_squared(cells - 1), 1e-6));
}

template <class Roll>
bool throws_like(const Rules& thrown, const Rules& expected) {
  RollStream stream(thrown, {11});
  std::vector<Roll> rolls(kRow * 3 * 10'000);
  stream.fill(rolls);
  const std::vector<double> chances = Dice(expected).outcome_chances();
  std::vector<double> counts(chances.size());
  for (const Roll roll : rolls) ++counts.at(roll);
  return fits(counts, chances);
}

BOOST_AUTO_TEST_CASE(every_accepted_draw_of_a_fair_die_is_equally_likely) {
  for (int faces = 1; faces <= FairDie::kMostFaces; ++faces) {
    const FairDie die(faces);
    std::vector<int> ways(die.outcomes);
    for (std::uint32_t draw = 0; draw < 65536; ++draw) {
      if (die.accepted(static_cast<std::uint16_t>(draw), draw + 1) == draw)
        ++ways[draw * die.outcomes / 65536];
    }
    // A rejected draw is replaced by itself once in 65,536 times.
    BOOST_TEST(std::ranges::min(ways) == 65536 / die.outcomes);
    BOOST_TEST(std::ranges::count(ways, 65536 / die.outcomes) >= die.outcomes - 2);
  }
}

BOOST_AUTO_TEST_CASE(an_alias_table_has_each_chance_to_fifty_bits) {
  const Die die = Die::loaded({1, 0, 1e-9, 3, 0, 0.7, 1.0 / 3});
  const ReadyDice dice(Rules{.die = die});
  std::vector<double> chances(dice.columns.size());
  for (std::size_t column = 0; column < chances.size(); ++column) {
    const double own = std::ldexp(dice.columns[column].threshold, -static_cast<int>(AliasColumn::kBits));
    chances[column] += own / static_cast<double>(chances.size());
    chances[dice.columns[column].alias] += (1 - own) / static_cast<double>(chances.size());
  }
  for (int face = 0; face < std::ssize(chances); ++face) {
    const double expected = face < die.faces() ? die.chances()[face] : 0;
    BOOST_TEST(within(chances[face], expected, expected > 0 ? std::ldexp(1, -50) : 0));
  }
}

BOOST_AUTO_TEST_CASE(rolls_fit_their_dice_and_a_biased_twin_does_not) {
  for (const int faces : {2, 6, 20, 40}) {
    for (const bool fair : {true, false}) {
      BOOST_TEST_INFO_SCOPE(faces << " faces, fair " << fair);
      std::vector<double> weights(faces, 1);
      for (int face = 1; !fair && face < faces; ++face) weights[face] = (face + 1) % 3;
      const Rules rules{.dice = faces == 2 ? 3 : 1, .die = Die::loaded(weights)};
      weights[0] *= 1.06;
      const Rules twin{.dice = rules.dice, .die = Die::loaded(weights)};
      BOOST_CHECK(throws_like<std::uint8_t>(rules, rules) && throws_like<std::uint16_t>(rules, rules));
      BOOST_CHECK(!throws_like<std::uint8_t>(twin, rules) && !throws_like<std::uint16_t>(twin, rules));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_three_rolls_of_one_draw_are_independent) {
  RollStream stream(Rules{}, {12});
  std::vector<std::uint8_t> rolls(kRow * 3 * 20'000);
  stream.fill(rolls);
  std::vector<double> counts(216);
  std::vector<double> twin(216);
  for (std::size_t at = 0; at < rolls.size(); at += at % kRow == kRow - 1 ? 1 + (2 * kRow) : 1) {
    ++counts[(36 * rolls[at]) + (6 * rolls[at + kRow]) + rolls[at + (2 * kRow)]];
    ++twin[(36 * rolls[at]) + (6 * rolls[at + kRow]) + rolls[at % 50 == 0 ? at : at + (2 * kRow)]];
  }
  BOOST_CHECK(fits(counts, std::vector(216, 1.0 / 216)));
  BOOST_CHECK(!fits(twin, std::vector(216, 1.0 / 216)));
}

BOOST_AUTO_TEST_CASE(binomial_draws_stay_right_at_1e15_trials) {
  const auto looks_poisson = [](double drawn_mean, double mean) {
    auto generator = seeded<boost::random::mt19937_64>({13});
    std::vector<double> chances{std::exp(-mean)};
    while (std::ssize(chances) < 2 * std::lround(mean + 1)) {
      chances.push_back(chances.back() * mean / static_cast<double>(chances.size()));
    }
    chances.push_back(1 - std::accumulate(chances.begin(), chances.end(), 0.0));
    std::vector<double> counts(chances.size());
    for (int draw = 0; draw < 200'000; ++draw) {
      ++counts[std::min(draw_binomial(generator, 1'000'000'000'000'000, drawn_mean / 1e15),
                        counts.size() - 1)];
    }
    return fits(counts, chances);
  };
  for (const double mean : {0.1, 5.0, 11.5}) {
    BOOST_CHECK(looks_poisson(mean, mean));
    BOOST_CHECK(!looks_poisson(1.06 * mean, mean));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
