// Lengths are in tenths of a millimetre on A4. Other papers are scaled to the same short side.
#include "report/sheet/sheet.h"

#include "base/terminal_text.h"
#include "base/text.h"
#include "report/formats/svg.h"
#include "report/gallery.h"
#include "report/game_board/art.h"
#include "report/sheet/box_lid.h"
#include "report/sheet/instructions.h"

namespace chutes {
namespace {

constexpr double kShortSide = 2100;
constexpr double kMargin = 100;
constexpr double kGap = 50;
constexpr double kHeadHeight = 210;

/// In millimetres, upright.
Spot size_of(Paper paper) {
  constexpr std::array<Spot, 4> kSizes{{{210, 297}, {297, 420}, {215.9, 279.4}, {279.4, 431.8}}};
  return kSizes.at(static_cast<std::size_t>(paper));
}

/// In ems of DejaVu Sans, the widest of the fonts named. It errs high.
double width_of(std::string_view text) {
  const std::string safe = printable(text);
  double width = 0.6 * static_cast<double>(columns_of(safe));
  for (const char letter : safe) {
    if (std::string_view(" .,:;'!ijlftrI").find(letter) != std::string_view::npos) width -= 0.24;
    if (letter >= 'A' && letter <= 'Z') width += 0.1;
    if (std::string_view("mwMW@%").find(letter) != std::string_view::npos) width += 0.32;
  }
  return width;
}

std::vector<std::string> lines_of(std::string_view paragraph, double ems) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(paragraph, ' ')) {
    if (lines.empty() || width_of(lines.back()) + width_of(" ") + width_of(word) > ems) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::string text_at(Spot at, double size, std::string_view text, std::string_view style = "") {
  return fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-size="{:.1f}"{}>{}</text>)", at.real(), at.imag(),
                     size, style, escaped(text));
}

constexpr std::string_view kBold = R"( font-weight="bold")";

/// The rules, set in columns from the corner (0, 0).
struct RulesPanel {
  /// The last paragraph has no number. The type shrinks until they fit in `room`.
  RulesPanel(const std::vector<std::string>& paragraphs, Spot room, int columns) {
    constexpr double kUsualType = 38;
    set(paragraphs, room.real(), columns, kUsualType);
    for (int smaller = 1; height > room.imag() && smaller < kUsualType; ++smaller)
      set(paragraphs, room.real(), columns, kUsualType - smaller);
  }

  void set(const std::vector<std::string>& paragraphs, double width, int columns, double type) {
    const double line_height = 1.32 * type;
    const double indent = 1.5 * type;
    const double column_width = (width - (kGap * (columns - 1))) / columns;
    const auto lines_in = [&](const std::string& paragraph) {
      return lines_of(paragraph, (column_width - indent) / type);
    };
    const auto height_of = [&](const std::string& paragraph) {
      return line_height * (static_cast<double>(lines_in(paragraph).size()) + 0.4);
    };
    double all = 0;
    for (const std::string& paragraph : paragraphs) all += height_of(paragraph);

    svg = text_at({0, 1.2 * type}, 1.2 * type, "How to play", kBold);
    height = 0;
    const double top = 2.8 * type;
    Spot pen(0, top);
    double done = 0;
    for (std::size_t number = 1; const std::string& paragraph : paragraphs) {
      const double left =
          (column_width + kGap) * std::floor((done + (height_of(paragraph) / 2)) * columns / all);
      if (left != pen.real()) pen = {left, top};
      const bool is_a_step = number < paragraphs.size();
      if (is_a_step) svg += text_at(pen, type, fmt::format("{}.", number++), kBold);
      for (Spot at = pen + indent; const std::string& line : lines_in(paragraph))
        svg += text_at(std::exchange(at, at + Spot(0, line_height)), type, line,
                       is_a_step ? "" : R"( fill="#1f5a8a")");
      pen += Spot(0, height_of(paragraph));
      done += height_of(paragraph);
      height = std::max(height, pen.imag() - line_height);
    }
  }

  std::string svg;
  double height = 0;
};

std::string placed(Spot corner, double scale, const std::string& svg) {
  return fmt::format(R"svg(<g transform="translate({}) scale({:.5f})">{}</g>)svg", point(corner), scale, svg);
}

/// The rules go below the board or to its right, whichever leaves it larger.
std::string board_and_rules(const Drawing& board, const std::vector<std::string>& paragraphs, Spot room) {
  constexpr double kWidthBeside = 700;
  const bool is_turned = room.real() > room.imag();
  const RulesPanel below(paragraphs, {room.real(), 0.3 * room.imag()}, is_turned ? 3 : 2);
  const auto scale_within = [&](double width, double height) {
    return std::min(width / board.width, height / board.height);
  };
  const double scale_above = scale_within(room.real(), room.imag() - below.height - kGap);
  const double scale_beside = scale_within(room.real() - kWidthBeside - kGap, room.imag());
  if (scale_above >= scale_beside) {
    const double height = scale_above * board.height;
    const double top = (room.imag() - height - kGap - below.height) / 3;
    return placed({(room.real() - (scale_above * board.width)) / 2, top}, scale_above, board.body) +
           placed({0, top + height + kGap}, 1, below.svg);
  }
  const double left = (room.real() - (scale_beside * board.width) - kGap - kWidthBeside) / 2;
  const RulesPanel beside(paragraphs, {kWidthBeside, room.imag()}, 1);
  const double top = (room.imag() - std::max(scale_beside * board.height, beside.height)) / 3;
  return placed({left, top}, scale_beside, board.body) +
         placed({room.real() - left - kWidthBeside, top}, 1, beside.svg);
}

}  // namespace

std::string svg_sheet(const Request& request, const Board& board) {
  constexpr double kLargestTitle = 115;
  constexpr double kWideningOfBold = 1.16;
  GameBoard game = game_board(board, request.rules, "");
  if (!request.players.starts.empty()) game.starts = request.players.starts;
  const BoardGrid grid(board);
  const Spot upright = size_of(request.delivery.paper);
  const Spot paper = grid.columns() > grid.rows() ? Spot(upright.imag(), upright.real()) : upright;
  const Spot page = paper * (kShortSide / upright.real());
  const Spot room = page - Spot(2 * kMargin, (2 * kMargin) + kHeadHeight);

  const std::string& title = request.delivery.title;
  const BoxLid lid = box_lid_of(request, board);
  std::vector<std::string> paragraphs = instructions_for(request, game.board);
  paragraphs.push_back(lid.length);
  const double title_size = std::min(kLargestTitle, room.real() / (kWideningOfBold * width_of(title)));
  const std::string head = text_at({page.real() / 2, kMargin + 95}, title_size, title, kBold) +
                           text_at({page.real() / 2, kMargin + 175}, 46, lid.players);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="0 0 {}" font-family="DejaVu Sans,Verdana,sans-serif" fill="{}">)"
      R"(<title>{}</title><desc>{}</desc><rect width="100%" height="100%" fill="#fff"/><g text-anchor="middle">{}</g>{}</svg>)"
      "\n",
      paper.real(), paper.imag(), point(page), kInk, escaped(title), escaped(game.caption), head,
      placed({kMargin, kMargin + kHeadHeight}, 1, board_and_rules(draw(game), paragraphs, room)));
}

}  // namespace chutes
