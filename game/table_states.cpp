#include "game/table_states.h"

#include <fmt/format.h>

#include <numeric>

namespace chutes {
namespace {

class TableStates final : public OpenStates {
 public:
  TableStates(std::shared_ptr<const StepTable> table, Rules given, const Control& control)
      : OpenStates(std::move(given)), table_(std::move(table)), squares_(table_->squares) {
    if (rules != Rules{.start = rules.start,
                       .dice = rules.dice,
                       .die = rules.die,
                       .six_on = rules.six_on,
                       .faces = rules.faces,
                       .strategy = rules.strategy})
      throw Error("a game with no board takes no rules but its start and its dice");
    const std::size_t outcomes = dice.count();
    const std::size_t steps = table_->steps.size();
    if (table_->outcomes != dice.count() || steps % outcomes != 0 || steps / outcomes > kMaxSquares)
      throw Error(fmt::format(
          "a table needs {} steps, one for each outcome, from each of at most 4,000,000 states", outcomes));
    finish = static_cast<State>(steps / outcomes);
    constexpr double kBytesAState = 96;
    bytes = static_cast<double>(sizeof(Step) * steps) + (kBytesAState * finish);
    require_memory(control, bytes, "the graph of this game");
    leaves_options = !table_->alternatives.empty();
    has_squares = table_->labels.empty() || !table_->squares.empty();
    if (!table_->labels.empty() && std::ssize(table_->labels) != finish)
      throw Error("a table's labels are one for each state");
    check_steps();
    index_squares();
    start = state_at(rules.start);
    if (start == finish) throw Error("a game cannot start on its finish");
  }

  [[nodiscard]] Step step(State state, Outcome outcome) const override {
    return table_->steps[entry_of(state, outcome)];
  }
  [[nodiscard]] Step step_by(State state, Outcome outcome, int option) const override {
    if (option == 0) return step(state, outcome);
    return std::next(table_->alternatives.lower_bound(entry_of(state, outcome)), option - 1)->second;
  }
  [[nodiscard]] int options(State state, Outcome outcome) const override {
    return 1 + static_cast<int>(table_->alternatives.count(entry_of(state, outcome)));
  }
  [[nodiscard]] std::string label_of(State state) const override {
    if (state == finish) return "FINISH";
    return table_->labels.empty() ? std::to_string(state) : table_->labels[state];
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
  [[nodiscard]] std::size_t entry_of(State state, Outcome outcome) const {
    return (static_cast<std::size_t>(state) * table_->outcomes) + outcome;
  }

  void check_steps() {
    std::vector<int> longest_waits(finish + 1);
    const auto check = [&](const Step& step) {
      if (step.to < 0 || step.to > finish)
        throw Error(fmt::format("a step leads to {}, which is no state", step.to));
      if (step.turns < (step.to == finish ? 1 : 0) || step.turns > 1 + kMaxMissedTurns)
        throw Error("a step spends from 0 to the limit of 1,001 turns, and at least 1 if it finishes");
      note_turns(step.turns);
      longest_waits[step.to] = std::max(longest_waits[step.to], step.turns - 1);
    };
    for (const Step& step : table_->steps) check(step);
    for (const auto& [entry, step] : table_->alternatives) check(step);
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

std::shared_ptr<const OpenStates> states_in(std::shared_ptr<const StepTable> table, Rules rules,
                                            const Control& control) {
  return std::make_shared<const TableStates>(std::move(table), std::move(rules), control);
}

Game::Game(StepTable table, Rules rules, const Control& control)
    : Game(without_choices(
               states_in(std::make_shared<const StepTable>(std::move(table)), std::move(rules), control)),
           control) {}

}  // namespace chutes
