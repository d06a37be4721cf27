// The moments of a game's length, in doubles or in wider floats.
#pragma once

#include "analysis/exact/chain.h"
#include "analysis/exact/elimination.h"
#include "analysis/exact/iteration.h"

namespace chutes {

/// Elimination alone gives visits.
enum class Method : std::uint8_t { kElimination, kQuickest };

/// Vectors run over the chain's nodes, the finish and "stuck" included. One thread at a time may use it.
template <class Number>
class ChainSolver {
 public:
  /// `chain` and `control` must outlive it.
  ChainSolver(const Chain& chain, const std::vector<Number>& faces, const Control& control,
              Method method = Method::kElimination)
      : chain_(&chain),
        control_(&control),
        chances_(chain.chances(faces, control)),
        most_sweeps_(method == Method::kQuickest ? sweeps_worth_trying(shape()) : 0) {
    if (chain.can_get_stuck) {
      finishes_ = chance_of_reaching(chain.finish());
    } else {
      finishes_.assign(chain.size() + 2, Number(1));
    }
    finishes_[chain.stuck()] = 0;
  }

  [[nodiscard]] const std::vector<Number>& chances() const { return chances_; }
  /// The chance of finishing from each node.
  [[nodiscard]] const std::vector<Number>& finishes() const { return finishes_; }

  [[nodiscard]] std::vector<Number> chance_of_reaching(int exit) const {
    std::vector<Number> chance =
        total([&](int, int to, const ChainMove&) { return Number(to == exit ? 1 : 0); });
    chance[exit] = 1;
    return chance;
  }

  /// The mean length from each node, times the chance of finishing from it.
  [[nodiscard]] std::vector<Number> weighted_means(Count count) const { return total(mean_reward(count)); }
  /// Of the rolls, and of the turns unless they are the same.
  [[nodiscard]] TwoLists<Number> weighted_means() const {
    return totals_by_count(kMeansTolerance, [&](Count count) { return mean_reward(count); });
  }

  /// Of those two lengths, over finished games from the start.
  [[nodiscard]] std::array<Number, 2> variances(const TwoLists<Number>& weighted) const {
    const TwoLists<Number> squares = totals_by_count(kSquaresTolerance, [&](Count count) {
      return [this, count, &means = weighted[static_cast<int>(count)]](int, int to, const ChainMove& move) {
        const int cost = move.cost(count);
        return Number(cost * ((cost * finishes_[to]) + (2 * means[to])));
      };
    });
    const Number of_rolls = variance(Count::kRolls, weighted[0], squares[0]);
    return {of_rolls, chain_->turns_are_rolls ? of_rolls : variance(Count::kTurns, weighted[1], squares[1])};
  }

  /// The mean number of moves made from each node, given the chance of starting on each.
  [[nodiscard]] std::vector<Number> visits(std::vector<Number> starts) const {
    starts[chain_->finish()] = starts[chain_->stuck()] = 0;
    elimination().solve_transposed(starts);
    return starts;
  }

  [[nodiscard]] std::vector<Number> visits() const {
    std::vector<Number> starts(chain_->size() + 2);
    starts[chain_->start] = 1;
    return visits(std::move(starts));
  }

 private:
  // For an iteration. They keep means well within 1e-9, and spreads within 1e-7 of the mean.
  static constexpr double kMeansTolerance = 5e-11;
  static constexpr double kSquaresTolerance = 5e-9;

  [[nodiscard]] Shape shape() const { return {chain_->first, chain_->to}; }

  [[nodiscard]] const Elimination<Number>& elimination() const {
    if (!elimination_) elimination_.emplace(shape(), chances_, holding(*control_, chain_->bytes()));
    return *elimination_;
  }

  [[nodiscard]] auto mean_reward(Count count) const {
    return [this, count](int, int to, const ChainMove& move) {
      return Number(move.cost(count) * finishes_[to]);
    };
  }

  [[nodiscard]] Number variance(Count count, const std::vector<Number>& weighted,
                                const std::vector<Number>& weighted_squares) const {
    const int start = chain_->start;
    const auto mean = [&](int node) { return Number(weighted[node] / finishes_[node]); };
    const Number square = weighted_squares[start] / finishes_[start];
    Number spread = square - (mean(start) * mean(start));
    if (spread > square / 100) return spread;
    // Games of nearly one length lose their digits in that subtraction, so add up each move's surprise.
    return total([&](int from, int to, const ChainMove& move) {
             if (to == chain_->stuck()) return Number(0);
             const Number surprise = move.cost(count) + mean(to) - mean(from);
             return Number(finishes_[to] * surprise * surprise);
           })[start] /
           finishes_[start];
  }

  /// The mean of `reward(from, to, move)` over one move from each node.
  template <class Reward>
  [[nodiscard]] std::vector<Number> added_by(Reward reward) const {
    std::vector<Number> values(chain_->size() + 2);
    Pacer pacer(*control_, "states", chain_->size());
    for (int node = 0; node < chain_->size(); ++node) {
      pacer.count(chain_->edges_of(node), node);
      Number sum = 0;
      for (std::size_t edge = chain_->first[node]; edge < chain_->first[node + 1]; ++edge) {
        sum += chances_[edge] * reward(node, chain_->to[edge], chain_->move(edge));
      }
      values[node] = sum;
    }
    return values;
  }

  /// From what one move adds to the mean sum over all moves from each node on. The second list may be empty.
  [[nodiscard]] TwoLists<Number> totals(TwoLists<Number> added, double tolerance) const {
    if (most_sweeps_ > 0 && !elimination_) {
      const Control control = holding(*control_, chain_->bytes());
      const bool is_one_list = added[1].empty();
      added[1].resize(added[0].size());
      auto found = Iteration<Number>(shape(), chances_, control).totals(added, tolerance, most_sweeps_);
      if (is_one_list) (found ? *found : added)[1] = {};
      if (found) return std::move(*found);
    }
    for (std::vector<Number>& values : added) {
      if (!values.empty()) elimination().solve(values);
    }
    return added;
  }

  template <class Reward>
  [[nodiscard]] std::vector<Number> total(Reward reward) const {
    return std::move(totals({added_by(reward), {}}, kMeansTolerance)[0]);
  }

  template <class RewardFor>
  [[nodiscard]] TwoLists<Number> totals_by_count(double tolerance, RewardFor reward_for) const {
    return totals({added_by(reward_for(Count::kRolls)),
                   chain_->turns_are_rolls ? std::vector<Number>() : added_by(reward_for(Count::kTurns))},
                  tolerance);
  }

  const Chain* chain_;
  const Control* control_;
  std::vector<Number> chances_;
  int most_sweeps_;
  mutable std::optional<Elimination<Number>> elimination_;  ///< made when it is first needed
  std::vector<Number> finishes_;
};

}  // namespace chutes
