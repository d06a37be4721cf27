// Points of a picture, with y running down.
#pragma once

#include <fmt/format.h>

#include <complex>
#include <numbers>
#include <string>

namespace chutes {

using Spot = std::complex<double>;

/// For an SVG path.
inline std::string point(Spot place) { return fmt::format("{:.1f} {:.1f}", place.real(), place.imag()); }

/// The path of a star with five tips.
inline std::string star(Spot centre, double radius) {
  constexpr int kCorners = 10;
  std::string path;
  for (int at = 0; at < kCorners; ++at) {
    const Spot tip =
        std::polar(at % 2 == 0 ? radius : 0.45 * radius, 2 * std::numbers::pi * at / kCorners) * Spot(0, -1);
    path += (at == 0 ? "M" : "L") + point(centre + tip);
  }
  return path + "Z";
}

}  // namespace chutes
