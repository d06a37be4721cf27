// Two ways to play a pool of numbered pieces. Each plays one piece in each of `games` games, in rounds of
// kRound rolls, and packs away those that have ended after each. They use a stream's rolls alike, so their
// journeys are the same.
#pragma once

#include "sim/journeys.h"
#include "sim/state_table.h"

namespace chutes {

/// For a game that fits in bytes.
void play_byte_pool(const Job& job, const ByteBoard& board, std::uint8_t start, RollStream& stream,
                    std::size_t games, Journeys& journeys);

/// For any game: by look-ups in its table if it has one, and otherwise step by step.
void play_table_pool(const Job& job, const StateTable& table, RollStream& stream, std::size_t games,
                     Journeys& journeys);

}  // namespace chutes
