// What a player does in one state: which die to throw, and what to make of each roll.
#pragma once

#include <functional>
#include <map>

#include "game/states.h"

namespace chutes {

/// A roll, as an outcome of the open game, and one of the options that it leaves.
struct Pick {
  Outcome roll{};
  int option = 0;
  friend auto operator<=>(const Pick&, const Pick&) = default;
};

struct Tactic {
  /// Random play, whose picks are all that there are.
  static constexpr int kAnyDie = -1;

  int die = 0;              ///< of the bag
  std::vector<Pick> picks;  ///< one for each roll of that die; where a die is chosen, the most wanted first
  friend auto operator<=>(const Tactic&, const Tactic&) = default;
};

/// The relative differences within which two options are equal.
struct Leeway {
  double chance = 1e-10;
  double turns = 1e-10;
};

/// What lies ahead of a piece.
struct Worth {
  bool is_sure = false;  ///< to finish, which is decided on the graph
  double chance = 0;     ///< of finishing
  double turns = 0;      ///< their mean, with 0 for a game that does not finish

  [[nodiscard]] Worth after(int more_turns) const { return {is_sure, chance, turns + (more_turns * chance)}; }
  [[nodiscard]] bool beats(const Worth& other, Leeway tolerance) const;
};

using WorthOf = std::function<Worth(const Step&)>;

/// A tactic for each state. Most states share theirs.
class Tactics {
 public:
  void append(Tactic tactic);
  [[nodiscard]] const Tactic& at(State state) const { return distinct_[numbers_[state]]; }
  [[nodiscard]] std::size_t number_at(State state) const { return numbers_[state]; }
  [[nodiscard]] const std::vector<Tactic>& distinct() const { return distinct_; }

 private:
  std::vector<int> numbers_;  ///< by state
  std::vector<Tactic> distinct_;
  std::map<Tactic, int> known_;
};

/// A game whose choices are still open, with the dice that the player may throw.
class Dilemma {
 public:
  Dilemma(std::shared_ptr<const OpenStates> open, Rules rules, const Control& control);

  [[nodiscard]] const OpenStates& open() const { return *open_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Step step(State state, Pick pick) const {
    return open_->step_by(state, pick.roll, pick.option);
  }
  /// Those thrown, of which one is then the roll; 1 unless a die is chosen.
  [[nodiscard]] int dice_to_pick_from() const { return rules_.choose_die ? rules_.dice : 1; }
  /// The bag as weights for the open game's faces, or else the one die.
  [[nodiscard]] const std::vector<Die>& dice() const { return dice_; }
  [[nodiscard]] const std::vector<Outcome>& rolls_of(int die) const { return rolls_[die]; }
  /// As greedy play prefers them.
  [[nodiscard]] const std::vector<int>& dice_by_mean() const { return dice_by_mean_; }

  /// The best by `worth_of`. Between options that are equal within the tolerance, it does as greedy play
  /// does.
  [[nodiscard]] Tactic best_tactic(State state, const WorthOf& worth_of, Leeway tolerance) const;
  [[nodiscard]] Tactic best_with_die(State state, int die, const WorthOf& worth_of, Leeway tolerance) const;
  [[nodiscard]] Tactic greedy_tactic(State state) const;
  [[nodiscard]] Tactic random_tactic(State state) const;
  /// For each state.
  [[nodiscard]] Tactics tactics(const std::function<Tactic(State)>& tactic_in, const Control& control) const;

  [[nodiscard]] Worth worth(State state, const Tactic& tactic, const WorthOf& worth_of) const;
  [[nodiscard]] std::vector<double> chances(const Tactic& tactic) const { return chances(tactic, chances_); }

  /// Of each pick, from the chance of each roll with each die.
  template <class Number>
  [[nodiscard]] std::vector<Number> chances(const Tactic& tactic,
                                            const std::vector<std::vector<Number>>& by_die) const {
    std::vector<Number> of_pick(tactic.picks.size());
    Number less_wanted = 0;
    for (std::size_t at = of_pick.size(); at-- > 0;) {
      const Outcome roll = tactic.picks[at].roll;
      if (tactic.die == Tactic::kAnyDie) {
        const auto options = std::ranges::equal_range(tactic.picks, roll, {}, &Pick::roll).size();
        for (const std::vector<Number>& die : by_die)
          of_pick[at] += die[roll] / static_cast<int>(by_die.size() * options);
        continue;
      }
      // It is picked if some die shows it, and the rest show it or something less wanted.
      const Number& chance = by_die[tactic.die][roll];
      Number all_less_wanted = 1;
      for (int die = 0; die < dice_to_pick_from(); ++die) {
        of_pick[at] = (of_pick[at] * (less_wanted + chance)) + (all_less_wanted * chance);
        all_less_wanted *= less_wanted;
      }
      less_wanted += chance;
    }
    return of_pick;
  }

 private:
  std::shared_ptr<const OpenStates> open_;
  Rules rules_;
  std::vector<Die> dice_;
  std::vector<std::vector<Outcome>> rolls_;   ///< by die: those that are possible
  std::vector<std::vector<double>> chances_;  ///< by die and roll
  std::vector<int> dice_by_mean_;
};

}  // namespace chutes
