#include "analysis/exact/walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace chutes {

Walk::Walk(const Chain& chain, std::span<const double> chances, Count count, const Control& control)
    : chain_(&chain), chances_(chances), slots_(chain.to.size()), visits_(chain.size() + 2) {
  const int nodes = chain.size() + 2;
  int cheapest = 1;
  int dearest = 1;
  for (const int move : chain.move_of) {
    cheapest = std::min(cheapest, chain.moves[move].cost(count));
    dearest = std::max(dearest, chain.moves[move].cost(count));
  }
  require_memory(control, chain.bytes() + (static_cast<double>(sizeof(double)) * dearest * nodes),
                 "following this board");
  pending_.resize((dearest * nodes) + 1);
  pending_[chain.start] = 1;
  stuck_ = std::exchange(pending_[chain.stuck()], 0);
  for (std::size_t edge = 0; edge < slots_.size(); ++edge) {
    const int cost = chain.move(edge).cost(count);
    const bool is_free = cost == 0 && chain.to[edge] < chain.size();
    slots_[edge] = is_free ? dearest * nodes : (std::max(cost - 1, 0) * nodes) + chain.to[edge];
    if (cheapest == 0) free_to_.push_back(is_free ? chain.to[edge] : chain.finish());
  }
  if (cheapest == 0)
    free_moves_.emplace(Shape{chain.first, free_to_}, chances, holding(control, chain.bytes()));
}

double Walk::advance() {
  constexpr double kNegligible = 1e-290;  // also keeps clear of slow subnormal numbers
  const auto nodes = std::ssize(visits_);
  std::copy_n(pending_.begin(), nodes, visits_.begin());
  pending_.back() = 0;
  std::fill(std::copy(pending_.begin() + nodes, pending_.end(), pending_.begin()), pending_.end(), 0);
  if (free_moves_) free_moves_->solve_transposed(visits_);
  for (int node = 0; node < chain_->size(); ++node) {
    const double visits = visits_[node];
    if (visits < kNegligible) continue;
    for (std::size_t edge = chain_->first[node]; edge < chain_->first[node + 1]; ++edge) {
      pending_[slots_[edge]] += visits * chances_[edge];
    }
  }
  stuck_ += std::exchange(pending_[chain_->stuck()], 0);
  return std::exchange(pending_[chain_->finish()], 0);
}

std::vector<double> Walk::position() const {
  std::vector<double> chances(visits_.size());
  for (std::size_t slot = 0; slot + 1 < pending_.size(); ++slot)
    chances[slot % chances.size()] += pending_[slot];
  return chances;
}

double Walk::playing() const { return std::reduce(pending_.begin(), pending_.end() - 1); }

Lengths walk_lengths(const Chain& chain, std::span<const double> chances, Count count, Horizon horizon,
                     const Control& control, const std::string& stage_name) {
  const std::uint64_t steps_a_report = 1 + (2'000'000 / (chances.size() + 1));
  const std::string_view unit = count == Count::kRolls ? "rolls" : "turns";
  Walk walk(chain, chances, count, control);
  Lengths lengths;
  Stage stage(control, fmt::format("{} {}", stage_name, unit));
  stage.restore(walk, lengths.pmf);
  while (lengths.pmf.size() <= horizon.cap && walk.playing() >= horizon.tolerance) {
    lengths.pmf.push_back(walk.advance());
    if (lengths.pmf.size() % steps_a_report != 0) continue;
    const auto steps = static_cast<double>(lengths.pmf.size());
    require_memory(control, chain.bytes() + (kBytesAStep * steps), "a distribution this long");
    // The tail falls geometrically, which tells roughly when it will be small enough.
    const double expected =
        steps * std::log(horizon.tolerance) / std::log(std::min(walk.playing(), 1 - 1e-15));
    report(control, unit, steps, std::min(expected, static_cast<double>(horizon.cap)));
    stage.offer(walk, lengths.pmf);
  }
  stage.finish(walk, lengths.pmf);
  lengths.stuck = walk.stuck();
  lengths.playing = walk.playing();
  return lengths;
}

}  // namespace chutes
