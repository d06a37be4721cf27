#include "app/play/thrower.h"

#include <algorithm>

#include "analysis/strategy/played_states.h"

namespace chutes {
namespace {

StreamKey in_block(StreamKey key, std::uint64_t block) {
  key.block = block;
  return key;
}

}  // namespace

Thrower::Thrower(const Game& game, StreamKey key)
    : game_(&game), whim_(seeded<boost::random::mt19937_64>(in_block(key, kMaxFaces))) {
  const PlayedStates* choices = choices_of(game);
  const Dice& open = choices != nullptr ? choices->dilemma().open().dice : dice_of(game);
  rolls_ = &open;
  for (const Die& die : choices != nullptr ? choices->dilemma().dice() : std::vector{*open.die}) {
    Dice dice = open;
    dice.die = &die;
    cups_.emplace_back(dice, in_block(key, cups_.size()));
    possible_.push_back(dice.possible_outcomes());
  }
}

std::size_t Thrower::numbers_a_roll() const { return game_->rules().choose_die ? game_->rules().dice : 1; }

std::optional<Outcome> Thrower::outcome_showing(int die, int number) const {
  const auto found =
      std::ranges::find(possible_[die], number, [&](Outcome outcome) { return rolls_->roll(outcome); });
  return found == possible_[die].end() ? std::nullopt : std::optional(*found);
}

bool Thrower::can_show(int number) const {
  for (int die = 0; die < std::ssize(cups_); ++die) {
    if (outcome_showing(die, number)) return true;
  }
  return false;
}

int Thrower::any_below(std::size_t count) {
  return boost::random::uniform_int_distribution<>(0, static_cast<int>(count) - 1)(whim_);
}

Pick Thrower::pick_among(const std::vector<Outcome>& thrown, State state, const Tactic& tactic) {
  if (tactic.die != Tactic::kAnyDie)
    return *std::ranges::find_first_of(tactic.picks, thrown, {}, &Pick::roll);
  const Outcome roll = thrown[any_below(thrown.size())];
  return {roll, any_below(choices_of(*game_)->dilemma().open().options(state, roll))};
}

std::optional<PlayedRoll> Thrower::roll(Match& match, std::span<const int> replayed) {
  const PlayedStates* choices = choices_of(*game_);
  const State state = match.state(match.seat());
  int die = choices != nullptr ? choices->tactics().at(state).die : 0;
  if (die == Tactic::kAnyDie) die = any_below(cups_.size());
  std::vector<Outcome> thrown;
  for (std::size_t at = 0; at < numbers_a_roll(); ++at) {
    const std::optional<Outcome> outcome =
        replayed.empty() ? cups_[die].roll() : outcome_showing(die, replayed[at]);
    if (!outcome) return std::nullopt;
    thrown.push_back(*outcome);
  }
  if (choices == nullptr) return match.play(thrown[0]);

  const Pick pick = pick_among(thrown, state, choices->tactics().at(state));
  PlayedRoll played = match.play(*std::ranges::find(
      game_->outcomes(), pick, [&](Outcome outcome) { return choices->pick(state, outcome); }));
  played.die = die + 1;
  for (const Outcome outcome : thrown) played.thrown.push_back(rolls_->roll(outcome));
  played.declined = pick.option == 1;
  return played;
}

}  // namespace chutes
