#include "analysis/exact/walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "game/states.h"

namespace chutes {

Walk::Walk(const Chain& chain, std::span<const double> chances, Count count, const Control& control)
    : chain_(&chain), chances_(chances), slots_(chain.to.size()), visits_(chain.size() + 2) {
  const int nodes = chain.size() + 2;
  const auto is_long = [](int cost) { return cost > 1 + kLongestShortWait; };
  int cheapest = 1;
  for (const int move : chain.move_of) {
    const int cost = chain.moves[move].cost(count);
    cheapest = std::min(cheapest, cost);
    if (!is_long(cost)) rows_ = std::max(rows_, cost);
  }
  double numbers = static_cast<double>(rows_) * nodes;
  std::map<std::pair<int, int>, int> inlets;  // by node and cost
  for (std::size_t edge = 0; edge < slots_.size(); ++edge) {
    const int cost = chain.move(edge).cost(count);
    const int to = chain.to[edge];
    if (!is_long(cost)) {
      slots_[edge] = (std::max(cost - 1, 0) * nodes) + to;
      continue;
    }
    const auto [entry, is_new] =
        inlets.try_emplace({to, cost}, (rows_ * nodes) + static_cast<int>(long_waits_.size()));
    slots_[edge] = entry->second;
    if (!is_new) continue;
    long_waits_.push_back({to, entry->second, ((rows_ - 1) * nodes) + to, cost - rows_});
    numbers += 2 * cost;
  }
  require_memory(control, chain.bytes() + (sizeof(double) * numbers), "following this board");
  for (const LongWait& wait : long_waits_) lines_.emplace_back(wait.steps);
  pending_.resize(slots_needed());
  pending_[chain.start] = 1;
  stuck_ = std::exchange(pending_[chain.stuck()], 0);
  for (std::size_t edge = 0; cheapest == 0 && edge < slots_.size(); ++edge) {
    const bool is_free = chain.move(edge).cost(count) == 0 && chain.to[edge] < chain.size();
    if (is_free) slots_[edge] = static_cast<int>(pending_.size()) - 1;
    free_to_.push_back(is_free ? chain.to[edge] : chain.finish());
  }
  if (cheapest == 0)
    free_moves_.emplace(Shape{chain.first, free_to_}, chances, holding(control, chain.bytes()));
}

void Walk::migrate() {
  if (pending_.size() == slots_needed()) return;
  const std::size_t nodes = visits_.size();
  for (std::size_t at = 0; const LongWait& wait : long_waits_) {
    DelayLine& line = lines_[at++];
    for (int step = 1; step <= wait.steps; ++step)
      line.pass(std::exchange(pending_.at(wait.outlet + (step * nodes)), 0));
  }
  pending_.resize(rows_ * nodes);
  pending_.resize(slots_needed());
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
  for (std::size_t at = 0; const LongWait& wait : long_waits_)
    pending_[wait.outlet] += lines_[at++].pass(std::exchange(pending_[wait.inlet], 0));
  stuck_ += std::exchange(pending_[chain_->stuck()], 0);
  return std::exchange(pending_[chain_->finish()], 0);
}

std::vector<double> Walk::position() const {
  std::vector<double> chances(visits_.size());
  for (std::size_t slot = 0; slot + 1 < pending_.size(); ++slot)
    chances[slot % chances.size()] += pending_[slot];
  for (std::size_t at = 0; const LongWait& wait : long_waits_) chances[wait.node] += lines_[at++].held();
  return chances;
}

double Walk::playing() const {
  double chance = std::reduce(pending_.begin(), pending_.end() - 1);
  for (const DelayLine& line : lines_) chance += line.held();
  return chance;
}

Lengths walk_lengths(const Chain& chain, std::span<const double> chances, Count count, Horizon horizon,
                     const Control& control, const std::string& stage_name) {
  const std::uint64_t steps_a_report = 1 + (2'000'000 / (chances.size() + 1));
  const std::string_view unit = count == Count::kRolls ? "rolls" : "turns";
  Walk walk(chain, chances, count, control);
  Lengths lengths;
  Stage stage(control, fmt::format("{} {}", stage_name, unit));
  if (stage.restore(walk, lengths.pmf, walk.lines())) walk.migrate();
  while (lengths.pmf.size() <= horizon.cap && walk.playing() >= horizon.tolerance) {
    lengths.pmf.push_back(walk.advance());
    if (lengths.pmf.size() % steps_a_report != 0) continue;
    const auto steps = static_cast<double>(lengths.pmf.size());
    require_memory(control, chain.bytes() + (kBytesAStep * steps), "a distribution this long");
    // The tail falls geometrically, which tells roughly when it will be small enough.
    const double expected =
        steps * std::log(horizon.tolerance) / std::log(std::min(walk.playing(), 1 - 1e-15));
    report(control, unit, steps, std::min(expected, static_cast<double>(horizon.cap)));
    stage.offer(walk, lengths.pmf, walk.lines());
  }
  stage.finish(walk, lengths.pmf, walk.lines());
  lengths.stuck = walk.stuck();
  lengths.playing = walk.playing();
  return lengths;
}

}  // namespace chutes
