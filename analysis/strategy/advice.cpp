// How much skill matters, and what each option of each decision is worth.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "analysis/strategy/played_states.h"
#include "analysis/strategy/worths.h"
#include "chutes/strategy.h"

namespace chutes {
namespace {

Game played(const Game& game, Policy strategy, const Control& control) {
  if (choices_of(game) == nullptr) throw Error("this game has no choices");
  Rules rules = game.rules();
  if (std::exchange(rules.strategy, strategy) == strategy) return game;
  return game.with_rules(std::move(rules), control);
}

/// Two players, each of whom goes first half the time.
double share_won(const Game& game, Policy rival, const SolveOptions& race, const Control& control) {
  double share = 0;
  for (const int seat : {1, 2}) {
    const Players players{.count = 2,
                          .seat = seat,
                          .capture = race.players.capture,
                          .back = race.players.back,
                          .opponent_strategy = rival};
    const Solution solution = solve(
        game, {.sd = false, .max_rolls = race.max_rolls, .players = players, .race_distribution = false},
        control);
    share += solution.race.value_or(Race{}).win.at(seat - 1) / 2;
  }
  return share;
}

class Adviser {
 public:
  Adviser(const Game& best, const Control& control)
      : best_(choices_of(best)), dilemma_(&best_->dilemma()), worths_(best, true, control) {}

  void add_decisions_in(State state) {
    const Tactic& tactic = best_->tactics().at(state);
    if (dilemma_->dice().size() > 1) add_the_bag(state, tactic);
    if (dilemma_->dice_to_pick_from() > 1) add_the_dice_thrown(state, tactic);
    const std::vector<double> chances = dilemma_->chances(tactic);
    for (const Pick pick : dilemma_->random_tactic(state).picks) {
      if (pick.option != 1) continue;
      const auto taken = std::ranges::find(tactic.picks, pick.roll, &Pick::roll);
      add_the_options(state, pick.roll,
                      taken == tactic.picks.end() ? 0 : chances[taken - tactic.picks.begin()]);
    }
  }

  std::vector<Decision> decisions;

 private:
  struct Rated {
    std::string label;
    Worth worth;
  };

  [[nodiscard]] WorthOf worth_of() const {
    return [this](const Step& step) { return worths_.of(step); };
  }

  /// `options` are in greedy play's order, and `best_first` gives their places in that of best play.
  Decision& add(Decision::Kind kind, State state, const std::vector<Rated>& options,
                const std::vector<int>& best_first, double times) {
    const OpenStates& open = dilemma_->open();
    Decision& decision =
        decisions.emplace_back(Decision{kind, open.label_of(state), open.square_of(state), times});
    for (const int at : best_first) {
      const auto& [label, worth] = options[at];
      decision.options.push_back(
          {label, worth.chance, worth.chance > 0 ? worth.turns / worth.chance : kUndefined, at + 1});
    }
    return decision;
  }

  /// The one that best play takes, and then the rest from the best down.
  static std::vector<int> ranked(const std::vector<Rated>& options, std::optional<int> taken) {
    std::vector<int> order;
    for (int at = 0; at < std::ssize(options); ++at) {
      const auto is_beaten = [&](int other) {
        return other != taken && (at == taken || options[at].worth.beats(options[other].worth, {}));
      };
      order.insert(std::ranges::find_if(order, is_beaten), at);
    }
    return order;
  }

  void add_the_bag(State state, const Tactic& tactic) {
    std::vector<Rated> options;
    for (const int die : dilemma_->dice_by_mean()) {
      const Tactic with_it = die == tactic.die ? tactic : dilemma_->best_with_die(state, die, worth_of(), {});
      options.push_back({fmt::format("{}", fmt::join(dilemma_->rules().bag[die], ",")),
                         dilemma_->worth(state, with_it, worth_of())});
    }
    const auto taken =
        std::ranges::find(dilemma_->dice_by_mean(), tactic.die) - dilemma_->dice_by_mean().begin();
    add(Decision::Kind::kBag, state, options, ranked(options, taken), worths_.visits[state]);
  }

