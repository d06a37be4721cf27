// Policy iteration, from play that is sure to finish wherever any is. docs/methods.md has the reasons.
#include "analysis/strategy/best_play.h"

#include <algorithm>
#include <climits>

#include "analysis/strategy/played_states.h"
#include "analysis/strategy/worths.h"

namespace chutes {
namespace {

/// Finds, on the graph of all options, the states from which the finish can be reached, and how.
class Reach {
 public:
  Reach(const Dilemma& dilemma, const Control& control)
      : dilemma_(&dilemma),
        finish_(dilemma.open().finish),
        pacer_(control, "states", finish_),
        is_sure_(finish_ + 1, true) {
    const auto loses_hope = [&](State state) {
      if (!is_sure_[state] || has_a_safe_die(state, [](State /*to*/) { return true; })) return false;
      is_sure_[state] = false;
      return true;
    };
    // The sure states are the most that can all reach the finish with no risk of leaving them.
    for (bool has_shrunk = true; has_shrunk;) {
      ranks_.assign(finish_, kUnranked);
      ranks_.push_back(0);
      rank_each([&](State state) {
        return is_sure_[state] && has_a_safe_die(state, [&](State to) { return is_ranked(to); });
      });
      has_shrunk = false;
      for (State state = 0; state < finish_; ++state) {
        has_shrunk |= is_sure_[state] && !is_ranked(state);
        is_sure_[state] = is_ranked(state);
      }
      if (has_shrunk) sweep(loses_hope);
    }
    rank_each([&](State state) {
      const std::vector<Pick> picks = dilemma.random_tactic(state).picks;
      return std::ranges::any_of(picks, [&](Pick pick) { return is_ranked(dilemma.step(state, pick).to); });
    });
  }

  [[nodiscard]] const std::vector<bool>& sure() const { return is_sure_; }
  [[nodiscard]] bool is_ranked(State state) const { return ranks_[state] != kUnranked; }

  /// It keeps to the sure states, and has some chance of coming nearer to the finish.
  [[nodiscard]] Tactic sound_tactic(State state) const {
    const auto progress = [&](const Step& step) {
      return Worth{is_sure_[step.to], ranks_[step.to] < ranks_[state] ? 1.0 : 0.0};
    };
    return dilemma_->best_tactic(state, progress, {});
  }

 private:
  static constexpr int kUnranked = INT_MAX;

  /// Down and up in turn, until `changes` is false for every state.
  template <class Changes>
  void sweep(Changes changes) {
    for (bool has_changed = true, is_down = true; std::exchange(has_changed, false); is_down = !is_down) {
      for (State done = 0; done < finish_; ++done) {
        pacer_.count(dilemma_->open().dice.count(), done);
        has_changed |= changes(is_down ? finish_ - 1 - done : done);
      }
    }
  }

  template <class LeadsOn>
  void rank_each(LeadsOn leads_on) {
    sweep([&](State state) {
      if (is_ranked(state) || !leads_on(state)) return false;
      ranks_[state] = ++last_rank_;
      return true;
    });
  }

  /// One whose every roll can keep to the sure states, and which can lead to one of them that is `wanted`.
  template <class Wanted>
  [[nodiscard]] bool has_a_safe_die(State state, Wanted is_wanted) const {
    return std::ranges::any_of(dilemma_->dice_by_mean(), [&](int die) {
      bool leads_on = false;
      for (const Outcome roll : dilemma_->rolls_of(die)) {
        bool is_safe = false;
        for (int option = 0, options = dilemma_->open().options(state, roll); option < options; ++option) {
          const State to = dilemma_->step(state, {roll, option}).to;
          is_safe |= is_sure_[to];
          leads_on |= is_sure_[to] && is_wanted(to);
        }
        if (!is_safe) return false;
      }
      return leads_on;
    });
  }

