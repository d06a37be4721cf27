#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/wording.h"
#include "game/board_grid.h"
#include "report/formats/spot.h"
#include "report/formats/svg.h"

namespace chutes {
namespace {

constexpr double kCell = 40;
constexpr std::string_view kStuckColour = "#8c8c8c";
constexpr std::string_view kLadderColour = "#1a1a1a";
constexpr std::string_view kSnakeColour = "#d55e00";

/// From near white to a mid blue, so that it reads as lightness alone and black text shows on all of it.
std::string shade(double share) {
  const auto channel = [&](double light, double dark) { return std::lround(std::lerp(light, dark, share)); };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(250, 74), channel(252, 156), channel(255, 214));
}

Spot corner(const BoardGrid& grid, Square square) {
  return {kCell * grid.column(square), kCell * (grid.rows() - 1 - grid.row(square))};
}

/// Square 0 lies just off the bottom left corner.
Spot anchor(const BoardGrid& grid, Square square) {
  return square == 0 ? Spot(2, (kCell * grid.rows()) - 2)
                     : corner(grid, square) + Spot(kCell * 0.55, kCell * 0.62);
}

/// Shapes and signs tell the marks apart, and colour only helps.
std::string goal_mark(Spot centre) {
  return fmt::format(R"(<path d="{}" fill="#f0e442" stroke="#1a1a1a"/>)", star(centre, 9));
}

std::string special_mark(Spot centre, const SpecialSquare& special) {
  const bool misses = special.kind == Special::kMiss;
  return fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="22" height="14" rx="{}" fill="{}" stroke="#1a1a1a"/>)"
      R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle" font-size="11">{}</text>)",
      centre.real() - 11, centre.imag() - 7, misses ? 0 : 7, misses ? "#f6c9e2" : "#b5ecd9", centre.real(),
      centre.imag() + 4, misses ? fmt::format("−{}", special.missed_turns) : "+1");
}

std::string ladder(Spot foot, Spot top) {
  const Spot side = (top - foot) / std::abs(top - foot) * Spot(0, 4);
  std::string path = fmt::format("M{}L{}M{}L{}", point(foot + side), point(top + side), point(foot - side),
                                 point(top - side));
  const int rungs = std::clamp(static_cast<int>(std::abs(top - foot) / 11), 2, 40);
  for (int rung = 0; rung < rungs; ++rung) {
    const Spot middle = foot + ((top - foot) * ((rung + 0.5) / rungs));
    path += fmt::format("M{}L{}", point(middle + side), point(middle - side));
  }
  return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="1.5" opacity=".8"/>)", path, kLadderColour);
}

std::string snake(Spot head, Spot tail) {
  const int bends = std::clamp(static_cast<int>(std::abs(tail - head) / 36), 2, 20);
  const Spot bend = (tail - head) / static_cast<double>(bends);
  std::string path =
      fmt::format("M{}Q{} {}", point(head), point(head + (bend * Spot(0.5, 0.35))), point(head + bend));
  for (int done = 2; done <= bends; ++done) path += "T" + point(head + (bend * static_cast<double>(done)));
  return fmt::format(R"(<path d="{0}" fill="none" stroke="{1}" stroke-width="3.5" stroke-linecap="round"/>)"
                     R"(<circle cx="{2:.1f}" cy="{3:.1f}" r="6" fill="{1}"/>)",
                     path, kSnakeColour, head.real(), head.imag());
}

std::string route_mark(Spot corner, double side) {
  return fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="5" fill="none" stroke="#007a5a" stroke-width="3"/>)",
      corner.real() + 1.5, corner.imag() + 1.5, side - 3, side - 3);
}

std::string advice_mark(Spot centre, const std::string& advice) {
  return fmt::format(
      R"(<g><title>{2}</title><path d="M{0:.1f} {1:.1f}m0 -7l7 7l-7 7l-7 -7z" fill="#5b2a86" stroke="#fff"/></g>)",
      centre.real(), centre.imag(), escaped(advice));
}

