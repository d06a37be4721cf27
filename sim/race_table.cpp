#include "sim/race_table.h"

#include <bit>
#include <cmath>

#include "game/states.h"

namespace chutes {
namespace {

constexpr unsigned kKeyAndRowBits = 32 - PieceWords::kRowShift;

std::uint32_t columns_for(const Lineup& lineup) {
  int most = 0;
  for (std::size_t game = 0; game < lineup.games(); ++game)
    most = std::max(most, dice_of(lineup.numbered_game(game)).count());
  return most;
}

/// If no piece has over a chance q of lasting k rolls, none has over q^n of lasting n times as many.
bool must_finish_within(const Game& game, bool keeps_to_its_paths, double rolls, const Control& control) {
  constexpr double kMostSteps = 1e7;
  constexpr double kBitsOfCertainty = 100;
  std::vector<State> states;
  for (State state = 0; state < game.finish(); ++state) {
    if (keeps_to_its_paths ? game.reachable(state) : !game.stuck(state)) states.push_back(state);
  }
  std::vector<Step> steps;
  for (const State state : states)
    game.for_each_step(state, [&](Outcome /*outcome*/, const Step& step) { steps.push_back(step); });
  if (std::ranges::any_of(steps, [&](const Step& step) { return game.stuck(step.to); })) return false;
  const std::vector<double> chances = game.chances();
  std::vector<double> lasts(game.finish() + 1);
  for (const State state : states) lasts[state] = 1;
  Pacer pacer(control, "rolls", rolls);
  for (std::size_t k = 1; static_cast<double>(k * steps.size()) <= kMostSteps && !steps.empty(); ++k) {
    pacer.count(steps.size(), k);
    const std::vector<double> shorter = lasts;
    for (const Step* step = steps.data(); const State state : states) {
      lasts[state] = 0;
      for (const Outcome outcome : game.outcomes()) lasts[state] += chances[outcome] * shorter[step++->to];
    }
    constexpr double kRounding = 1e-9;
    if (-std::log2(std::ranges::max(lasts) + kRounding) * std::floor(rolls / static_cast<double>(k)) >=
        kBitsOfCertainty)
      return true;
    if (static_cast<double>(k) > rolls) break;
  }
  return false;
}

}  // namespace

double RaceTable::bytes_for(const Lineup& lineup, bool leads) {
  constexpr double kMostBytes = 5e8;
  constexpr unsigned kFewestKeyBits = 6;
  const States& states = states_of(lineup.own());
  const double rows = 2 + ((states.finish + 2 + states.waits) * static_cast<double>(lineup.games()));
  const double entries = rows * columns_for(lineup);
  // To find a meeting, keys may repeat. To find the leader they must be the squares.
  const unsigned key_bits =
      leads ? std::bit_width(static_cast<unsigned>(states.squares) + 1) : kFewestKeyBits;
  const std::size_t words_an_entry = 2 + (lineup.captures() ? lineup.games() : 0);
  const double bytes =
      (entries * static_cast<double>((words_an_entry * sizeof(std::uint32_t)) + sizeof(Step))) +
      (rows * 2 * sizeof(Row));
  return bytes <= kMostBytes && rows <= std::ldexp(1, static_cast<int>(kKeyAndRowBits - key_bits)) ? bytes
                                                                                                   : 0;
}

RaceTable::RaceTable(const Lineup& lineup, const SimulateOptions& options, const Control& control)
    : lineup_(&lineup), games_(lineup.games()), columns_(columns_for(lineup)), rows_(kFinishedRow + 1) {
  for (std::size_t game = 0; game < lineup.games(); ++game) add_rows(lineup.numbered_game(game), control);
  first_rows_.push_back(static_cast<std::uint32_t>(rows_.size()));
  key_shift_ = PieceWords::kRowShift + std::bit_width(rows_.size() - 1);
  entries_.assign(rows_.size() * columns_, PieceWords::kEndsTurn);
  arrivals_.resize(entries_.size());
  bumped_.resize(lineup.captures() ? entries_.size() * games_ : 0);
  for (std::size_t game = 0; game < lineup.games(); ++game) {
    list_steps(game, control);
    last_piece_must_finish_ =
        last_piece_must_finish_ &&
        must_finish_within(lineup.numbered_game(game), lineup.pieces_keep_to_their_paths(),
                           static_cast<double>(options.max_rolls) / 2, control);
  }
}

void RaceTable::add_rows(const Game& game, const Control& control) {
  first_rows_.push_back(static_cast<std::uint32_t>(rows_.size()));
  std::vector<int> longest_waits(game.finish() + 1);
  longest_waits[game.start()] = 1;  // for a race that must wait for a round to begin
  Pacer pacer(control, "states", game.finish());
  for (State state = 0; state < game.finish(); ++state) {
    pacer.count(columns_, state);
    rows_.push_back({{state}, game.square_of(state)});
    game.for_each_step(state, [&](Outcome /*outcome*/, const Step& step) {
      longest_waits[step.to] = std::max(longest_waits[step.to], place_after(step).turns_to_miss);
    });
  }
  std::vector<std::uint32_t>& waits = rows_of_waits_.emplace_back();
  for (State state = 0; state < game.finish(); ++state) {
    waits.push_back(static_cast<std::uint32_t>(rows_.size()));
    for (int turns = 1; turns <= longest_waits[state]; ++turns)
      rows_.push_back({{state, turns}, game.square_of(state)});
  }
}

std::uint32_t RaceTable::key_for(Square square) const {
  const std::uint32_t keys = UINT32_MAX >> key_shift_;
  return ((static_cast<std::uint32_t>(square) % keys) + 1) << key_shift_;
}

std::uint32_t RaceTable::word_for(std::size_t game, Place place) const {
  if (lineup_->numbered_game(game).stuck(place.state)) return 0;
  const std::uint32_t row = place.turns_to_miss == 0
                                ? first_rows_[game] + place.state
                                : rows_of_waits_[game][place.state] + place.turns_to_miss - 1;
  return key_for(rows_[row].square) | (row << PieceWords::kRowShift);
}

void RaceTable::list_steps(std::size_t game, const Control& control) {
  const Game& played = lineup_->numbered_game(game);
  Pacer pacer(control, "states", rows_.size());
  for (std::size_t row = first_rows_[game]; row < first_rows_[game + 1]; ++row) {
    pacer.count(columns_, row);
    if (const std::optional<Place> later = sat_out(rows_[row].place)) {
      std::fill_n(&entries_[row * columns_], columns_, word_for(game, *later) | PieceWords::kEndsTurn);
      continue;
    }
    for (const Outcome outcome : played.outcomes())
      list_step(game, row, outcome, stride_of(played, rows_[row].place.state, outcome));
  }
}

void RaceTable::list_step(std::size_t game, std::size_t row, Outcome outcome, const Stride& stride) {
  const std::size_t entry = (row * columns_) + outcome;
  const bool may_capture = stride.moved && lineup_->captures();
  std::uint32_t word = PieceWords::kIsARoll | (may_capture ? PieceWords::kMayCapture : 0);
  if (stride.standing == Standing::kPlaying) {
    word |= word_for(game, place_after(stride)) | (stride.turns > 0 ? PieceWords::kEndsTurn : 0);
  } else {
    const std::uint32_t last_row = stride.standing == Standing::kFinished ? kFinishedRow : kStuckRow;
    word |= key_for(stride.square) | (last_row << PieceWords::kRowShift) | PieceWords::kLeaves |
            PieceWords::kEndsTurn;
  }
  every_step_ends_a_turn_ &= (word & PieceWords::kEndsTurn) != 0;
  entries_[entry] = word;
  arrivals_[entry] = stride.square;
  for (std::size_t rival = 0; may_capture && rival < games_; ++rival) {
    const std::optional<Place> sent =
        bumped(lineup_->players(), {rows_[row].square, stride.square}, lineup_->numbered_game(rival));
    bumped_[(entry * games_) + rival] = sent ? word_for(rival, *sent) : kSafe;
  }
}

}  // namespace chutes
