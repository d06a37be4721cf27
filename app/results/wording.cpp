#include "app/results/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace chutes {

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string figure(double value, int digits) {
  if (std::isnan(value)) return "-";
  if (std::isinf(value)) return "past 1e308";
  std::string text = fmt::format("{:.{}g}", value, digits);
  if (value < 1000 || value >= 1e15) return text;
  if (text.find('e') != std::string::npos) return grouped(std::llround(value));
  const std::size_t point = std::min(text.find('.'), text.size());
  return grouped(std::stoull(text.substr(0, point))) + text.substr(point);
}

std::string amount(double value, std::string_view noun) {
  const std::string number = figure(value);
  return fmt::format("{} {}{}", number, noun, number == "1" ? "" : "s");
}

std::string percent(double share, int digits) { return figure(100 * share, digits) + "%"; }

std::string mean_rolls(const Digest& digest) {
  if (!std::isinf(digest.exact_mean)) return figure(digest.mean());
  const double exponent = std::floor(digest.log10_mean);
  return fmt::format("{:.3f}e+{:.0f}", std::pow(10, digest.log10_mean - exponent), exponent);
}

std::string weights_text(const std::vector<double>& weights) {
  constexpr std::size_t kMostShown = 20;
  std::vector<std::string> parts;
  for (std::size_t face = 0; face < std::min(weights.size(), kMostShown); ++face) {
    parts.push_back(fmt::format("{:.4g}", weights[face]));
  }
  return fmt::format("{}{}", fmt::join(parts, ", "), weights.size() > kMostShown ? ", ..." : "");
}

std::string wanted_text(const Aim& aim) {
  if (aim.kind == AimKind::kMinimize) return "the least";
  if (aim.kind == AimKind::kMaximize) return "the most";
  constexpr std::array<std::string_view, 3> kLeads{"", "at most ", "at least "};
  return std::string(kLeads.at(static_cast<std::size_t>(aim.kind))) + figure(aim.wanted, 15);
}

std::string got_text(const AimOutcome& outcome) {
  const double share = std::abs((outcome.got / outcome.aim.wanted) - 1);
  return figure(outcome.got,
                share > 0 && share < 1e-4 ? std::min(15, 2 - static_cast<int>(std::log10(share)) + 1) : 6);
}

std::string miss_text(const AimOutcome& outcome) {
  const double apart = outcome.got - outcome.aim.wanted;
  if (!std::isfinite(apart)) return "undefined";
  const std::string share =
      outcome.aim.wanted > 0 ? fmt::format(" ({})", percent(std::abs(apart) / outcome.aim.wanted)) : "";
  return fmt::format("{} too {}{}", figure(std::abs(apart), 3), apart > 0 ? "high" : "low", share);
}

std::string misses_of(const Design& design) {
  std::vector<std::string> misses;
  if (design.exact.status == Status::kCertain) {
    for (const AimOutcome& outcome : design.targets) {
      if (outcome.met) continue;
      const std::string got = std::isfinite(outcome.got) ? got_text(outcome) + ", which is " : "";
      misses.push_back(fmt::format("{} should be {} and is {}{}", outcome.aim.field, wanted_text(outcome.aim),
                                   got, miss_text(outcome)));
    }
  }
  if (misses.empty() && !design.met) return "a piece is not certain to finish";
  return fmt::format("{}", fmt::join(misses, "; "));
}

}  // namespace chutes
