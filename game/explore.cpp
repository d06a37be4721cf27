#include "chutes/explore.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/outcomes.h"
#include "game/rule_checks.h"

namespace chutes {
namespace {

constexpr State kFinish = StateSpace::kFinish;

/// Goes depth first, which meets the limit on an endless space in the fewest steps.
class Explorer {
 public:
  Explorer(StateSpace& space, const Rules& rules, const Control& control)
      : space_(&space), control_(&control), starts_(space.size()), bytes_before_(resident_bytes()) {
    const Outcomes outcomes(rules);
    found_.outcomes = outcomes.count();
    for (const Outcome outcome : outcomes.possible(Die::fair(rules.die.faces()), rules.dice))
      outcomes_by_roll_[outcomes.roll(outcome)].push_back(outcome);
  }

  Explored explore() && {
    constexpr std::size_t kStepsALook = 512;
    std::vector<State> open(starts_);
    std::iota(open.rbegin(), open.rend(), 0);
    for (std::size_t steps = 0; !open.empty();) {
      const State from = open.back();
      open.pop_back();
      const State known = space_->size();
      step_from(from);
      for (State state = known; state < space_->size(); ++state) open.push_back(state);
      steps += found_.outcomes;
      if (steps < kStepsALook && space_->size() <= kMaxSquares) continue;
      steps = 0;
      check_limits();
    }
    return renumbered();
  }

 private:
  /// Rows are kept in the order in which they are filled.
  void step_from(State from) {
    const std::size_t row = found_.steps.size();
    rows_.resize(std::max<std::size_t>(rows_.size(), from + 1));
    rows_[from] = row;
    found_.steps.resize(row + found_.outcomes, {from});
    for (const auto& [roll, outcomes] : outcomes_by_roll_) {
      options_.clear();
      space_->step(from, roll, options_);
      if (options_.empty()) throw Error(fmt::format("the choice in the state {} has no option", shown(from)));
      for (const Outcome outcome : outcomes) {
        found_.steps[row + outcome] = checked(from, options_[0]);
        for (std::size_t option = 1; option < options_.size(); ++option)
          found_.alternatives.emplace(row + outcome, checked(from, options_[option]));
      }
    }
  }

  [[nodiscard]] Step checked(State from, StateSpace::Successor next) const {
    if (next.turns < 0 || next.turns > 1 + kMaxMissedTurns) {
      throw Error(
          fmt::format("a move from the state {} spends {} turns, but may spend from 0 to the limit of 1,001",
                      shown(from), next.turns));
    }
    return {next.to,
            static_cast<std::int16_t>(std::max<std::int64_t>(next.turns, next.to == kFinish ? 1 : 0))};
  }

  [[nodiscard]] std::string shown(State state) const {
    constexpr std::size_t kMostColumns = 60;
    return std::string(trim(fitted(printable(space_->label(state)), kMostColumns)));
  }

  [[nodiscard]] std::string last_found() const {
    constexpr State kShown = 3;
    std::vector<std::string> labels;
    for (State state = std::max(space_->size() - kShown, 0); state < space_->size(); ++state)
      labels.push_back(shown(state));
    return fmt::format("perhaps they never end. Among the last found are {}", fmt::join(labels, "; "));
  }

  /// A state's size is the user's affair, so memory is measured and not estimated. Half is left for the
  /// table.
  void check_limits() const {
    if (space_->size() > kMaxSquares)
      throw Error("this game has more states than the limit of 4,000,000; " + last_found());
    const std::size_t explored = found_.steps.size() / found_.outcomes;
    report_if_due(*control_, {"states", static_cast<double>(explored), static_cast<double>(space_->size())});
    if (2 * (resident_bytes() - bytes_before_) <= memory_left(*control_)) return;
    throw PastMemoryLimit(
        fmt::format("the first {} states of this game reach the limit on memory (--max-memory); {}",
                    grouped(space_->size()), last_found()));
  }

  /// The reverse of the order in which a search leaves them. Then only steps that close a cycle lead
  /// backwards, as the solver likes.
  [[nodiscard]] std::vector<State> forward_order() const {
    std::vector<State> left;
    std::vector<bool> is_seen(rows_.size());
    std::vector<std::pair<State, bool>> to_do;  // with whether it is to be left
    to_do.reserve(starts_);
    for (State start = 0; start < starts_; ++start) to_do.emplace_back(start, false);
    Pacer pacer(*control_, "states", rows_.size());
    while (!to_do.empty()) {
      const auto [state, is_done] = to_do.back();
      to_do.pop_back();
      if (is_done) left.push_back(state);
      if (state == kFinish || is_seen[state]) continue;
      is_seen[state] = true;
      pacer.count(found_.outcomes, left.size());
      to_do.emplace_back(state, true);
      for (std::size_t entry = rows_[state]; entry < rows_[state] + found_.outcomes; ++entry) {
        to_do.emplace_back(found_.steps[entry].to, false);
        for (auto [other, end] = found_.alternatives.equal_range(entry); other != end; ++other)
          to_do.emplace_back(other->second.to, false);
      }
    }
    return {left.rbegin(), left.rend()};
  }

  [[nodiscard]] Explored renumbered() const {
    const std::vector<State> order = forward_order();
    Explored explored{{.outcomes = found_.outcomes}, std::vector<State>(order.size())};
    for (State number = 0; const State state : order) explored.numbers[state] = number++;
    const auto renumber = [&](Step step) {
      step.to = step.to == kFinish ? static_cast<State>(order.size()) : explored.numbers[step.to];
      return step;
    };
    StepTable& table = explored.table;
    table.steps.reserve(found_.steps.size());
    Pacer pacer(*control_, "states", order.size());
    for (const State state : order) {
      pacer.count<std::string>(1, table.labels.size());
      table.labels.push_back(space_->label(state));
      for (std::size_t entry = rows_[state]; entry < rows_[state] + found_.outcomes; ++entry) {
        for (auto [other, end] = found_.alternatives.equal_range(entry); other != end; ++other)
          table.alternatives.emplace_hint(table.alternatives.end(), table.steps.size(),
                                          renumber(other->second));
        table.steps.push_back(renumber(found_.steps[entry]));
      }
    }
    return explored;
  }

  StateSpace* space_;
  const Control* control_;
  State starts_;
  double bytes_before_;
  std::map<int, std::vector<Outcome>> outcomes_by_roll_;
  StepTable found_;
  std::vector<std::size_t> rows_;  ///< by state: its first entry
  std::vector<StateSpace::Successor> options_;
};

}  // namespace

Explored explore(StateSpace& space, const Rules& rules, const Control& control) {
  check_rules(rules);
  if (space.size() == 0) throw Error("a game needs a start");
  return Explorer(space, rules_of_a_roll(rules), control).explore();
}

}  // namespace chutes
