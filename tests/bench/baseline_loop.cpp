// The yardstick for simulation: a scalar loop over Boost's mt19937 on the classic board.
// Usage: baseline_loop GAMES [WEIGHT...]. It prints the rolls that it played.
#include <boost/random/discrete_distribution.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <array>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "chutes/board.h"

namespace {

template <class Die>
std::uint64_t play(std::uint64_t games, Die die) {
  constexpr int kLast = 100;
  std::array<int, kLast + 1> landing{};
  std::iota(landing.begin(), landing.end(), 0);
  const chutes::Board board = chutes::classic_board();
  for (const auto [from, to] : board.jumps()) landing[from] = to;

  boost::random::mt19937 generator(1);
  std::uint64_t rolls = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    for (int square = 0; square != kLast; ++rolls) {
      const int target = square + die(generator);
      if (target <= kLast) square = landing[target];
    }
  }
  return rolls;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const auto games = static_cast<std::uint64_t>(std::stod(argv[1]));
  std::vector<double> weights{0};
  for (int at = 2; at < argc; ++at) weights.push_back(std::stod(argv[at]));
  std::cout << (argc == 2 ? play(games, boost::random::uniform_int_distribution<>(1, 6))
                          : play(games, boost::random::discrete_distribution<>(weights)))
            << '\n';
}
