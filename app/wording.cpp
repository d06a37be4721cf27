#include "app/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace chutes {

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string figure(double value, int digits) {
  if (std::isnan(value)) return "-";
  if (std::isinf(value)) return "past 1e308";
  std::string text = fmt::format("{:.{}g}", value, digits);
  if (value < 10 || value >= 1e15) return text;
  if (text.find('e') != std::string::npos) return grouped(std::llround(value));
  const std::size_t point = std::min(text.find('.'), text.size());
  return grouped(std::stoull(text.substr(0, point))) + text.substr(point);
}

std::string amount(double value, std::string_view noun) {
  const std::string number = figure(value);
  return fmt::format("{} {}{}", number, noun, number == "1" ? "" : "s");
}

std::string percent(double share, int digits) { return figure(100 * share, digits) + "%"; }

std::string with_error(double value, double se) {
  if (!(se > 0) || !std::isfinite(value) || !std::isfinite(se)) return figure(value);
  const int decimals = std::max(1 - static_cast<int>(std::floor(std::log10(se))), 0);
  if (decimals == 0) return figure(std::round(value), 15) + " ± " + figure(std::round(se), 15);
  return fmt::format("{0:.{2}f} ± {1:.{2}f}", value, se, decimals);
}

std::string share_with_error(double share, double se) {
  std::string text = with_error(100 * share, 100 * se) + "%";
  if (const std::size_t sign = text.find(" ±"); sign != std::string::npos) text.insert(sign, "%");
  return text;
}

std::string weights_text(const std::vector<double>& weights) {
  constexpr std::size_t kMostShown = 20;
  std::vector<std::string> parts;
  for (std::size_t face = 0; face < std::min(weights.size(), kMostShown); ++face) {
    parts.push_back(fmt::format("{:.4g}", weights[face]));
  }
  return fmt::format("{}{}", fmt::join(parts, ", "), weights.size() > kMostShown ? ", ..." : "");
}

std::string chance_text(double chance) { return is_a_trace(chance) ? "trace" : figure(chance, 4); }

std::string die_text(const std::vector<double>& chances) {
  std::vector<std::string> parts(chances.size());
  std::ranges::transform(chances, parts.begin(), chance_text);
  return fmt::format("{}", fmt::join(parts, ", "));
}

double error_of_a_share(double share, std::uint64_t games) {
  return std::sqrt(share * (1 - share) / static_cast<double>(games));
}

}  // namespace chutes
