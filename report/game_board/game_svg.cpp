// A board to print and play on.
#include <algorithm>
#include <array>
#include <set>

#include "report/formats/svg.h"
#include "report/game_board/art.h"

namespace chutes {
namespace {

/// With a white edge, so that it shows over a snake. It is drawn twice, as not every reader knows
/// `paint-order`.
std::string lettering(Spot at, double size, std::string_view anchor, std::string_view text,
                      std::string_view colour = kInk) {
  const std::string place = fmt::format(R"(x="{:.0f}" y="{:.0f}" font-size="{:.0f}" text-anchor="{}")",
                                        at.real(), at.imag(), size, anchor);
  return fmt::format(
      R"(<text {0} fill="#fff" stroke="#fff" stroke-width="{1:.1f}" aria-hidden="true">{2}</text><text {0} fill="{3}">{2}</text>)",
      place, size / 4, text, colour);
}

std::string panel(Spot corner, Spot size, double rounding, std::string_view fill, double edge) {
  return fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}" stroke-width="{}"/>)",
      corner.real(), corner.imag(), size.real(), size.imag(), rounding, fill, kInk, edge);
}

constexpr double kWidthOfADigit = 0.7;

/// For words that lie over a jump.
std::string tag(Spot corner, Spot size, std::string_view edge) {
  return fmt::format(
      R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="8" fill="#fff" fill-opacity=".88" stroke="{}" stroke-width="1.5"/>)",
      corner.real(), corner.imag(), size.real(), size.imag(), edge);
}

/// Says where a jump leads, for where the lines are hard to follow.
std::string sign_of(const Track& track, std::string_view colour) {
  const auto [from, to] = track.jump;
  const double digits = static_cast<double>(std::to_string(to).size());
  const double size = std::min(16.0, (kSignSize.real() - 4) / (0.78 + (kWidthOfADigit * digits)));
  return tag(track.sign - (kSignSize / 2.0), kSignSize, colour) +
         fmt::format(
             R"(<text x="{:.0f}" y="{:.0f}" font-size="{:.0f}" text-anchor="middle" fill="{}">{}{}</text>)",
             track.sign.real(), track.sign.imag() + (0.36 * size), size, colour, from < to ? "▲" : "▼", to);
}

