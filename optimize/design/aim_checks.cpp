#include "optimize/design/aim_checks.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "fields/table.h"
#include "optimize/design/aims.h"

namespace chutes {
namespace {

/// The values that meet an aim.
struct Allowed {
  Allowed(const Aim& aim, double tolerance) {
    const double slack = aim.kind == AimKind::kTarget ? tolerance * aim.wanted : 0;
    if (aim.kind == AimKind::kTarget || aim.kind == AimKind::kAtLeast) low = aim.wanted - slack;
    if (aim.kind == AimKind::kTarget || aim.kind == AimKind::kAtMost) high = aim.wanted + slack;
  }

  double low = 0;
  double high = std::numeric_limits<double>::infinity();
};

std::string as_typed(const Aim& aim) {
  return fmt::format("--{} {}={}", flag_of(aim), aim.field, aim.wanted);
}

/// Empty if some board may meet it.
std::string_view why_out_of_reach(const Allowed& allowed, const Figure& figure) {
  const bool is_a_length = figure.trend >= Trend::kClose || figure.is_whole;
  if (is_a_length && allowed.high < 1) return "every game takes at least one roll";
  if (figure.is_whole && std::ceil(allowed.low) > allowed.high) return "that figure is a whole number";
  if (figure.is_a_chance && allowed.low > 1) return "a chance is at most 1, so 5% is written 0.05";
  const bool needs_a_trap = (figure.path == "finish_probability" && allowed.high < 1) ||
                            (figure.path == "race.no_winner" && allowed.low > 0);
  return needs_a_trap ? "on a board that is designed, every piece is certain to finish" : "";
}

/// Whether that is so on every board.
bool is_never_above(const std::string& one, const std::string& other) {
  if (one == other) return true;
  if (one == "min_rolls") return other.starts_with("rolls.m") || other.starts_with("rolls.quantiles");
  const std::size_t end = one.find(kQuantiles);
  if (end == std::string::npos || !other.starts_with(one.substr(0, end + kQuantiles.size()))) return false;
  const auto place_of = [](const std::string& path) {
    return std::ranges::find(kQuantileFields, path.substr(path.rfind('.') + 1), &Field::name);
  };
  return place_of(one) < place_of(other);
}

}  // namespace

void check_reach(const Aim& aim, const Figure& figure, double tolerance) {
  const std::string_view reason = why_out_of_reach(Allowed(aim, tolerance), figure);
  if (!reason.empty())
    throw Error(fmt::format("no board can meet {}: {}", as_typed(aim), reason), {flag_of(aim)});
}

void check_length(const std::vector<Aim>& aims, double tolerance, const Game& first) {
  // A shortest game comes to each square once at most, or under a rule for sixes once for each six in a row.
  const int most = (first.board().squares() + 1) * (first.rules().sixes == Sixes::kNone ? 1 : 3);
  for (const Aim& aim : aims) {
    if (aim.field == "min_rolls" && Allowed(aim, tolerance).low > most)
      throw Error(fmt::format("no board can meet {}: this one has too few squares", as_typed(aim)),
                  {flag_of(aim)});
  }
}

void check_consistency(const std::vector<Aim>& aims, double tolerance) {
  if (std::ranges::count_if(aims, is_open_ended) > 1)
    throw Error("a design can minimise or maximise only one figure", {"minimize", "maximize"});
  std::map<std::string, double> least_wins;
  double all_wins = 0;
  for (const Aim& aim : aims) {
    if (!aim.field.starts_with("race.win.")) continue;
    const double more = std::max(Allowed(aim, tolerance).low - least_wins[aim.field], 0.0);
    least_wins[aim.field] += more;
    all_wins += more;
  }
  if (all_wins > 1)
    throw Error("the aims on the seats' wins contradict each other, as they sum to more than 1",
                {"target", "at-least"});
  for (const Aim& lesser : aims) {
    for (const Aim& greater : aims) {
      if (Allowed(lesser, tolerance).low > Allowed(greater, tolerance).high &&
          is_never_above(lesser.field, greater.field))
        throw Error(as_typed(lesser) + " contradicts " + as_typed(greater),
                    {flag_of(lesser), flag_of(greater)});
    }
  }
}

}  // namespace chutes
