#include "optimize/proof/programme.h"

#include <algorithm>
#include <map>

#include "base/stage.h"
#include "game/states.h"
#include "optimize/proof/components.h"

namespace chutes {
namespace {

using Source = Programme::Source;

class Writer {
 public:
  Writer(const Problem& problem, Programme& programme)
      : game_(&problem.game()),
        counts_turns_(problem.is_race()),
        programme_(&programme),
        node_of_(game_->finish() + 1, Programme::kStuck),
        pacer_(problem.control(), "states", game_->finish()) {
    node_of_[game_->finish()] = Programme::kFinish;
    for (State state = game_->finish() - 1; state >= 0; --state) {
      if (!game_->reachable(state) || game_->stuck(state)) continue;
      node_of_[state] = programme.nodes++;
      falling_.push_back(state);
    }
    programme.start = node_of_[game_->start()];
    const Dice& dice = dice_of(*game_);
    for (int thrown = dice.dice() - 1; thrown > 0; --thrown)
      earlier_sums_.push_back(dice.possible(*dice.die, thrown));
    constexpr double kBytesARoll = 64;
    require_memory(problem.control(),
                   kBytesARoll * static_cast<double>(falling_.size() * game_->outcomes().size()),
                   "the proof");
  }

  void write() {
    for (const std::vector<State>& states : groups()) {
      const bool loops = states.size() > 1 || leads_to_itself(states.front());
      std::vector<Programme::Pass>& passes = programme_->passes;
      if (loops || passes.empty() || passes.back().loops)
        passes.push_back({programme_->backups.size(), 0, loops});
      for (const State state : states) write_state(state, loops);
      passes.back().end = programme_->backups.size();
    }
  }

 private:
  [[nodiscard]] bool is_in_this_round(const Step& step) const { return !counts_turns_ || step.turns == 0; }

  [[nodiscard]] bool leads_to_itself(State state) const {
    return std::ranges::any_of(game_->outcomes(), [&](Outcome outcome) {
      const Step step = game_->step(state, outcome);
      return step.to == state && is_in_this_round(step);
    });
  }

  /// A sweep takes one state at a time from the top. In a turn, states that roll again into one another go
  /// together, after those that they roll again into.
  [[nodiscard]] std::vector<std::vector<State>> groups() const {
    std::vector<std::vector<int>> rolls_again(programme_->nodes);
    for (const State state : falling_) {
      game_->for_each_step(state, [&](Outcome /*outcome*/, const Step& step) {
        if (counts_turns_ && step.turns == 0) rolls_again[node_of_[state]].push_back(node_of_[step.to]);
      });
    }
    const std::vector<int> group_of = strong_components(rolls_again);
    std::vector<std::vector<State>> groups(group_of.size());
    for (const State state : falling_) groups[group_of[node_of_[state]]].push_back(state);
    std::erase_if(groups, [](const std::vector<State>& states) { return states.empty(); });
    return groups;
  }

  void add_backup(Programme::Backup backup, std::span<const Source> sources) {
    programme_->backups.push_back(backup);
    programme_->sources.insert(programme_->sources.end(), sources.begin(), sources.end());
  }

  /// A node with these sources. Neighbouring squares share most of theirs, but a loop needs its own.
  int mean_of(std::span<const Source> sources, bool is_shared) {
    if (is_shared) {
      const auto [known, is_new] = shared_.try_emplace({sources.begin(), sources.end()}, programme_->nodes);
      if (!is_new) return known->second;
    }
    add_backup({programme_->nodes}, sources);
    return programme_->nodes++;
  }

  int after_waiting(int source, int turns) {
    const auto [known, is_new] = waits_.try_emplace({source, turns}, programme_->nodes);
    if (is_new) programme_->waits.push_back({programme_->nodes++, source, turns});
    return known->second;
  }

  Source source_of(const Step& step) {
    Source source{node_of_[step.to]};
    if (is_in_this_round(step) || source.node <= Programme::kStuck) return source;
    source.later = true;
    if (step.turns - 1 > kLongestShortWait) return {after_waiting(source.node, step.turns - 1), true};
    for (int missed = 1; missed < step.turns; ++missed)
      source.node = mean_of(std::vector(programme_->faces, source), true);
    return source;
  }

  /// The dice are thrown one after another. Each but the first has a node for every sum of those before it.
  void write_state(State state, bool loops) {
    pacer_.count(game_->outcomes().size() * programme_->faces, game_->finish() - state);
    const Dice& dice = dice_of(*game_);
    std::vector<Source> by_sum(dice.count());
    game_->for_each_step(state,
                         [&](Outcome outcome, const Step& step) { by_sum[outcome] = source_of(step); });
    std::vector<Source> by_face(programme_->faces);
    const auto after = [&](int sum) -> const std::vector<Source>& {
      for (std::size_t face = 0; face < by_face.size(); ++face) by_face[face] = by_sum[sum + dice.mark(face)];
      return by_face;
    };
    for (const std::vector<Outcome>& sums : earlier_sums_) {
      for (const Outcome sum : sums) by_sum[sum] = {mean_of(after(sum), !loops)};
    }
    add_backup({node_of_[state], !counts_turns_}, after(0));
  }

  const Game* game_;
  bool counts_turns_;
  Programme* programme_;
  std::vector<int> node_of_;    ///< by state
  std::vector<State> falling_;  ///< the states that have nodes of their own
  std::vector<std::vector<Outcome>>
      earlier_sums_;  ///< of all dice but the last, all but the last two, and so on
  std::map<std::vector<Source>, int> shared_;
  std::map<std::pair<int, int>, int> waits_;  ///< their nodes, by source and turns
  Pacer pacer_;
};

}  // namespace

Programme::Programme(const Problem& problem) : faces(problem.faces()) { Writer(problem, *this).write(); }

}  // namespace chutes
