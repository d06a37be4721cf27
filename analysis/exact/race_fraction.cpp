// The chances of a race of two as exact fractions. Modulo a prime, each is a sum over two sequences that have
// short recurrences. Primes are added until their product leaves no doubt about the fraction.
#include <numeric>

#include "analysis/exact/chain_values.h"
#include "analysis/exact/elimination.h"
#include "analysis/exact/recurrence.h"
#include "analysis/exact/whole_numbers.h"
#include "base/parallel.h"
#include "game/states.h"

namespace chutes {
namespace {

class FinishingTurns {
 public:
  FinishingTurns(const Game& game, const Control& control)
      : chain_(game, Chain::Scope::kFromStart, control), weights_(chain_, die_of(game), control) {
    std::vector<std::size_t> turns_into(chain_.size() + 2, 1);
    for (std::size_t edge = 0; edge < chain_.to.size(); ++edge) {
      const int to = chain_.to[edge];
      const int turns = chain_.move(edge).turns;
      turns_into[to] = std::max<std::size_t>(turns_into[to], turns);
      free_to_.push_back(turns == 0 && to < chain_.size() ? to : chain_.finish());
    }
    order_ = std::reduce(turns_into.begin(), turns_into.end());
  }

  /// No recurrence of `chances`, or of their running sums, needs more earlier terms.
  [[nodiscard]] std::size_t order() const { return order_; }
  [[nodiscard]] double bytes() const {
    return chain_.bytes() + static_cast<double>(2 * sizeof(Term) * order_ * (chain_.size() + 8));
  }

  /// Entry t: of finishing in exactly t turns.
  [[nodiscard]] std::vector<Term> chances(const Control& control) const {
    const std::vector<Term> of_edge = weights_.chances_of_edges<Term>(chain_);
    const Elimination<Term> free_moves({chain_.first, free_to_}, of_edge, control);
    std::vector<std::vector<Term>> by_turns((2 * order_) + 2, std::vector<Term>(chain_.size() + 2));
    by_turns[0][chain_.finish()] = 1;
    std::vector<Term> from_the_start(1);
    Pacer pacer(control, "turns", by_turns.size());
    for (int turns = 1; turns < std::ssize(by_turns); ++turns) {
      pacer.count(of_edge.size(), turns);
      for (int node = 0; node < chain_.size(); ++node) {
        for (std::size_t edge = chain_.first[node]; edge < chain_.first[node + 1]; ++edge) {
          const int cost = chain_.move(edge).turns;
          if (cost > 0 && cost <= turns)
            by_turns[turns][node] += of_edge[edge] * by_turns[turns - cost][chain_.to[edge]];
        }
      }
      if (!chain_.turns_are_rolls) free_moves.solve(by_turns[turns]);
      from_the_start.push_back(by_turns[turns][chain_.start]);
    }
    return from_the_start;
  }

 private:
  Chain chain_;
  MoveWeights weights_;
  std::vector<int> free_to_;  ///< by edge: where it leads if it costs no turn
  std::size_t order_ = 0;
};

/// Entry t: the chance of not having finished after t turns, or after one fewer if it moves second.
std::vector<Term> still_away(const std::vector<Term>& finishes, bool moves_second) {
  std::vector<Term> away(moves_second ? 1 : 0, 1);
  for (Term left = 1; const Term finish : finishes) away.push_back(left = left - finish);
  return away;
}

struct Residues {
  std::uint32_t prime = 0;
  std::optional<std::array<std::uint32_t, 2>> wins = {};  ///< none if the prime is unlucky
};

void find_wins(const BySeat<FinishingTurns>& turns, Residues& residues, const Control& control) try {
  threads_prime = residues.prime;
  const std::vector<Term> first = turns[0].chances(control);
  const std::vector<Term> second = &turns[1] == &turns[0] ? first : turns[1].chances(control);
  residues.wins = {sum_of_products(first, still_away(second, true)).value(),
                   sum_of_products(second, still_away(first, false)).value()};
} catch (const UnluckyPrime&) {
  residues.wins.reset();
}

/// Both chances, modulo the product of the primes so far.
class Remainders {
 public:
  [[nodiscard]] unsigned bits() const { return msb(modulus_); }

  void add(const Residues& residues) {
    if (!residues.wins) return;
    threads_prime = residues.prime;
    const Term per_modulus = Term(1) / residue_of<Term>(modulus_);
    for (const int seat : {0, 1})
      wins_[seat] +=
          modulus_ * ((Term((*residues.wins)[seat]) - residue_of<Term>(wins_[seat])) * per_modulus).value();
    modulus_ *= residues.prime;
  }

  /// Empty unless each fits a fraction so short that a false one would by a chance of 2^-128.
  [[nodiscard]] std::vector<std::string> fractions(const Control& control) const {
    constexpr unsigned kSpareBits = 128;
    std::vector<std::string> texts;
    for (const Whole& win : wins_) {
      if (bits() < 2 * kSpareBits) return {};
      const unsigned most_bits = (bits() - kSpareBits) / 2;
      const Ratio ratio = fraction_from(win, modulus_, most_bits, control);
      if (ratio.below <= 0 || msb(ratio.below) >= most_bits) return {};
      texts.push_back(ratio.text());
    }
    return texts;
  }

 private:
  std::array<Whole, 2> wins_;
  Whole modulus_ = 1;
};

std::uint32_t next_prime(std::uint32_t after) {
  const auto is_prime = [](std::uint32_t odd) {
    for (std::uint32_t divisor = 3; std::uint64_t{divisor} * divisor <= odd; divisor += 2) {
      if (odd % divisor == 0) return false;
    }
    return true;
  };
  std::uint32_t candidate = (after + 1) | 1U;
  while (!is_prime(candidate)) candidate += 2;
  return candidate;
}

}  // namespace

std::vector<std::string> win_fractions(const Lineup& lineup, const Control& control) {
  constexpr std::size_t kPrimesABatch = 16;
  if (lineup.seats() != 2 || lineup.captures() || states_of(lineup.own()).squares > kMaxRaceFractionSquares)
    return {};
  const Control own = remembering_progress(control);
  const Control inner = silenced(own);
  const BySeat<FinishingTurns> turns(
      lineup, [&](const Game& game, std::size_t /*number*/) { return FinishingTurns(game, inner); });
  Remainders remainders;
  std::vector<std::string> fractions;
  std::uint32_t prime = 1U << 31U;
  on_threads_that_fit(control, turns[0].bytes() + turns[1].bytes(), "this race in fractions", [&] {
    for (unsigned next_try = 0; fractions.empty();) {
      report(own, "bits", remainders.bits(), next_try + 1);
      std::array<Residues, kPrimesABatch> batch;
      for (Residues& residues : batch) residues.prime = prime = next_prime(prime);
      for_each_in_parallel(0, batch.size(), [&](std::size_t at) { find_wins(turns, batch[at], inner); });
      for (const Residues& residues : batch) remainders.add(residues);
      if (remainders.bits() < next_try) continue;
      fractions = remainders.fractions(inner);
      next_try = remainders.bits() + (remainders.bits() / 4);
    }
  });
  return fractions;
}

}  // namespace chutes
