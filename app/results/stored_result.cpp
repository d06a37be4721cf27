// Part of checkpoint format 2. Fields may be added at the end of each list, and never moved or removed.
#include "app/results/board_result.h"
#include "game/stored_board.h"

namespace chutes {

// The structured binding does not compile until the list has every field, so none can be lost in silence.
#define CHUTES_STORED(Type, ...)                \
  auto growing_members(Is<Type> auto& stored) { \
    auto& [__VA_ARGS__] = stored;               \
    return std::tie(__VA_ARGS__);               \
  }

CHUTES_STORED(Spread, mean, sd)
CHUTES_STORED(Race, win, no_winner, unresolved, places, rounds, turns, rounds_distribution, captures,
              lead_changes, endless)
CHUTES_STORED(Distribution, pmf, tail, mean_within_cap, mode, quantiles)
CHUTES_STORED(ExactLength, mean, mean_if_finished, sd, distribution, mean_fraction)
CHUTES_STORED(SquareDetail, mean, visits)
CHUTES_STORED(JumpDetail, jump, uses, mean_without)
CHUTES_STORED(Solution, status, finish_probability, shortest, rolls, turns, log10_rolls, by_square, jumps,
              race)
CHUTES_STORED(SampledLength, mean, mean_if_finished, sd, se, ci95_low, ci95_high, min, max, histogram)
CHUTES_STORED(Sample, status, games, finished, stuck, cut, rolls, turns, race, win_se, precision_met, rounds,
              counts_races)
CHUTES_STORED(AgreementTest, name, p_value)
CHUTES_STORED(Comparison, exact, sampled, tests, left_out, p_value, agree)
CHUTES_STORED(RatedDie, weights, value)
CHUTES_STORED(Optimum, best, every_face_set_tried, fair_value, bound, proven, regions, local_optima,
              value_if_imperfect, sampled, throws_to_notice, interrupted)
CHUTES_STORED(PickedDie, chance, weights)
CHUTES_STORED(SampledDuel, games, value, se)
CHUTES_STORED(Duel, strategies, value, fair_value, low, high, proven, regions, sampled, interrupted)
CHUTES_STORED(Aim, field, kind, wanted)
CHUTES_STORED(AimOutcome, aim, got, met)
CHUTES_STORED(Design, board, met, targets, exact, steps, interrupted)
CHUTES_STORED(Digest, index, squares, status, min_rolls, exact_mean, log10_mean, turns_mean, sampled_mean,
              sampled_se, games, win, p_value, agree, weights, value, fair_value, proven, cautions,
              rounds_mean, edge, missed)
CHUTES_STORED(Bins, first, width, exact, sampled)
CHUTES_STORED(Route, squares, rolls, chance)
CHUTES_STORED(Illustration, rolls, rolls_left, traps, remedies, turns_differ, rounds, route)

#undef CHUTES_STORED

namespace {

template <std::size_t kIndex = 0>
Answer empty_answer(std::size_t kind) {
  if constexpr (kIndex < std::variant_size_v<Answer>) {
    return kind == kIndex ? Answer(std::in_place_index<kIndex>) : empty_answer<kIndex + 1>(kind);
  } else {
    throw Error("a saved result is damaged, or is from a later release");
  }
}

}  // namespace

std::string store(const BoardResult& result) {
  const auto kind = static_cast<std::uint8_t>(result.answer.index());
  return std::visit(
      [&](const auto& answer) { return pack(kind, result.digest, answer, result.illustration); },
      result.answer);
}

BoardResult restore(std::string_view bytes) {
  std::uint8_t kind = 0;
  unpack_from(bytes, kind);
  BoardResult result{.answer = empty_answer(kind)};
  std::visit([&](auto& answer) { unpack(bytes, result.digest, answer, result.illustration); }, result.answer);
  return result;
}

}  // namespace chutes
