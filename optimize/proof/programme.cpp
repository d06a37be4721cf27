#include "optimize/proof/programme.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/stage.h"
#include "game/states.h"
#include "optimize/die/components.h"
#include "optimize/die/positions.h"

namespace chutes {
namespace {

using Source = Programme::Source;

class Writer {
 public:
  Writer(const Problem& problem, Programme& programme)
      : game_(&problem.game()),
        counts_turns_(programme.kind == Programme::Kind::kTurns),
        programme_(&programme),
        node_of_(game_->finish() + 1, Programme::kStuck),
        pacer_(problem.control(), "states", game_->finish()) {
    node_of_[game_->finish()] = Programme::kFinish;
    for (State state = game_->finish() - 1; state >= 0; --state) {
      if ((!game_->reachable(state) && !problem.has_captures()) || game_->stuck(state)) continue;
      node_of_[state] = programme.nodes++;
      falling_.push_back(state);
    }
    programme.start = node_of_[game_->start()];
    for (int node = 0; node < programme.nodes; ++node) programme.state_nodes.push_back(node);
    const Dice& dice = dice_of(*game_);
    for (int thrown = dice.dice() - 1; thrown > 0; --thrown)
      earlier_sums_.push_back(dice.possible(*dice.die, thrown));
    constexpr double kBytesARoll = 64;
    require_memory(problem.control(),
                   kBytesARoll * static_cast<double>(falling_.size() * game_->outcomes().size()),
                   "the proof");
  }

  void write_states() {
    for (const std::vector<State>& states : groups()) {
      const bool loops = states.size() > 1 || leads_to_itself(states.front());
      begin_pass(loops);
      for (const State state : states) write_state(state, loops);
    }
  }

  /// After the states, which serve a piece whose rivals have all left.
  void write_positions(const Problem& problem) {
    const Lineup lineup(*game_, problem.options().simulation.players, problem.control());
    for (std::size_t number = 1; number < lineup.games(); ++number) {
      const Game& rival = lineup.numbered_game(number);
      programme_->rivals.push_back(chances_in_order(rival, rival.chances()));
    }
    const Positions positions(lineup, problem.control());
    std::vector<int> node_for{Programme::kFinish, Programme::kStuck};
    node_for.insert(node_for.end(), node_of_.begin(), node_of_.end() - 1);
    while (std::ssize(node_for) < positions.nodes()) node_for.push_back(programme_->nodes++);
    programme_->start = node_for[positions.start()];
    for (int position = positions.first(); position < positions.nodes(); ++position) {
      std::vector<Source> next;
      for (const int other : positions.next(position)) next.push_back({node_for[other]});
      pacer_.count(next.size() * programme_->faces, 0);
      const bool loops = std::ranges::count(positions.next(position), position) > 0;
      begin_pass(loops);
      const auto rival = static_cast<std::uint8_t>(positions.game_at(position));
      if (rival == 0) {
        write_throw(node_for[position], next, loops);
      } else {
        add_backup({.node = node_for[position], .rival = rival}, next);
      }
    }
  }

 private:
  void begin_pass(bool loops) {
    std::vector<Programme::Pass>& passes = programme_->passes;
    if (loops || passes.empty() || passes.back().loops)
      passes.push_back({programme_->backups.size(), programme_->backups.size(), loops});
  }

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
    backup.first_source = programme_->sources.size();
    programme_->backups.push_back(backup);
    ++programme_->passes.back().end;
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
    // A finish counts on the last of its turns, and a piece that plays on begins again after them.
    const int turns = source.node == Programme::kFinish ? step.turns - 1 : step.turns;
    if (!counts_turns_ || turns == 0 || source.node == Programme::kStuck) return source;
    source.later = true;
    const auto wait_in = [&](int node) {
      programme_->state_nodes.resize(programme_->nodes, Programme::kStuck);
      programme_->state_nodes[node] = node_of_[step.to];
      return Source{node, true};
    };
    if (turns - 1 > kLongestShortWait) return wait_in(after_waiting(source.node, turns - 1));
    for (int missed = 1; missed < turns; ++missed)
      source = wait_in(mean_of(std::vector(programme_->faces, source), true));
    return source;
  }

  void write_state(State state, bool loops) {
    pacer_.count(game_->outcomes().size() * programme_->faces, game_->finish() - state);
    std::vector<Source> next;
    Programme::Standstill standstill{node_of_[state], {}};
    game_->for_each_step(state, [&](Outcome outcome, const Step& step) {
      next.push_back(source_of(step));
      if (step.to != state || step.turns == 0) standstill.exits.push_back(outcome);
    });
    write_throw(node_of_[state], next, loops);
    if (programme_->kind == Programme::Kind::kChances && standstill.exits.size() < next.size())
      programme_->standstills.push_back(std::move(standstill));
  }

  /// `next` is for each possible outcome. The dice are thrown one after another, and each but the first has a
  /// node for every sum of those before it.
  void write_throw(int node, std::span<const Source> next, bool loops) {
    const Dice& dice = dice_of(*game_);
    std::vector<Source> by_sum(dice.count());
    for (std::size_t at = 0; at < next.size(); ++at) by_sum[game_->outcomes()[at]] = next[at];
    std::vector<Source> by_face(programme_->faces);
    const auto after = [&](int sum) -> const std::vector<Source>& {
      for (std::size_t face = 0; face < by_face.size(); ++face) by_face[face] = by_sum[sum + dice.mark(face)];
      return by_face;
    };
    for (const std::vector<Outcome>& sums : earlier_sums_) {
      for (const Outcome sum : sums) by_sum[sum] = {mean_of(after(sum), !loops)};
    }
    add_backup({node, programme_->kind == Programme::Kind::kRolls}, after(0));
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

Programme::Kind kind_for(const Problem& problem) {
  if (!problem.is_race()) return Programme::Kind::kRolls;
  return problem.has_captures() ? Programme::Kind::kChances : Programme::Kind::kTurns;
}

}  // namespace

Programme::Programme(const Problem& problem) : Programme(problem, kind_for(problem)) {}

Programme::Programme(const Problem& problem, Kind chosen) : kind(chosen), faces(problem.faces()) {
  Writer writer(problem, *this);
  writer.write_states();
  if (problem.has_captures()) writer.write_positions(problem);
  state_nodes.resize(nodes, kStuck);
  if (kind == Kind::kTurns && problem.prizes().walkover() > 0)
    tail = std::make_unique<Programme>(problem, Kind::kChances);
}

std::vector<double> highest_hopes(const Problem& problem, const Programme& programme, const Box& box) {
  constexpr double kRoundingPad = 1e-12;
  const Dice& dice = dice_of(problem.game());
  const std::vector<double> most = dice.chances(box.high, dice.dice());
  const auto cap = static_cast<double>(problem.options().simulation.max_rolls);
  std::vector<double> hopes(programme.nodes, 1);
  hopes[Programme::kStuck] = 0;
  for (const auto& [node, exits] : programme.standstills) {
    double leaves = 0;
    for (const Outcome exit : exits) leaves += most[exit];
    if (leaves < 1) hopes[node] = std::min(kRoundingPad - std::expm1(cap * std::log1p(-leaves)), 1.0);
  }
  return hopes;
}

}  // namespace chutes