std::string glow_of(const Track& track) {
  std::string path;
  for (const Spot spot : track.points) path += (path.empty() ? "M" : "L") + point(spot);
  return fmt::format(
      R"(<path d="{}" fill="none" stroke="#ffe000" stroke-width="62" stroke-linecap="round"/>)", path);
}

class GamePicture {
 public:
  explicit GamePicture(const GameBoard& game) : game_(&game), grid_(game.board) {}

  [[nodiscard]] double width() const { return (kSquareSide * grid_.columns()) + (2 * kBoardMargin); }
  [[nodiscard]] double height() const {
    return (kSquareSide * grid_.rows()) + (has_a_pad() ? 78 : 0) + (2 * kBoardMargin);
  }

  [[nodiscard]] std::string svg() const {
    const Layout layout = lay_out(game_->board);
    std::string squares;
    std::string numbers;
    for (Square square = 1; square <= game_->board.squares(); ++square) {
      const Spot corner = top_left_of(grid_, square);
      squares += panel(corner, {kSquareSide, kSquareSide}, 0, fill_of(square), 1.5);
      const std::string number = std::to_string(square);
      const double size = square < 1000 ? 28 : 24;
      if (layout.covers_number[square])
        numbers += tag(corner + Spot(1.5, 1.5),
                       {(kWidthOfADigit * size * static_cast<double>(number.size())) + 6, 30}, "none");
      numbers += lettering(corner + Spot(4, 27), size, "start", number);
    }
    return fmt::format(
        R"svg(<g transform="translate({0} {0})" font-family="DejaVu Sans,Verdana,sans-serif" font-weight="bold" stroke-linejoin="round">{1}{2}{3}{4}{5}{6}{7}</g>)svg",
        kBoardMargin, squares, turn_marks(), pad(), jumps(layout.tracks), removed_jumps(), numbers, labels());
  }

 private:
  [[nodiscard]] bool is_a_start(Square square) const { return std::ranges::count(game_->starts, square) > 0; }

  [[nodiscard]] bool has_a_pad() const {
    return is_a_start(0) ||
           std::ranges::find(game_->board.jumps(), 0, &Jump::to) != game_->board.jumps().end();
  }

  [[nodiscard]] std::string_view fill_of(Square square) const {
    constexpr auto kFills = std::to_array<std::string_view>({"#fff6d6", "#dcf1ff", "#fffdf7", "#e3f7dd"});
    if (square == game_->goal) return "#ffd94a";
    if (is_a_start(square)) return "#9fe0a4";
    if (const SpecialSquare* special = game_->board.special_on(square))
      return special->kind == Special::kMiss ? "#ffc4cf" : "#b5ecd9";
    if (game_->is_clear) return "none";
    return kFills[((grid_.column(square) + grid_.row(square)) % 2) + (2 * (grid_.row(square) % 2))];
  }

  /// An arrow where the track climbs from one row to the next.
  [[nodiscard]] std::string turn_marks() const {
    std::string path;
    for (Square square = grid_.columns(); square < game_->board.squares(); square += grid_.columns())
      path += fmt::format("M{}m-11 13l11-13l11 13", point(top_left_of(grid_, square) + Spot(84, 4)));
    return fmt::format(
        R"(<path d="{}" fill="none" stroke="#8a8478" stroke-width="5" stroke-linecap="round"/>)", path);
  }

  [[nodiscard]] std::string pad() const {
    if (!has_a_pad()) return "";
    const Spot pad = start_pad(grid_);
    return panel(pad - Spot(50, 28), {100, 62}, 14, is_a_start(0) ? "#9fe0a4" : "#fffdf7", 2) +
           fmt::format(R"(<path d="M{}l15 20h-30z" fill="{}"/>)", point(pad - Spot(0, 46)), kInk) +
           lettering(pad + Spot(0, 12), 24, "middle", is_a_start(0) ? "START" : "0");
  }

  [[nodiscard]] std::string jumps(const std::vector<Track>& tracks) const {
    double length = 0;
    for (const Track& track : tracks)
      length += std::abs(track.points.back() - track.points.front()) / kSquareSide;
    const double girth = std::clamp(1.25 - (0.4 * length / game_->board.squares()), 0.55, 1.0);
    std::string glows;
    std::string bodies;
    std::string starts;
    std::string signs;
    for (std::size_t at = 0; const JumpArt& art : art_of(tracks, girth)) {
      const Track& track = tracks[at++];
      if (std::ranges::count(game_->changes.added, track.jump) > 0) glows += glow_of(track);
      bodies += art.body;
      starts += art.start;
      signs += sign_of(track, art.colour);
    }
    return glows + bodies + starts + signs;
  }

  [[nodiscard]] std::string removed_jumps() const {
    const auto middle_of = [&](Square square) {
      return square == 0 ? start_pad(grid_) : top_left_of(grid_, square) + Spot(40, 60);
    };
    std::string art;
    for (const auto [from, to] : game_->changes.removed) {
      const Spot tip = middle_of(to);
      const Spot back = std::polar(26.0, std::arg(middle_of(from) - tip));
      art += fmt::format(
          R"(<g fill="none" stroke="#555" stroke-width="6"><path d="M{}L{}" stroke-dasharray="14 10"/><path d="M{}L{}L{}"/></g>)",
          point(middle_of(from)), point(tip), point(tip + (back * Spot(1, 0.5))), point(tip),
          point(tip + (back * Spot(1, -0.5))));
    }
    return art;
  }

  [[nodiscard]] std::string labels() const {
    const Spot goal = top_left_of(grid_, game_->goal);
    std::string art = fmt::format(R"(<path d="{}" fill="#fff" stroke="{}" stroke-width="2"/>)",
                                  star(goal + Spot(30, 54), 20), kInk);
    art += lettering(goal + Spot(50, 95), 22, "middle", "GOAL");
    for (const Square start : std::set(game_->starts.begin(), game_->starts.end())) {
      if (start > 0) art += lettering(top_left_of(grid_, start) + Spot(50, 92), 22, "middle", "START");
    }
    for (const auto [square, missed_turns, kind] : game_->board.specials()) {
      const Spot centre = top_left_of(grid_, square) + Spot(50, 62);
      const std::string turns = missed_turns == 1 ? "a turn" : fmt::format("{} turns", missed_turns);
      art += lettering(centre, 22, "middle", kind == Special::kMiss ? "MISS" : "ROLL") +
             lettering(centre + Spot(0, 22), missed_turns > 9 ? 16 : 20, "middle",
                       kind == Special::kMiss ? turns : "again");
    }
    return art;
  }

  const GameBoard* game_;
  BoardGrid grid_;
};

}  // namespace

Drawing draw(const GameBoard& game) {
  const GamePicture picture(game);
  return {picture.width(), picture.height(), 16, picture.svg(), game.caption, game.caption};
}

}  // namespace chutes
