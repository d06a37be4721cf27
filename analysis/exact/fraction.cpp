// The means as exact fractions, by Dixon's lifting. The chain is eliminated once, modulo a prime. Each solve
// then gives one more digit of the mean in that base, and enough digits fit only one fraction.
#include <cmath>

#include "analysis/exact/chain_values.h"
#include "analysis/exact/elimination.h"
#include "analysis/exact/whole_numbers.h"
#include "base/numbers.h"

namespace chutes {
namespace {

template <std::uint32_t kPrime>
class Lifter {
 public:
  /// The arguments must outlive it.
  Lifter(const Chain& chain, const MoveWeights& weights, const Control& control)
      : chain_(&chain),
        weights_(&weights),
        control_(&control),
        unscale_(Digit(1) / residue_of<Digit>(weights.scale)),
        chances_(weights.chances_of_edges<Digit>(chain)),
        elimination_({chain.first, chain.to}, chances_, control) {}

  /// The denominator divides the scaled system's determinant, which is at most the product of its diagonal.
  [[nodiscard]] std::string mean(Count count, double log2_mean) const {
    const double below_the_line = chain_->size() * static_cast<double>(msb(weights_->scale) + 1);
    const auto above_the_line = static_cast<unsigned>(below_the_line + log2_mean + 2);
    const double bits = above_the_line + below_the_line + 2;
    std::vector<Whole> left = scaled_costs(count);
    Whole mean = 0;
    Whole modulus = 1;
    for (; msb(modulus) < bits; modulus *= kPrime) {
      report(*control_, "bits", msb(modulus), bits);
      mean += modulus * take_a_digit(left);
    }
    return fraction_from(std::move(mean), std::move(modulus), above_the_line, *control_).text();
  }

 private:
  using Digit = Residue<kPrime>;

  /// Adds the weight of each edge of the node, times its `factor`.
  template <class Factor>
  void add_edges(int node, Factor factor, Whole& sum, Pacer& pacer) const {
    pacer.count<Whole>(chain_->edges_of(node), node);
    for (std::size_t edge = chain_->first[node]; edge < chain_->first[node + 1]; ++edge)
      add_product(sum, weights_->of_move[chain_->move_of[edge]], factor(edge));
  }

  [[nodiscard]] std::vector<Whole> scaled_costs(Count count) const {
    std::vector<Whole> costs(chain_->size());
    Pacer pacer(*control_, "states", chain_->size());
    for (int node = 0; node < chain_->size(); ++node)
      add_edges(node, [&](std::size_t edge) { return chain_->move(edge).cost(count); }, costs[node], pacer);
    return costs;
  }

  /// Solves for the next digit of every node's mean, takes those out of what is left, and returns the
  /// start's.
  std::uint32_t take_a_digit(std::vector<Whole>& left) const {
    std::vector<Digit> digits(left.size() + 2);
    std::ranges::transform(left, digits.begin(),
                           [&](const Whole& whole) { return residue_of<Digit>(whole) * unscale_; });
    elimination_.solve(digits);
    const Whole minus_scale = -weights_->scale;
    Pacer pacer(*control_, "states", chain_->size());
    for (int node = 0; node < chain_->size(); ++node) {
      add_edges(node, [&](std::size_t edge) { return digits[chain_->to[edge]].value(); }, left[node], pacer);
      add_product(left[node], minus_scale, digits[node].value());
      left[node] /= kPrime;
    }
    return digits[chain_->start].value();
  }

  const Chain* chain_;
  const MoveWeights* weights_;
  const Control* control_;
  Digit unscale_;
  std::vector<Digit> chances_;
  Elimination<Digit> elimination_;
};

/// Returns false if the prime divides a pivot or the scale.
template <std::uint32_t kPrime>
bool lift_means(const Chain& chain, const MoveWeights& weights, Solution& solution,
                const Control& control) try {
  const Lifter<kPrime> lifter(chain, weights, control);
  const double log2_rolls = solution.log10_rolls * std::log2(10);
  const double log2_turns =
      log2_rolls + std::log2(std::max(std::ranges::max(chain.moves, {}, &ChainMove::turns).turns, 1));
  solution.rolls.mean_fraction = lifter.mean(Count::kRolls, log2_rolls);
  solution.turns.mean_fraction =
      chain.turns_are_rolls ? solution.rolls.mean_fraction : lifter.mean(Count::kTurns, log2_turns);
  return true;
} catch (const UnluckyPrime&) {
  return false;
}

}  // namespace

void check_fraction_limit(Square squares) {
  if (squares <= kMaxFractionSquares) return;
  throw Error("a board of " + grouped(squares) + " squares is past the limit of 1,000 squares for --fraction",
              {"fraction"});
}

void add_fractions(const Chain& chain, const Die& die, Solution& solution, const Control& control) {
  const MoveWeights weights(chain, die, control);
  // For what is left at each node, the copies of the mean that finding its fraction takes, and its text.
  constexpr double kCopies = 32;
  const double bytes = static_cast<double>(msb(weights.scale)) / 8 *
                       ((kCopies * chain.size()) + static_cast<double>(chain.moves.size()));
  require_memory(control, chain.bytes() + bytes, "solving this board in fractions");
  const Control inner = holding(control, chain.bytes() + bytes);
  if (lift_means<4'194'304'001>(chain, weights, solution, inner)) return;
  if (lift_means<4'000'000'007>(chain, weights, solution, inner)) return;
  throw Error("these weights are multiples of both primes that --fraction works with",
              {"fraction", "weights"});
}

}  // namespace chutes
