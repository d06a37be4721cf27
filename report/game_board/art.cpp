#include "report/game_board/art.h"

#include <algorithm>
#include <array>
#include <span>

namespace chutes {
namespace {

std::string disc(Spot centre, double radius, std::string_view fill) {
  return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"/>)", centre.real(),
                     centre.imag(), radius, fill);
}

class SnakeBody {
 public:
  SnakeBody(const std::vector<Spot>& spine, double girth) : spine_(spine), girth_(girth) {}

  [[nodiscard]] std::size_t size() const { return spine_.size(); }
  /// Of length 1, towards the tail.
  [[nodiscard]] Spot along(std::size_t at) const {
    const Spot step = spine_[std::min(at + 1, size() - 1)] - spine_[at == 0 ? 0 : at - 1];
    return step / std::abs(step);
  }
  /// From the spine to one side. It tapers to the tail.
  [[nodiscard]] Spot flank(std::size_t at) const {
    constexpr double kHalfWidth = 11;
    const double taper = std::min(static_cast<double>(size()) * 0.6, 16.0);
    const double share = std::min(static_cast<double>(size() - 1 - at) / taper, 1.0);
    return along(at) * Spot(0, girth_ * (1.5 + ((kHalfWidth - 1.5) * std::sqrt(share))));
  }

  [[nodiscard]] std::string outline() const {
    std::string path;
    for (std::size_t at = 0; at < size(); ++at) path += (at == 0 ? "M" : "L") + point(spine_[at] + flank(at));
    for (std::size_t at = size(); at-- > 0;) path += "L" + point(spine_[at] - flank(at));
    return path + "Z";
  }

  /// Spots, bands, a zigzag or a stripe.
  [[nodiscard]] std::string markings(std::size_t kind) const {
    std::string path;
    for (std::size_t at = 3; at + 3 < size(); ++at) {
      const Spot side = flank(at) * 0.8;
      if (kind == 0 && at % 3 == 0) path += "M" + point(spine_[at]) + "h.1";
      if (kind == 1 && at % 3 == 0) path += "M" + point(spine_[at] + side) + "L" + point(spine_[at] - side);
      if (kind >= 2)
        path += (path.empty() ? "M" : "L") +
                point(spine_[at] + (kind == 3 ? 0 : side * (at % 2 == 0 ? 0.6 : -0.6)));
    }
    const double width = girth_ * std::array{9.0, 6.0, 2.8, 4.0}.at(kind);
    return fmt::format(
        R"(<path d="{}" fill="none" stroke="#fff" stroke-opacity=".8" stroke-width="{:.1f}" stroke-linecap="{}"/>)",
        path, width, kind == 1 ? "butt" : "round");
  }

  [[nodiscard]] std::string head(std::string_view colour) const {
    const Spot ahead = -along(0) * (0.25 + (0.75 * girth_));
    const auto at = [&](double forward, double aside) { return spine_[0] + (ahead * Spot(forward, aside)); };
    const double scale = std::abs(ahead);
    std::string art = fmt::format(
        R"(<path d="M{0}L{1}L{2}M{1}L{3}" fill="none" stroke="#d7191c" stroke-width="2.5" stroke-linecap="round"/>)",
        point(at(18, 0)), point(at(29, 0)), point(at(35, 5)), point(at(35, -5)));
    art += fmt::format(R"(<path d="M{}C{} {} {}C{} {} {}Z" fill="{}" stroke="{}" stroke-width="2"/>)",
                       point(at(-18, 0)), point(at(-18, 27)), point(at(22, 18)), point(at(22, 0)),
                       point(at(22, -18)), point(at(-18, -27)), point(at(-18, 0)), colour, kInk);
    for (const double aside : {-7.5, 7.5})
      art += disc(at(3, aside), 6 * scale, "#fff") + disc(at(4.5, aside), 3 * scale, kInk);
    return art;
  }