  /// Faces that show the same are one option.
  void add_the_dice_thrown(State state, const Tactic& tactic) {
    const auto label_of = [&](Pick pick) { return std::to_string(dilemma_->open().dice.roll(pick.roll)); };
    std::vector<Rated> options;
    const auto place_of = [&](Pick pick) {
      return static_cast<int>(std::ranges::find(options, label_of(pick), &Rated::label) - options.begin());
    };
    for (const Pick pick :
         dilemma_->best_with_die(state, tactic.die, [](const Step&) { return Worth{}; }, {}).picks) {
      const Pick taken = *std::ranges::find(tactic.picks, pick.roll, &Pick::roll);
      if (place_of(pick) == std::ssize(options))
        options.push_back({label_of(pick), worths_.of(dilemma_->step(state, taken))});
    }
    std::vector<int> best_first;
    for (const Pick pick : tactic.picks) {
      if (std::ranges::count(best_first, place_of(pick)) == 0) best_first.push_back(place_of(pick));
    }
    if (options.size() > 1) add(Decision::Kind::kDie, state, options, best_first, worths_.visits[state]);
  }

  /// A ladder is one decision, from wherever the piece comes to its foot.
  void add_the_options(State state, Outcome roll, double chance) {
    const OpenStates& open = dilemma_->open();
    const bool is_a_ladder = open.on_board() != nullptr;
    const State decided_in = is_a_ladder ? open.step_by(state, roll, 1).to : state;
    std::vector<Rated> options;
    std::vector<int> key{decided_in, is_a_ladder ? 0 : open.dice.roll(roll)};
    for (int option = 0; option < open.options(state, roll); ++option) {
      const Step step = open.step_by(state, roll, option);
      const std::string turns = step.turns == 1 ? "" : fmt::format(", for {} turns", step.turns);
      const std::string on_a_board =
          option == 0 ? fmt::format("climb to {}", open.square_of(step.to)) : "stay";
      options.push_back({is_a_ladder ? on_a_board : open.label_of(step.to) + turns, worths_.of(step)});
      key.insert(key.end(), {step.to, step.turns});
    }
    const auto [known, is_new] = numbers_.try_emplace(std::move(key), decisions.size());
    if (is_new) {
      const std::vector<Pick>& picks = best_->tactics().at(state).picks;
      const auto taken = std::ranges::find(picks, roll, &Pick::roll);
      Decision& added =
          add(is_a_ladder ? Decision::Kind::kLadder : Decision::Kind::kOwn, decided_in, options,
              ranked(options, taken == picks.end() ? std::nullopt : std::optional(taken->option)), 0);
      if (!is_a_ladder) added.roll = open.dice.roll(roll);
    }
    decisions[known->second].times += chance * worths_.visits[state];
  }

  const PlayedStates* best_;
  const Dilemma* dilemma_;
  Worths worths_;
  std::map<std::vector<int>, std::size_t> numbers_;  ///< of the decisions after a roll
};

}  // namespace

Skill skill_of(const Game& game, const SolveOptions& options, const Control& control) {
  const Control inner = silenced(holding(control, 3 * bytes_of(game)));
  const auto mean_turns = [&](const Game& of) { return solve(of, {.sd = false}, inner).turns.mean; };
  const Game best = played(game, Policy::kBest, inner);
  const Game greedy = played(game, Policy::kGreedy, inner);
  Skill skill{mean_turns(best), mean_turns(greedy), mean_turns(played(game, Policy::kRandom, inner))};
  if (options.players.count == 1) return skill;
  skill.best_beats_greedy = share_won(best, Policy::kGreedy, options, inner);
  skill.best_beats_random = share_won(best, Policy::kRandom, options, inner);
  skill.greedy_beats_random = share_won(greedy, Policy::kRandom, options, inner);
  return skill;
}

std::vector<Decision> decisions_of(const Game& game, const Control& control) {
  constexpr double kBytesAnOption = 4 * sizeof(Decision::Option);  // its users store it, and read it back
  const Control inner = holding(control, 2 * bytes_of(game));
  const Game any_play = played(game, Policy::kRandom, inner);
  const Game best = played(game, Policy::kBest, inner);
  Adviser adviser(best, inner);
  Pacer pacer(inner, "states", game.finish());
  for (State state = 0; state < game.finish(); ++state) {
    if (!any_play.reachable(state) || any_play.stuck(state)) continue;
    pacer.count<Decision>(1, state);
    adviser.add_decisions_in(state);
    if (adviser.decisions.empty()) continue;
    require_memory(inner,
                   kBytesAnOption * static_cast<double>(adviser.decisions.size() *
                                                        (adviser.decisions[0].options.size() + 2)),
                   "this advice");
  }
  std::ranges::stable_sort(adviser.decisions, {}, &Decision::square);
  return std::move(adviser.decisions);
}

}  // namespace chutes
