// Names for random streams. A stream belongs to a piece of work, never to a thread or a rank.
#pragma once

#include <array>
#include <boost/random/seed_seq.hpp>
#include <cstdint>

namespace chutes {

/// Keeps apart the streams that one seed feeds.
enum class Purpose : std::uint8_t { kGames, kPilot, kBoard, kMatch, kSearch, kDuel, kDesign };

struct StreamKey {
  std::uint64_t seed = 0;
  Purpose purpose = Purpose::kGames;
  std::uint64_t board = 0;
  std::uint64_t seat = 0;
  std::uint64_t block = 0;
};

inline boost::random::seed_seq seed_sequence(const StreamKey& key) {
  std::array<std::uint32_t, 10> words{};
  std::size_t next = 0;
  for (const std::uint64_t part :
       {key.seed, static_cast<std::uint64_t>(key.purpose), key.board, key.seat, key.block}) {
    words[next++] = static_cast<std::uint32_t>(part);
    words[next++] = static_cast<std::uint32_t>(part >> 32U);
  }
  return boost::random::seed_seq(words);
}

/// A Boost.Random engine at the start of the stream.
template <class Generator>
Generator seeded(const StreamKey& key) {
  boost::random::seed_seq sequence = seed_sequence(key);
  return Generator(sequence);
}

}  // namespace chutes