 private:
  std::span<const Spot> spine_;
  double girth_;
};

constexpr auto kSnakeColours =
    std::to_array<std::string_view>({"#1b8a3c", "#d62839", "#1f66d0", "#8e3bb8", "#e56b00", "#008c95",
                                     "#d6338f", "#5c6b00", "#3a3f9e", "#7a4a21", "#4a5560"});
constexpr auto kWoods = std::to_array<std::string_view>({"#e9b45f", "#fbe3ae", "#c98438"});
constexpr std::size_t kMarkings = 4;

/// High if they run side by side, or cross.
double nearness(const Track& one, const Track& other) {
  // On a long, thin board a snake may have thousands of points.
  const auto stride_of = [](const Track& track) {
    return std::max<std::size_t>(5, track.points.size() / 160);
  };
  double sum = 0;
  for (std::size_t at = 0; at < one.points.size(); at += stride_of(one)) {
    for (std::size_t across = 0; across < other.points.size(); across += stride_of(other))
      sum += 1 / (1 + (std::norm(one.points[at] - other.points[across]) / (kSquareSide * kSquareSide / 4)));
  }
  return sum;
}

/// Picks for each snake the look that its nearest neighbours have least.
class Wardrobe {
 public:
  struct Look {
    std::size_t colour;
    std::size_t markings;
  };

  Look dress(const Track& snake) {
    std::array<double, kSnakeColours.size()> of_colour{};
    std::array<double, kMarkings> of_markings{};
    for (const auto& [other, look] : dressed_) {
      const double near = nearness(snake, *other);
      of_colour[look.colour] += near;
      of_markings[look.markings] += near;
    }
    const auto rarest = [](const auto& uses) {
      return static_cast<std::size_t>(std::ranges::min_element(uses) - uses.begin());
    };
    return dressed_.emplace_back(&snake, Look{rarest(of_colour), rarest(of_markings)}).second;
  }

 private:
  std::vector<std::pair<const Track*, Look>> dressed_;
};

JumpArt snake_art(const Track& track, Wardrobe::Look look, double girth) {
  const SnakeBody body(track.points, girth);
  const std::string_view colour = kSnakeColours[look.colour];
  return {fmt::format(R"(<path d="{}" fill="{}" stroke="{}" stroke-width="2"/>{})", body.outline(), colour,
                      kInk, body.markings(look.markings)),
          body.head(colour), colour};
}

JumpArt ladder_art(const Track& track, std::string_view wood, double girth) {
  const Spot foot = track.points[0];
  const Spot rise = track.points[1] - foot;
  const Spot side = rise / std::abs(rise) * Spot(0, 13 * girth);
  const int rungs = std::max(static_cast<int>(std::abs(rise) / (26 * girth)), 2);
  std::string path;
  for (int rung = 0; rung < rungs; ++rung) {
    const Spot middle = foot + (rise * ((rung + 0.5) / rungs));
    path += fmt::format("M{}L{}", point(middle + side), point(middle - side));
  }
  for (const Spot rail : {foot + side, foot - side}) path += fmt::format("M{}l{}", point(rail), point(rise));
  constexpr std::string_view kDarkWood = "#5a3a12";
  const Spot ahead = side * Spot(0, -1);
  const std::string arrow =
      fmt::format(R"(<path d="M{}L{}L{}Z" fill="#fff"/>)", point(foot + (0.95 * ahead)),
                  point(foot - (0.7 * ahead) + (0.45 * side)), point(foot - (0.7 * ahead) - (0.45 * side)));
  return {
      fmt::format(
          R"(<g stroke-linecap="round"><path d="{0}" stroke="{1}" stroke-width="{2:.1f}"/><path d="{0}" stroke="{3}" stroke-width="{4:.1f}"/></g>)",
          path, kDarkWood, (4.5 * girth) + 3, wood, 4.5 * girth),
      disc(foot, 16 * girth, kDarkWood) + arrow, kDarkWood};
}

}  // namespace

std::vector<JumpArt> art_of(const std::vector<Track>& tracks, double girth) {
  Wardrobe wardrobe;
  std::vector<JumpArt> art;
  art.reserve(tracks.size());
  for (const Track& track : tracks) {
    const bool is_a_ladder = track.jump.from < track.jump.to;
    art.push_back(is_a_ladder ? ladder_art(track, kWoods[art.size() % kWoods.size()], girth)
                              : snake_art(track, wardrobe.dress(track), girth));
  }
  return art;
}

}  // namespace chutes
