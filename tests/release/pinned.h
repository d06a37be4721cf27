// Whether output still holds all that a pin does.
#pragma once

#include "cli/program.h"

namespace chutes::testing {

/// Fields that must still be there, but whose values may change: those that tell how the work was done, and
/// those drawn from a stream that no longer stands. Those are the cohort's, and the fast engine's in a race
/// or with sixes.
inline bool is_free(const std::string& pin, const std::string& path) {
  const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
  if (has("version") || has("regions") || has("bound") || has("proof-budget")) return true;
  if (pin == "duel" && (has("weights") || path.ends_with(".0.low") || path.ends_with(".0.high"))) return true;
  const bool is_drawn = has("rolls.") || has("turns.") || has("race.") || has("mean_if_finished_sum");
  if (pin == "cohort" || pin == "fast-race" || pin == "precision" || (pin == "seed" && has("runs.1")))
    return is_drawn;
  const bool checks_a_race =
      pin == "compare" || pin == "optimize" || (pin == "results" && has("runs.3.boards.1"));
  return checks_a_race && ((has("sampled.") && is_drawn) || has("p_value") || has("tests."));
}

inline bool is_same_value(const Json& pinned, const Json& now) {
  if (!pinned.is_number_float() || !now.is_number()) return pinned == now;
  return std::abs(pinned.get<double>() - now.get<double>()) <= 1e-9 * std::abs(pinned.get<double>()) + 1e-13;
}

/// Adds the path of each pinned field that is lost or changed. Objects may have gained members.
inline void find_breaks(const std::string& pin, const std::string& path, const Json& pinned, const Json& now,
                        std::vector<std::string>& breaks) {
  if (pinned.is_object()) {
    for (const auto& [key, value] : pinned.items()) {
      const std::string inner = fmt::format("{}.{}", path, key);
      if (now.contains(key)) {
        find_breaks(pin, inner, value, now[key], breaks);
      } else {
        breaks.push_back(inner);
      }
    }
  } else if (pinned.is_array() && now.is_array() && pinned.size() == now.size()) {
    for (std::size_t at = 0; at < pinned.size(); ++at) {
      find_breaks(pin, fmt::format("{}.{}", path, at), pinned[at], now[at], breaks);
    }
  } else if (!is_free(pin, path) && !is_same_value(pinned, now)) {
    breaks.push_back(path);
  }
}

inline std::string breaks_of(const std::string& pin, const Json& pinned, const Json& now) {
  std::vector<std::string> breaks;
  find_breaks(pin, "", pinned, now, breaks);
  return breaks.empty() ? "" : Json(breaks).dump();
}

}  // namespace chutes::testing