  const Dilemma* dilemma_;
  State finish_;
  Pacer pacer_;
  std::vector<bool> is_sure_;
  std::vector<int> ranks_;  ///< each ranked state can lead to one of a lower rank; the sure ones come first
  int last_rank_ = 0;
};

class Improver {
 public:
  Improver(const std::shared_ptr<const Dilemma>& dilemma, const Control& control)
      : dilemma_(dilemma),
        control_(&control),
        reach_(*dilemma, control),
        tactics_(dilemma->tactics([&](State state) { return reach_.sound_tactic(state); }, control)),
        worths_(worths_under(tactics_)) {}

  Tactics best() && {
    bool has_risks = false;
    for (State state = 0; state < dilemma_->open().finish; ++state)
      has_risks |= reach_.is_ranked(state) && !reach_.sure()[state];
    if (has_risks)
      improve(
          [&](const Step& step) { return Worth{reach_.sure()[step.to], worths_.by_state[step.to].chance}; },
          {kRealGain, 0});
    // An option is allowed if it keeps the best chance, whatever later changes lose within the tolerance.
    const std::vector<Worth> safest = worths_.by_state;
    const WorthOf worth_of = [&](const Step& step) {
      return Worth{reach_.sure()[step.to], safest[step.to].chance, worths_.of(step).turns};
    };
    improve(worth_of, {.turns = kRealGain});
    return greedy_between_equals(worth_of);
  }

 private:
  /// A relative gain past this is no rounding error.
  static constexpr double kRealGain = 1e-12;

  [[nodiscard]] Worths worths_under(const Tactics& tactics) const {
    const Game game = game_of(std::make_shared<const PlayedStates>(dilemma_, tactics, *control_), *control_);
    return {game, false, holding(*control_, bytes_of(game))};
  }

  /// `worth_of` reads `worths_`.
  void improve(const WorthOf& worth_of, Leeway tolerance) {
    constexpr int kMostRounds = 1000;
    for (int round = 0; round < kMostRounds; ++round) {
      bool has_gained = false;
      const auto better_tactic = [&](State state) {
        const Tactic rival = dilemma_->best_tactic(state, worth_of, tolerance);
        const bool gains = rival != tactics_.at(state) &&
                           dilemma_->worth(state, rival, worth_of)
                               .beats(dilemma_->worth(state, tactics_.at(state), worth_of), tolerance);
        has_gained |= gains;
        return gains ? rival : tactics_.at(state);
      };
      tactics_ = dilemma_->tactics(better_tactic, *control_);
      if (!has_gained) return;
      worths_ = worths_under(tactics_);
    }
    throw Error("best play was not found within the limit of 1,000 rounds of improvement", {"strategy"});
  }

  /// Equal options can still add up to a loss, as free moves do if they go round for ever. Where they would,
  /// the piece keeps to what it did.
  [[nodiscard]] Tactics greedy_between_equals(const WorthOf& worth_of) const {
    constexpr double kLoss = 1e-9;
    std::vector<bool> keeps(dilemma_->open().finish);
    while (true) {
      bool has_changed = false;
      Tactics tactics = dilemma_->tactics(
          [&](State state) {
            Tactic tactic = keeps[state] ? tactics_.at(state) : dilemma_->best_tactic(state, worth_of, {});
            has_changed |= tactic != tactics_.at(state);
            return tactic;
          },
          *control_);
      if (!has_changed) return tactics;
      const Worths now = worths_under(tactics);
      bool has_lost = false;
      for (State state = 0; state < std::ssize(keeps); ++state) {
        const Worth& before = worths_.by_state[state];
        const bool loses = now.by_state[state].chance < before.chance * (1 - kLoss) ||
                           now.by_state[state].turns > before.turns * (1 + kLoss);
        if (loses && tactics.at(state) != tactics_.at(state)) keeps[state] = has_lost = true;
      }
      if (!has_lost) return tactics;
    }
  }

  std::shared_ptr<const Dilemma> dilemma_;
  const Control* control_;
  Reach reach_;
  Tactics tactics_;
  Worths worths_;
};

}  // namespace

Tactics best_tactics(const std::shared_ptr<const Dilemma>& dilemma, const Control& control) {
  return Improver(dilemma, control).best();
}

}  // namespace chutes
