// The fast engine's rolls of a fair die, packed into endless 32-bit words for a test of randomness.
// Usage: dice_bytes BLOCKS. The streams of so many neighbouring blocks take turns, roll by roll.
#include <cstdio>
#include <string>

#include "sim/roll_stream.h"

namespace {

/// Thirteen rolls are the digits of a number below 6^13. Those below 3 x 2^32 have an even low word.
void write_words(std::span<const std::uint8_t> rolls) {
  constexpr std::size_t kDigits = 13;
  std::vector<std::uint32_t> words;
  for (; rolls.size() >= kDigits; rolls = rolls.subspan(kDigits)) {
    std::uint64_t number = 0;
    for (const std::uint8_t roll : rolls.first<kDigits>()) number = (6 * number) + roll;
    if (number < (std::uint64_t{3} << 32U)) words.push_back(static_cast<std::uint32_t>(number));
  }
  static_cast<void>(std::fwrite(words.data(), sizeof words[0], words.size(), stdout));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const chutes::Rules rules;
  const std::size_t blocks = std::stoul(argv[1]);
  std::vector<chutes::RollStream> streams;
  streams.reserve(blocks);
  for (std::size_t block = 0; block < blocks; ++block)
    streams.emplace_back(rules, chutes::StreamKey{1, chutes::Purpose::kGames, 1, 0, block});
  alignas(chutes::kRow) std::array<std::uint8_t, chutes::kRound * chutes::kMostPieces> of_block{};
  std::vector<std::uint8_t> rolls(of_block.size() * blocks);
  while (std::ferror(stdout) == 0) {
    for (std::size_t block = 0; block < blocks; ++block) {
      streams[block].fill(of_block);
      for (std::size_t at = 0; at < of_block.size(); ++at) rolls[(at * blocks) + block] = of_block[at];
    }
    write_words(rolls);
  }
}
