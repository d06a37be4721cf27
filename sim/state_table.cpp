#include "sim/state_table.h"

#include <bit>
#include <utility>

#include "base/stage.h"
#include "game/states.h"

namespace chutes {
namespace {

// Past this size cache misses cost more than a look-up saves. Triples never paid.
constexpr std::uint64_t kMostEntriesForPairs = 200'000;
constexpr std::uint64_t kMostEntries = 24'000'000;
constexpr std::uint64_t kEntriesWorthAPiece = 8;

std::uint64_t rows_for(const Game& game) { return game.finish() + 2; }

unsigned count_bits_for(const Game& game) {
  return std::bit_width(RollTable::kOneTurn * kRound * states_of(game).most_turns);
}

struct TablePlan {
  std::size_t run = 0;
  std::uint64_t entries = 0;
  bool overlaps = false;
};

TablePlan plan_table(const Game& game, std::uint64_t pieces) {
  constexpr std::uint64_t kMostColumns = 256;
  const ReadyDice dice(dice_of(game));
  if (!dice.fit_in_bytes()) return {};
  const std::uint64_t rows = rows_for(game);
  const std::uint64_t range = dice.count();
  const std::uint64_t places = std::uint64_t{1} << (32 - count_bits_for(game));
  const std::uint64_t pairs = rows * range * range;
  if (range * range <= kMostColumns &&
      pairs <= std::min({kMostEntriesForPairs, places, pieces * kEntriesWorthAPiece}))
    return {2, pairs};
  if (states_of(game).keep_to(kPlainRules)) return {1, rows + (range * (range + kMaxDice)), true};
  return rows * range <= kMostEntries && rows <= places ? TablePlan{1, rows * range} : TablePlan{};
}

}  // namespace

StateTable::StateTable(const Game& game, std::uint64_t pieces, const Control& control)
    : game_(&game), range_(dice_of(game).count()), count_bits_(count_bits_for(game)) {
  const TablePlan plan = plan_table(game, pieces);
  if (plan.run == 0) return;
  (plan.overlaps ? spacing_ : scale_) = range_;
  // Near the end a roll may overshoot and stay, so its result depends on the square too.
  if (plan.overlaps)
    overlapping_ = std::max(game.finish() - (game.rules().dice * game.rules().die.faces()), 0);
  list_single_rolls(control);
  if (plan.run == 2) list_pairs();
}

double StateTable::most_bytes(const Game& game, std::uint64_t pieces) {
  const TablePlan plan = plan_table(game, pieces);
  return static_cast<double>(sizeof(std::uint32_t) * plan.entries * (plan.run > 1 ? 2 : 1));
}

void StateTable::list_single_rolls(const Control& control) {
  const Game& game = *game_;
  run_ = 1;
  entries_.resize((std::size_t{place_of_row(game.finish() + 1)} * scale_) + range_);
  Pacer pacer(control, "states", game.finish());
  for (State state = 0; state < game.finish(); ++state) {
    if (!game.reachable(state)) continue;
    pacer.count(range_, state);
    std::uint32_t* const row = &entries_[std::size_t{place_of_row(state)} * scale_];
    for (std::uint32_t column = 0; column < range_; ++column) {
      const Step step = game.step(state, static_cast<Outcome>(column));
      row[column] = entry(place_of(step.to), (step.turns * RollTable::kOneTurn) + 1);
    }
  }
  for (const State ended : {game.finish(), game.finish() + 1})
    std::fill_n(&entries_[std::size_t{place_of_row(ended)} * scale_], range_, entry(place_of_row(ended), 0));
}

/// Each entry, whose place is still a state, becomes one for each roll that can follow it.
void StateTable::list_pairs() {
  const std::vector<std::uint32_t> single_rolls = std::exchange(entries_, {});
  run_ = 2;
  scale_ = 1;
  spacing_ = range_ * range_;
  entries_.reserve(single_rolls.size() * range_);
  for (const std::uint32_t first : single_rolls) {
    for (const std::uint32_t second :
         std::span(single_rolls).subspan(std::size_t{first >> count_bits_} * range_, range_))
      entries_.push_back(entry(place_of_row(second >> count_bits_), counts_in(first) + counts_in(second)));
  }
}

}  // namespace chutes
