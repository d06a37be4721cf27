// The moments of a game's length, in any type of number.
#pragma once

#include "analysis/exact/chain.h"
#include "analysis/exact/elimination.h"

namespace chutes {

/// Vectors run over the chain's nodes, the finish and "stuck" included.
template <class Number>
class ChainSolver {
 public:
  /// `chain` must outlive it. A fraction's size grows with the work, up to `bytes_a_number`.
  ChainSolver(const Chain& chain, const std::vector<Number>& faces, const Control& control,
              double bytes_a_number = sizeof(Number))
      : chain_(&chain),
        chances_(chain.chances(faces)),
        elimination_({chain.first, chain.to}, chances_, holding(control, chain.bytes()), bytes_a_number),
        finishes_(chain.can_get_stuck ? chance_of_reaching(chain.finish())
                                      : std::vector<Number>(chain.size() + 2, Number(1))) {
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
  [[nodiscard]] std::vector<Number> weighted_means(Count count) const {
    return total(
        [&](int, int to, const ChainMove& move) { return Number(move.cost(count) * finishes_[to]); });
  }

  /// Of the length of finished games from the start.
  [[nodiscard]] Number variance(Count count, const std::vector<Number>& weighted) const {
    const int start = chain_->start;
    const auto mean = [&](int node) { return Number(weighted[node] / finishes_[node]); };
    const Number square = total([&](int, int to, const ChainMove& move) {
                            const int cost = move.cost(count);
                            return Number(cost * ((cost * finishes_[to]) + (2 * weighted[to])));
                          })[start] /
                          finishes_[start];
    Number spread = square - (mean(start) * mean(start));
    if (spread > square / 1'000'000) return spread;
    // Games of nearly one length lose their digits in that subtraction, so add up each move's surprise.
    return total([&](int from, int to, const ChainMove& move) {
             if (to == chain_->stuck()) return Number(0);
             const Number surprise = move.cost(count) + mean(to) - mean(from);
             return Number(finishes_[to] * surprise * surprise);
           })[start] /
           finishes_[start];
  }

  /// The mean number of moves made from each node, given the chance of starting on each.
  [[nodiscard]] std::vector<Number> visits(std::vector<Number> starts) const {
    starts[chain_->finish()] = starts[chain_->stuck()] = 0;
    elimination_.solve_transposed(starts);
    return starts;
  }

  [[nodiscard]] std::vector<Number> visits() const {
    std::vector<Number> starts(chain_->size() + 2);
    starts[chain_->start] = 1;
    return visits(std::move(starts));
  }

 private:
  /// The mean sum of `reward(from, to, move)` over the moves from each node on.
  template <class Reward>
  [[nodiscard]] std::vector<Number> total(Reward reward) const {
    std::vector<Number> values(chain_->size() + 2);
    for (int node = 0; node < chain_->size(); ++node) {
      Number sum = 0;
      for (std::size_t edge = chain_->first[node]; edge < chain_->first[node + 1]; ++edge) {
        sum += chances_[edge] * reward(node, chain_->to[edge], chain_->move(edge));
      }
      values[node] = sum;
    }
    elimination_.solve(values);
    return values;
  }

  const Chain* chain_;
  std::vector<Number> chances_;
  Elimination<Number> elimination_;
  std::vector<Number> finishes_;
};

}  // namespace chutes
