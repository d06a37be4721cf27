// The states of a game that has a table and no board.
#include <fmt/format.h>

#include <numeric>

#include "game/rule_checks.h"
#include "game/states.h"

namespace chutes {
namespace {

class TableStates final : public States {
 public:
  TableStates(std::shared_ptr<const StepTable> table, Rules given, const Control& control)
      : States(std::move(given)), table_(std::move(table)), squares_(table_->squares) {
    check_rules(rules);
    if (rules != Rules{.start = rules.start, .dice = rules.dice, .die = rules.die})
      throw Error("a game with no board takes no rules but its start and its dice");
    const std::size_t outcomes = outcome_count(rules);
    const std::size_t steps = table_->steps.size();
    if (table_->outcomes != outcome_count(rules) || steps % outcomes != 0 || steps / outcomes > kMaxSquares)
      throw Error(fmt::format(
          "a table needs {} steps, one for each outcome, from each of at most 4,000,000 states", outcomes));
    finish = static_cast<State>(steps / outcomes);
    constexpr double kBytesAState = 32;
    bytes = static_cast<double>(sizeof(Step) * steps) + (kBytesAState * finish);
    require_memory(control, bytes, "the graph of this game");
    check_steps();
    index_squares();
    start = state_at(rules.start);
    if (start == finish) throw Error("a game cannot start on its finish");
  }

  [[nodiscard]] Step step(State state, Outcome outcome) const override {
    return table_->steps[(static_cast<std::size_t>(state) * table_->outcomes) + outcome];
  }
  [[nodiscard]] Square square_of(State state) const override { return squares_[state]; }
  [[nodiscard]] State state_at(Square square) const override {
    if (square < 0 || square > squares || first_on_[square] < 0)
      throw Error(fmt::format("no state is on square {}", square));
    return first_on_[square];
  }
  [[nodiscard]] std::shared_ptr<const States> under(Rules other, const Control& control) const override {
    return std::make_shared<const TableStates>(table_, std::move(other), control);
  }

 private:
  void check_steps() {
    std::vector<int> longest_waits(finish + 1);
    for (const auto [to, turns, moved] : table_->steps) {
      if (to < 0 || to > finish) throw Error(fmt::format("a step leads to {}, which is no state", to));
      if (turns < (to == finish ? 1 : 0) || turns > 1 + kMaxMissedTurns)
        throw Error("a step spends from 0 to the limit of 1,001 turns, and at least 1 if it finishes");
      note_turns(turns);
      longest_waits[to] = std::max(longest_waits[to], turns - 1);
    }
    waits = std::accumulate(longest_waits.begin(), longest_waits.end(), 0.0);
  }

  void index_squares() {
    for (State state = 0; table_->squares.empty() && state <= finish; ++state) squares_.push_back(state);
    const auto [lowest, highest] = std::ranges::minmax(squares_);
    if (std::ssize(squares_) != finish + 1 || lowest < 0 || highest > kMaxSquares)
      throw Error("a table's squares go from 0 to 4,000,000, with one for each state and the finish");
    squares = highest;
    first_on_.assign(squares + 1, -1);
    for (State state = finish; state >= 0; --state) first_on_[squares_[state]] = state;
  }

  std::shared_ptr<const StepTable> table_;
  std::vector<Square> squares_;  ///< by state
  std::vector<State> first_on_;  ///< by square; negative if there is none
};

}  // namespace

Game::Game(StepTable table, Rules rules, const Control& control)
    : Game(std::make_shared<const TableStates>(std::make_shared<const StepTable>(std::move(table)),
                                               std::move(rules), control),
           control) {}

}  // namespace chutes
