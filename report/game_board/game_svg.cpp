// A board to print and play on.
#include <algorithm>
#include <array>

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
      place, size / 5, text, colour);
}

std::string panel(Spot corner, Spot size, double rounding, std::string_view fill, double edge) {
  return fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}" stroke-width="{}"/>)",
      corner.real(), corner.imag(), size.real(), size.imag(), rounding, fill, kInk, edge);
}

class GamePicture {
 public:
  explicit GamePicture(const GameBoard& game) : game_(&game), grid_(game.board) {}

  [[nodiscard]] double width() const { return (kSquareSide * grid_.columns()) + (2 * kBoardMargin); }
  [[nodiscard]] double height() const {
    return (kSquareSide * grid_.rows()) + (has_a_pad() ? 78 : 0) + (2 * kBoardMargin);
  }

  [[nodiscard]] std::string svg() const {
    std::string squares;
    std::string numbers;
    for (Square square = 1; square <= game_->board.squares(); ++square) {
      const Spot corner = top_left_of(grid_, square);
      squares += panel(corner, {kSquareSide, kSquareSide}, 0, fill_of(square), 1.5);
      numbers += lettering(corner + Spot(6, 31), square < 1000 ? 32 : 27, "start", std::to_string(square));
    }
    return fmt::format(
        R"svg(<g transform="translate({0} {0})" font-family="DejaVu Sans,Verdana,sans-serif" font-weight="bold" stroke-linejoin="round">{1}{2}{3}{4}{5}{6}</g>)svg",
        kBoardMargin, squares, turn_marks(), start_and_goal(), jumps(), numbers, labels());
  }

 private:
  [[nodiscard]] bool has_a_pad() const {
    return game_->start == 0 ||
           std::ranges::find(game_->board.jumps(), 0, &Jump::to) != game_->board.jumps().end();
  }

  [[nodiscard]] std::string_view fill_of(Square square) const {
    constexpr auto kFills = std::to_array<std::string_view>({"#fff6d6", "#dcf1ff", "#fffdf7", "#e3f7dd"});
    if (square == game_->goal) return "#ffd94a";
    if (square == game_->start) return "#9fe0a4";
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

  [[nodiscard]] std::string start_and_goal() const {
    std::string art = fmt::format(R"(<path d="{}" fill="#fff" stroke="{}" stroke-width="2"/>)",
                                  star(top_left_of(grid_, game_->goal) + Spot(50, 56), 22), kInk);
    if (!has_a_pad()) return art;
    const Spot pad = start_pad(grid_);
    return art + panel(pad - Spot(50, 28), {100, 62}, 14, game_->start == 0 ? "#9fe0a4" : "#fffdf7", 2) +
           fmt::format(R"(<path d="M{}l15 20h-30z" fill="{}"/>)", point(pad - Spot(0, 46)), kInk) +
           lettering(pad + Spot(0, 12), 24, "middle", game_->start == 0 ? "START" : "0");
  }

  /// Each start also says where it leads, for where the lines are hard to follow.
  [[nodiscard]] std::string jumps() const {
    const std::vector<Track> tracks = lay_out(game_->board);
    double length = 0;
    for (const Track& track : tracks)
      length += std::abs(track.points.back() - track.points.front()) / kSquareSide;
    const double girth = std::clamp(1.25 - (0.4 * length / game_->board.squares()), 0.55, 1.0);
    std::string bodies;
    std::string starts;
    std::string signs;
    for (std::size_t at = 0; const JumpArt& art : art_of(tracks, girth)) {
      const auto [from, to] = tracks[at++].jump;
      bodies += art.body;
      starts += art.start;
      signs += lettering(top_left_of(grid_, from) + Spot(96, from == game_->goal ? 54 : 95), 19, "end",
                         fmt::format("{}{}", from < to ? "▲" : "▼", to), art.colour);
    }
    return bodies + starts + signs;
  }

  [[nodiscard]] std::string labels() const {
    std::string art = lettering(top_left_of(grid_, game_->goal) + Spot(50, 95), 22, "middle", "GOAL");
    if (game_->start > 0)
      art += lettering(top_left_of(grid_, game_->start) + Spot(50, 92), 22, "middle", "START");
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

std::string svg_sheet(const GameBoard& game) {
  // In millimetres. US Letter is 18 shorter than A4.
  constexpr double kRoomAcross = 194;
  constexpr double kRoomDown = 226;
  const GamePicture picture(game);
  const double scale = std::min(kRoomAcross / picture.width(), kRoomDown / picture.height());
  const double top = 34 + ((kRoomDown - (scale * picture.height())) / 4);
  const double below = top + (scale * picture.height()) + 7;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297"><title>{}</title>)svg"
      R"svg(<rect width="210" height="297" fill="#fff"/><g transform="translate({:.2f} {:.2f}) scale({:.5f})">{}</g>)svg"
      R"svg(<g transform="scale(.1)" font-family="DejaVu Sans,Verdana,sans-serif" text-anchor="middle" fill="{}">)svg"
      R"svg(<text x="1050" y="{:.0f}" font-size="120" font-weight="bold">Snakes and Ladders</text>)svg"
      R"svg(<text x="1050" y="{:.0f}" font-size="42">Roll and move along the numbers. Climb each ladder from its foot,</text>)svg"
      R"svg(<text x="1050" y="{:.0f}" font-size="42">and slide down each snake from its head. The first to reach {} wins.</text></g></svg>)svg"
      "\n",
      escaped(game.caption), (210 - (scale * picture.width())) / 2, top, scale, picture.svg(), kInk,
      10 * (top - 7), 10 * below, 10 * (below + 6), game.goal);
}

}  // namespace chutes
