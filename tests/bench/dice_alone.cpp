// The fast engine's dice with no game, which is the limit of its speed.
// Usage: dice_alone ROLLS [WEIGHTS]. It prints the rolls that it threw.
#include <iostream>
#include <string>

#include "sim/kernels/vector_limit.h"
#include "sim/roll_stream.h"

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  chutes::limit_vectors_by_the_environment();
  const chutes::Rules rules{.die = argc > 2 ? chutes::Die::parse(argv[2]) : chutes::Die::fair()};
  chutes::RollStream stream(rules, {});
  alignas(chutes::kRow) std::array<std::uint8_t, chutes::kRound * chutes::kMostPieces> rolls{};
  const auto wanted = static_cast<std::uint64_t>(std::stod(argv[1]));
  std::uint64_t thrown = 0;
  for (; thrown < wanted; thrown += rolls.size()) stream.fill(rolls);
  std::cout << thrown << '\n';
}
