#include "analysis/exact/chain_values.h"

#include <cmath>
#include <optional>

#include "analysis/exact/chain_solver.h"
#include "analysis/exact/wide.h"

namespace chutes {
namespace {

double to_double(double number) { return number; }

double log10_of(double number) { return std::log10(number); }

bool within_doubles(const std::vector<double>& finishes, const std::vector<double>& weighted_means) {
  for (std::size_t node = 0; node + 2 < finishes.size(); ++node) {
    const bool within =
        finishes[node] > 1 / kLargestInDoubles && weighted_means[node] < kLargestInDoubles * finishes[node];
    if (!within) return false;
  }
  return true;
}

template <class Number>
void add_moves(const Chain& chain, const ChainSolver<Number>& solver, Wanted wanted, ChainValues& values,
               const Control& control) {
  const std::vector<Number> visits = wanted.by_node ? solver.visits() : std::vector<Number>{};
  Pacer pacer(control, "states", chain.size());
  for (int node = 0; node < chain.size(); ++node) {
    pacer.count(chain.edges_of(node), node);
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      const Number& chance = solver.chances()[edge];
      if (wanted.by_node) values.flows.push_back(to_double(visits[node] * chance));
      if (wanted.conditioned) {
        values.conditioned.push_back(
            to_double(chance * solver.finishes()[chain.to[edge]] / solver.finishes()[node]));
      }
    }
  }
}

template <class Number>
std::optional<ChainValues> values_in(const Chain& chain, const Die& die, Wanted wanted,
                                     const Control& control) {
  using std::sqrt;
  const ChainSolver<Number> solver(chain, {die.chances().begin(), die.chances().end()}, control,
                                   wanted.by_node ? Method::kElimination : Method::kQuickest);
  const TwoLists<Number> weighted = solver.weighted_means();
  const std::vector<Number>& rolls = weighted[0];
  if constexpr (std::is_same_v<Number, double>) {
    if (!within_doubles(solver.finishes(), rolls)) return std::nullopt;
  }
  ChainValues values;
  if (wanted.by_node || wanted.conditioned) add_moves(chain, solver, wanted, values, control);
  for (int node = 0; wanted.by_node && node < chain.size(); ++node) {
    values.means.push_back(to_double(rolls[node] / solver.finishes()[node]));
  }
  for (int node = 0; wanted.prospects && node < chain.size(); ++node) {
    values.finishes.push_back(to_double(solver.finishes()[node]));
    values.weighted_turns.push_back(to_double(weighted[chain.turns_are_rolls ? 0 : 1][node]));
  }
  if (chain.start == chain.stuck()) return values;

  const Number& finish = solver.finishes()[chain.start];
  const std::array<Number, 2> variances = wanted.sd ? solver.variances(weighted) : std::array<Number, 2>{};
  const auto spread = [&](std::size_t list) {
    return Spread{to_double(weighted[list][chain.start] / finish),
                  wanted.sd ? to_double(sqrt(variances[list])) : kUndefined};
  };
  values.finish_chance = std::min(to_double(finish), 1.0);
  values.log10_rolls = log10_of(rolls[chain.start] / finish);
  values.rolls = spread(0);
  values.turns = chain.turns_are_rolls ? values.rolls : spread(1);
  if (wanted.conditioned) {
    values.stuck_chance =
        chain.can_get_stuck ? to_double(solver.chance_of_reaching(chain.stuck())[chain.start]) : 0;
  }
  return values;
}

}  // namespace

ChainValues chain_values(const Chain& chain, const Die& die, Wanted wanted, const Control& control) {
  std::optional<ChainValues> values = values_in<double>(chain, die, wanted, control);
  if (!values) {
    constexpr std::size_t kNumbersANode = 8;
    const auto bytes = static_cast<double>(sizeof(Wide) * (chain.to.size() + (kNumbersANode * chain.size())));
    require_memory(control, chain.bytes() + bytes, "solving a board this hard");
    values = values_in<Wide>(chain, die, wanted, holding(control, bytes));
  }
  return std::move(values).value_or(ChainValues{});
}

}  // namespace chutes
