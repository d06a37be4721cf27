#include "optimize/design/aims.h"

#include <fmt/format.h>

#include <cmath>

namespace chutes {
namespace {

/// That of a figure that a board lacks, such as a quantile past the cap.
constexpr double kMissOfUndefined = 1000;

std::string flag_of(const Aim& aim) { return std::string(kAimFlags.at(static_cast<std::size_t>(aim.kind))); }

double distance(double got, double wanted) {
  if (!std::isfinite(got)) return kMissOfUndefined;
  const double apart = got > 0 && wanted > 0 ? std::log(got / wanted) : got - wanted;
  return std::max(std::abs(apart), std::numeric_limits<double>::min());
}

double log_to_lower(const Aim& aim, double value) {
  const double log = std::log(std::clamp(value, 1e-300, 1e308));
  return aim.kind == AimKind::kMinimize ? log : -log;
}

}  // namespace

Aims::Aims(const DesignOptions& options) : aims_(options.aims), tolerance_(options.tolerance) {
  if (aims_.empty()) {
    throw Error(
        "design needs something to aim at, such as --target rolls.mean=30, or --at-most, --at-least, "
        "--minimize or --maximize");
  }
  if (!(tolerance_ >= 0 && tolerance_ < 1))
    throw Error("the tolerance must be from 0 to below 1", {"tolerance"});
  for (const Aim& aim : aims_) {
    try {
      figures_.emplace_back(aim.field, options.solve.players);
      if (!is_open_ended(aim) && !(std::isfinite(aim.wanted) && aim.wanted >= 0))
        throw Error(aim.field + " needs a value that is not negative");
    } catch (const Error& error) {
      throw Error(fmt::format("--{}: {}", flag_of(aim), error.what()), {flag_of(aim)});
    }
    needs_ |= figures_.back().needs;
  }
  check_consistency();
}

void Aims::check_consistency() const {
  if (std::ranges::count_if(aims_, is_open_ended) > 1)
    throw Error("a design can minimise or maximise only one figure", {"minimize", "maximize"});
  const auto slack = [&](const Aim& aim) {
    return aim.kind == AimKind::kTarget ? tolerance_ * aim.wanted : 0;
  };
  for (const Aim& floor : aims_) {
    if (floor.kind != AimKind::kTarget && floor.kind != AimKind::kAtLeast) continue;
    for (const Aim& cap : aims_) {
      const bool is_a_cap = cap.kind == AimKind::kTarget || cap.kind == AimKind::kAtMost;
      if (!is_a_cap || cap.field != floor.field || floor.wanted - slack(floor) <= cap.wanted + slack(cap))
        continue;
      throw Error(fmt::format("--{1} {0}={2} contradicts --{3} {0}={4}", cap.field, flag_of(floor),
                              floor.wanted, flag_of(cap), cap.wanted),
                  {flag_of(floor), flag_of(cap)});
    }
  }
}

bool Aims::is_met(const Aim& aim, double got) const {
  switch (aim.kind) {
    case AimKind::kTarget: return std::abs(got - aim.wanted) <= tolerance_ * aim.wanted;
    case AimKind::kAtMost: return got <= aim.wanted;
    case AimKind::kAtLeast: return got >= aim.wanted;
    default: return std::isfinite(got);
  }
}

std::vector<Reading> Aims::read(const Game& game, const Solution& solution, bool roughly) const {
  std::vector<Reading> readings(figures_.size());
  std::ranges::transform(figures_, readings.begin(), [&](const Figure& figure) {
    return roughly ? figure.read_roughly(game, solution) : figure.read(game, solution);
  });
  return readings;
}

std::vector<AimOutcome> Aims::outcomes(const std::vector<Reading>& readings) const {
  std::vector<AimOutcome> all(aims_.size());
  for (std::size_t at = 0; at < aims_.size(); ++at)
    all[at] = {aims_[at], readings[at].got, is_met(aims_[at], readings[at].got)};
  return all;
}

Rating Aims::rate(const std::vector<Reading>& readings) const {
  Rating rating;
  for (std::size_t at = 0; at < aims_.size(); ++at) {
    const Aim& aim = aims_[at];
    const auto [got, smooth] = readings[at];
    if (!is_met(aim, got)) {
      rating.miss += distance(smooth, aim.wanted);
    } else if (is_open_ended(aim)) {
      rating.objective = log_to_lower(aim, got);
      rating.smooth_objective = log_to_lower(aim, smooth);
    }
  }
  return rating;
}

std::vector<Reading> Aims::scaled(std::vector<Reading> readings, const std::vector<double>& scales) const {
  for (std::size_t at = 0; at < readings.size(); ++at) {
    const double smooth = readings[at].smooth * scales[at];
    readings[at] = {figures_[at].is_whole ? std::round(smooth) : smooth, smooth};
  }
  return readings;
}

std::optional<double> Aims::pull(const std::vector<Reading>& readings) const {
  constexpr double kStride = 1.25;
  std::optional<double> factor;
  std::pair<bool, Trend> firmest{};
  for (std::size_t at = 0; at < aims_.size(); ++at) {
    const Aim& aim = aims_[at];
    const bool is_a_slack_limit =
        aim.kind != AimKind::kTarget && !is_open_ended(aim) && is_met(aim, readings[at].got);
    const std::pair firmness(!is_open_ended(aim), figures_[at].trend);
    if (firmness.second == Trend::kNone || is_a_slack_limit || !(readings[at].smooth > 0) ||
        firmness <= firmest)
      continue;
    firmest = firmness;
    const double stride = aim.kind == AimKind::kMaximize ? kStride : 1 / kStride;
    factor = is_open_ended(aim) ? stride : aim.wanted / readings[at].smooth;
  }
  return factor;
}

}  // namespace chutes
