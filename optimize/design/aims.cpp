#include "optimize/design/aims.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "optimize/design/aim_checks.h"

namespace chutes {
namespace {

/// That of a figure that a board lacks, such as a quantile past the cap.
constexpr double kMissOfUndefined = 1000;
constexpr double kErrorsToSpare = 2;

double distance(double got, double wanted) {
  if (!std::isfinite(got)) return kMissOfUndefined;
  const double apart = got > 0 && wanted > 0 ? std::log(got / wanted) : got - wanted;
  return std::max(std::abs(apart), std::numeric_limits<double>::min());
}

/// A longer game is fairer and has more captures. Were all misses alike, the nearest board would buy those
/// with any length.
double weight_of(const Figure& figure) { return figure.trend >= Trend::kClose ? 1 : 0.2; }

double log_to_lower(const Aim& aim, double value) {
  const double log = std::log(std::clamp(value, 1e-300, 1e308));
  return aim.kind == AimKind::kMinimize ? log : -log;
}

Demand demand_of(const Aim& aim, const Players& players) try {
  Demand demand{aim, Figure(aim.field, players), players.count};
  if (!is_open_ended(aim) && !(std::isfinite(aim.wanted) && aim.wanted >= 0))
    throw Error(aim.field + " needs a value that is not negative");
  return demand;
} catch (const Error& error) {
  throw Error(fmt::format("--{}: {}", flag_of(aim), error.what()), {flag_of(aim)});
}

}  // namespace

std::vector<Players> tables_of(const DesignOptions& options) {
  std::vector tables(std::max<std::size_t>(options.for_players.size(), 1), options.solve.players);
  for (std::size_t at = 0; at < options.for_players.size(); ++at) tables[at].count = options.for_players[at];
  return tables;
}

Aims::Aims(const DesignOptions& options) : tolerance_(options.tolerance) {
  if (options.aims.empty()) {
    throw Error(
        "design needs something to aim at, such as --target rolls.mean=30, or --at-most, --at-least, "
        "--minimize or --maximize");
  }
  if (!(tolerance_ >= 0 && tolerance_ < 1))
    throw Error("the tolerance must be from 0 to below 1", {"tolerance"});
  for (const Aim& aim : options.aims) {
    for (const Players& players : tables_of(options))
      needs_ |= demands_.emplace_back(demand_of(aim, players)).figure.needs;
    // Whoever sets a budget asks for the nearest board that it can buy.
    if (options.budget == kUsualDesignBudget) check_reach(aim, demands_.back().figure, tolerance_);
  }
  check_consistency(options.aims, tolerance_);
}

double Aims::miss_of(const Demand& demand, const Reading& reading, double errors) const {
  const auto& [aim, figure, players] = demand;
  if (is_open_ended(aim)) return std::isfinite(reading.got) ? 0 : kMissOfUndefined;
  const double slack = errors * reading.se;
  if (aim.kind == AimKind::kTarget && !figure.is_whole) {
    // Games cannot place a figure more finely than their error.
    const double reach = std::max(tolerance_ * aim.wanted, kErrorsToSpare * reading.se);
    const bool is_met = std::abs(reading.got - aim.wanted) <= std::max(reach + slack, reach / 3);
    return is_met ? 0 : distance(reading.smooth, aim.wanted);
  }
  const double reach = aim.kind == AimKind::kTarget ? tolerance_ * aim.wanted : 0;
  const auto shifted = [&](double by) {
    return figure.is_whole && by != 0 ? std::round(reading.smooth + by) : reading.got + by;
  };
  if (aim.kind != AimKind::kAtLeast && !(shifted(-slack) <= aim.wanted + reach))
    return distance(reading.smooth - slack, aim.wanted);
  if (aim.kind != AimKind::kAtMost && !(shifted(slack) >= aim.wanted - reach))
    return distance(reading.smooth + slack, aim.wanted);
  return 0;
}

void Aims::read(const Evidence& evidence, int players, std::vector<Reading>& readings) const {
  readings.resize(demands_.size());
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    if (demands_[at].players == players) readings[at] = demands_[at].figure.read(evidence);
  }
}

std::vector<AimOutcome> Aims::outcomes(const std::vector<Reading>& readings) const {
  std::vector<AimOutcome> all(demands_.size());
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    const Reading& reading = readings[at];
    all[at] = {demands_[at].aim, reading.got, miss_of(demands_[at], reading, 0) == 0, demands_[at].players,
               reading.se > 0 ? reading.se : kUndefined};
  }
  return all;
}

Rating Aims::rate(const std::vector<Reading>& readings) const {
  Rating rating;
  bool has_an_objective = false;
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    const Aim& aim = demands_[at].aim;
    const double miss = miss_of(demands_[at], readings[at], -kErrorsToSpare);
    rating.miss += weight_of(demands_[at].figure) * miss;
    if (miss > 0 || !is_open_ended(aim)) continue;
    // The number of players that fares worst decides.
    const double smooth = log_to_lower(aim, readings[at].smooth);
    if (std::exchange(has_an_objective, true) && smooth <= rating.smooth_objective) continue;
    rating.objective = log_to_lower(aim, readings[at].got);
    rating.smooth_objective = smooth;
  }
  return rating;
}

bool Aims::all_are_within(const std::vector<Reading>& readings, double errors) const {
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    if (miss_of(demands_[at], readings[at], errors) > 0) return false;
  }
  return true;
}

bool Aims::may_be_met(const std::vector<Reading>& readings) const {
  return all_are_within(readings, kErrorsToSpare);
}

bool Aims::is_narrowly_met(const std::vector<Reading>& readings) const {
  constexpr double kErrorsBeyondDoubt = 5;
  bool has_a_narrow_target = false;
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    const Aim& aim = demands_[at].aim;
    has_a_narrow_target |=
        aim.kind == AimKind::kTarget && kErrorsBeyondDoubt * readings[at].se > tolerance_ * aim.wanted;
  }
  return all_are_within(readings, -kErrorsToSpare) &&
         (has_a_narrow_target || !all_are_within(readings, -kErrorsBeyondDoubt));
}

std::vector<Reading> Aims::scaled(std::vector<Reading> readings, const std::vector<double>& scales) const {
  for (std::size_t at = 0; at < readings.size(); ++at) {
    const double smooth = readings[at].smooth * scales[at];
    readings[at] = {demands_[at].figure.is_whole ? std::round(smooth) : smooth, smooth};
  }
  return readings;
}

std::optional<double> Aims::pull(const std::vector<Reading>& readings) const {
  constexpr double kStride = 1.25;
  std::optional<double> factor;
  std::tuple<bool, Trend, double> firmest{};
  for (std::size_t at = 0; at < demands_.size(); ++at) {
    const Aim& aim = demands_[at].aim;
    const Trend trend = demands_[at].figure.trend;
    const double miss = miss_of(demands_[at], readings[at], -kErrorsToSpare);
    const bool is_a_slack_limit = aim.kind != AimKind::kTarget && !is_open_ended(aim) && miss == 0;
    const std::tuple firmness(!is_open_ended(aim), trend, miss);
    if (trend == Trend::kNone || is_a_slack_limit || !(readings[at].smooth > 0) || firmness <= firmest)
      continue;
    firmest = firmness;
    const double stride = aim.kind == AimKind::kMaximize ? kStride : 1 / kStride;
    factor = is_open_ended(aim) ? stride : aim.wanted / readings[at].smooth;
  }
  return factor;
}

}  // namespace chutes
