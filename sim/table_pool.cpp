#include "game/states.h"
#include "sim/pools.h"

namespace chutes {
namespace {

class TablePool {
 public:
  void play(const Job& job, const StateTable& table, RollStream& stream, std::size_t games,
            Journeys& journeys) {
    table_ = &table;
    has_carried_ = false;
    pieces_.playing = games;
    std::fill_n(pieces_.places.begin(), games, table.place_of(table.game().start()));
    for (std::uint32_t game = 0; game < games; ++game)
      pieces_.records[game] = game << TablePieces::kGameShift;
    const std::uint64_t most_a_round = kRound * states_of(table.game()).most_turns;
    std::uint64_t most_turns = 0;
    for (std::uint64_t rolled = 0; pieces_.playing > 0 && rolled < job.options->max_rolls; rolled += kRound) {
      job.check_in_after(rolled);
      most_turns += most_a_round;
      if (most_turns >= Journeys::kApart) {
        carry_turns();
        most_turns = most_a_round;
      }
      move(stream, job.steps_after(rolled));
      note_the_ended(rolled, journeys);
    }
    for (const std::uint32_t record : std::span(pieces_.records).first(pieces_.playing))
      journeys.set(game_of(record), {job.options->max_rolls, turns_of(record), Ending::kCut});
  }

 private:
  static constexpr std::uint32_t kOneTurn = RollTable::kOneTurn;
  static constexpr std::uint32_t kCounts = (1U << TablePieces::kGameShift) - 1;

  static std::size_t game_of(std::uint32_t record) { return record >> TablePieces::kGameShift; }
  [[nodiscard]] std::uint64_t turns_of(std::uint32_t record) const {
    return ((record & kCounts) / kOneTurn) + (has_carried_ ? carried_[game_of(record)] : 0);
  }

  void carry_turns() {
    for (std::uint32_t& record : std::span(pieces_.records).first(pieces_.playing)) {
      carried_[game_of(record)] = turns_of(record);
      record &= ~kCounts;
    }
    has_carried_ = true;
  }

  /// The last row is filled with finished pieces, which then come last among the ended.
  void move(RollStream& stream, std::size_t steps) {
    const std::size_t playing = std::exchange(pieces_.playing, 0);
    const std::size_t padding = whole_rows(playing) - playing;
    std::fill_n(&pieces_.places[playing], padding, table_->finish());
    pieces_.ended = 0;
    for (std::size_t first = 0; first < playing; first += kMostPieces)
      move_some(stream, steps, first, playing - first);
    pieces_.ended -= padding;
  }

  void move_some(RollStream& stream, std::size_t steps, std::size_t first, std::size_t left) {
    if (!stream.dice().fit_in_bytes()) {
      const std::size_t count = std::min(whole_rows(left), kMostPieces);
      large_rolls_.resize(kRound * count);
      stream.fill(large_rolls_);
      return move_by_the_rules(large_rolls_.data(), steps, first, count);
    }
    const Rolls rolls = stream.round_for(left, steps);
    const std::size_t run = table_->run();
    if (run == 0 || steps % run != 0) return move_by_the_rules(rolls.faces, steps, first, rolls.count);
    if (run == 2) stream.kernels().pair_rolls(rolls, table_->range());
    stream.kernels().move_by_table(table_->view(), {rolls.faces, steps / run, rolls.count}, first, pieces_);
  }

  /// Every piece takes one step before any takes the next, so that their cache misses overlap.
  template <class Roll>
  void move_by_the_rules(const Roll* rolls, std::size_t steps, std::size_t first, std::size_t count) {
    const Game& game = table_->game();
    for (std::size_t taken = 0; taken < steps; ++taken) {
      for (std::size_t at = first; at < first + count; ++at, ++rolls) {
        if (pieces_.places[at] >= table_->finish()) continue;
        const Step step = game.step(table_->state_in(pieces_.places[at]), Outcome{*rolls});
        pieces_.places[at] = table_->place_of(step.to);
        pieces_.records[at] += (step.turns * kOneTurn) + 1;
      }
    }
    for (std::size_t at = first; at < first + count; ++at) pieces_.sort_out(at, table_->finish());
  }

  void note_the_ended(std::uint64_t rolled, Journeys& journeys) const {
    for (const std::uint32_t record : std::span(pieces_.ended_records).first(pieces_.ended)) {
      const std::uint64_t rolls = rolled + (record % kOneTurn);
      if (has_carried_ || rolls == rolled) {
        journeys.set(game_of(record),
                     {rolls, turns_of(record), rolls == rolled ? Ending::kStuck : Ending::kFinished});
      } else {
        journeys.set_rolls(game_of(record), static_cast<Length>(rolls));
        journeys.set_turns(game_of(record), static_cast<Length>(turns_of(record)));
      }
    }
  }

  TablePieces pieces_{};
  std::array<std::uint64_t, kPoolGames> carried_{};  ///< by game: turns that no longer fit in their record
  std::vector<std::uint16_t> large_rolls_;
  const StateTable* table_ = nullptr;
  bool has_carried_ = false;
};

}  // namespace

void play_table_pool(const Job& job, const StateTable& table, RollStream& stream, std::size_t games,
                     Journeys& journeys) {
  thread_local const auto pool = std::make_unique<TablePool>();
  pool->play(job, table, stream, games, journeys);
}

}  // namespace chutes
