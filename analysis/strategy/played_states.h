// The states of a piece that follows its tactics.
#pragma once

#include "analysis/strategy/tactics.h"

namespace chutes {

/// Chances now differ from state to state. So the line from 0 to 1 is cut wherever any tactic's picks meet,
/// and the pieces are outcomes that all states share.
class PlayedStates final : public States {
 public:
  PlayedStates(std::shared_ptr<const Dilemma> dilemma, Tactics tactics, const Control& control);

  [[nodiscard]] const Dilemma& dilemma() const { return *dilemma_; }
  [[nodiscard]] const Tactics& tactics() const { return tactics_; }
  [[nodiscard]] Pick pick(State state, Outcome outcome) const {
    return picks_[(tactics_.number_at(state) * dice.count()) + outcome];
  }

  [[nodiscard]] Step step(State state, Outcome outcome) const override {
    return dilemma_->step(state, pick(state, outcome));
  }
  [[nodiscard]] int roll_of(State state, Outcome outcome) const override {
    return open().dice.roll(pick(state, outcome).roll);
  }
  [[nodiscard]] Advance account_of(State state, Outcome outcome) const override;
  [[nodiscard]] Square square_of(State state) const override { return open().square_of(state); }
  [[nodiscard]] State state_at(Square square) const override { return open().state_at(square); }
  [[nodiscard]] std::string label_of(State state) const override { return open().label_of(state); }
  [[nodiscard]] const BoardStates* on_board() const override { return open().on_board(); }
  [[nodiscard]] bool is_within_a_turn(State state) const override { return open().is_within_a_turn(state); }
  [[nodiscard]] std::shared_ptr<const States> under(Rules other, const Control& control) const override;
  [[nodiscard]] std::shared_ptr<const States> on(Board board, const Control& control) const override;

 private:
  [[nodiscard]] const OpenStates& open() const { return dilemma_->open(); }
  void keep_the_dice();
  void cut_the_chances(const Control& control);

  std::shared_ptr<const Dilemma> dilemma_;
  Tactics tactics_;
  Rules of_the_cuts_;        ///< a die with a face for each piece
  std::vector<Pick> picks_;  ///< by tactic and outcome
};

/// Null for a game with no choices.
inline const PlayedStates* choices_of(const Game& game) {
  return dynamic_cast<const PlayedStates*>(&states_of(game));
}

/// The open game, which has `rules_of_a_roll(rules)`, as the strategy of the rules plays it.
std::shared_ptr<const States> played_by(std::shared_ptr<const OpenStates> open, Rules rules,
                                        const Control& caller);

}  // namespace chutes