std::vector<Drawing::Key> legend(const BoardDrawing& drawing, double longest, bool has_stuck) {
  const std::span<const SpecialSquare> specials = drawing.board.specials();
  std::string ramp;
  for (int step = 0; step < 6; ++step)
    ramp += fmt::format(R"(<rect x="{}" width="6" height="18" fill="{}"/>)", 6 * step, shade(step / 5.0));
  std::vector<Drawing::Key> keys{{ramp, "Rolls left, from 0 to " + figure(longest, 3)}};
  const auto add = [&](const std::string& sample, const char* name) { keys.push_back({sample, name}); };
  const auto misses = [](const SpecialSquare& special) { return special.kind == Special::kMiss; };
  add(ladder({0, 9}, {36, 9}), "Ladder");
  add(snake({6, 9}, {34, 9}), "Chute, from its head");
  add(goal_mark({18, 10}), "Goal");
  if (std::ranges::any_of(specials, misses)) add(special_mark({18, 9}, {.missed_turns = 1}), "Turns missed");
  if (!std::ranges::all_of(specials, misses))
    add(special_mark({18, 9}, {.kind = Special::kAgain}), "Roll again");
  if (!drawing.route.empty()) add(route_mark({9, 0}, 18), "On the likeliest route");
  if (!drawing.advice.empty()) add(advice_mark({18, 9}, ""), "Best play is not the obvious move");
  if (has_stuck) add(fmt::format(R"(<rect x="9" width="18" height="18" fill="{}"/>)", kStuckColour), "Stuck");
  return keys;
}

}  // namespace

std::string shade_of(double rolls_left, double longest) {
  if (std::isnan(rolls_left)) return std::string(kStuckColour);
  return shade(rolls_left < longest ? rolls_left / longest : std::min(rolls_left, 1.0));
}

Drawing draw(const BoardDrawing& drawing) {
  constexpr int kMostColumnsNumbered = 20;
  constexpr std::size_t kMostJumpsDrawn = 300;
  const Board& board = drawing.board;
  const BoardGrid grid(board);
  double longest = 0;
  for (Square square = 1; square <= board.squares(); ++square)
    longest = std::max(longest, drawing.rolls_left[square]);
  bool has_stuck = false;
  std::string squares;
  std::string numbers;
  for (Square square = 1; square <= board.squares(); ++square) {
    const double left = drawing.rolls_left[square];
    const Spot at = corner(grid, square);
    has_stuck |= std::isnan(left);
    squares += fmt::format(
        R"(<rect x="{}" y="{}" width="39" height="39" fill="{}"><title>{}: {}</title></rect>)", at.real(),
        at.imag(), shade_of(left, longest), square, std::isnan(left) ? "stuck" : figure(left, 4));
    if (grid.columns() > kMostColumnsNumbered) continue;
    numbers += fmt::format(R"(<text x="{}" y="{}">{}</text>)", at.real() + 2, at.imag() + 12, square);
  }
  for (const Square square : drawing.route) {
    if (square > 0) squares += route_mark(corner(grid, square), kCell - 1);
  }
  std::string jumps;
  for (const auto [from, to] : board.jumps().first(std::min(board.jumps().size(), kMostJumpsDrawn))) {
    jumps += (from < to ? ladder : snake)(anchor(grid, from), anchor(grid, to));
  }
  for (const SpecialSquare& special : board.specials())
    jumps += special_mark(corner(grid, special.square) + Spot(26, 30), special);
  for (const auto& [square, advice] : drawing.advice)
    jumps +=
        advice_mark(square == 0 ? anchor(grid, 0) + Spot(6, -6) : corner(grid, square) + Spot(31, 8), advice);
  jumps += goal_mark(corner(grid, drawing.goal) + Spot(29, 28));
  return {
      kCell * grid.columns(),
      kCell * grid.rows(),
      11,
      fmt::format(
          R"(<g>{}{}</g><g paint-order="stroke" stroke="#fff" stroke-opacity=".6" stroke-width="2.5">{}</g>)",
          squares, jumps, numbers),
      "The board",
      fmt::format("The board, shaded by the mean rolls left to a piece that stands on each square and goes "
                  "on to finish, with {}.{}",
                  drawing.die,
                  board.jumps().size() > kMostJumpsDrawn ? " Only its lowest 300 jumps are drawn." : ""),
      legend(drawing, longest, has_stuck)};
}

}  // namespace chutes
