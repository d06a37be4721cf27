// A result as people read it, before it is laid out for a terminal or a browser.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "chutes/board.h"

namespace chutes {

struct Heading {
  std::string text;
};

/// Above headings. For browsers only.
struct Chapter {
  std::string text;
};

enum class Tone : std::uint8_t { kPlain, kAside, kFinding, kAlarm, kForBrowsers };

struct Paragraph {
  std::string text;
  Tone tone = Tone::kPlain;
};

using TableRow = std::vector<std::string>;

/// The first column is aligned left and the others right.
struct Table {
  TableRow headings;
  std::vector<TableRow> rows;
  std::string folded_under = {};  ///< if a page is to show just these words, until they are clicked
};

enum class Mark : std::uint8_t { kBars, kLine, kPoints, kLineAndPoints };

struct Series {
  std::string name;
  std::vector<double> y;
  std::vector<double> x = {};  ///< by default 1, 2, 3 and so on
  Mark mark = Mark::kBars;
  std::vector<double> se = {};  ///< of each y, if they are sampled
  bool shows_shares = false;    ///< as a percentage on each bar

  [[nodiscard]] double x_at(std::size_t at) const { return x.empty() ? static_cast<double>(at + 1) : x[at]; }
};

/// Shares as rows of bars, side by side. For terminals only.
struct Bars {
  std::string heading;
  std::vector<std::string> labels;
  std::vector<Series> series;
};

/// For browsers only. Points that are undefined are left out.
struct Chart {
  std::string caption;
  std::string x_label;
  std::string y_label;
  std::vector<Series> series;
  std::vector<std::string> categories = {};  ///< names for x = 1, 2, 3 and so on
  bool log_x = false;
  bool log_y = false;
  std::vector<double> guides = {};  ///< values of y to mark with a dashed line
};

/// For browsers only.
struct BoardDrawing {
  Board board;
  std::vector<double> rolls_left;
  std::string die;  ///< as in "with the fair die"
  Square goal = 0;
  std::vector<Square> route = {};             ///< of the likeliest game, if it is to be marked
  std::map<Square, std::string> advice = {};  ///< where best play is not the obvious move
};

/// A board as it is played on. For browsers and printers only.
struct GameBoard {
  static constexpr Square kMostSquares = 2500;
  static constexpr std::size_t kMostJumps = 600;
  static bool can_show(const Board& board) {
    return board.squares() <= kMostSquares && board.jumps().size() <= kMostJumps;
  }

  Board board;
  std::vector<Square> starts;
  Square goal = 0;
  std::string caption;
  bool is_clear = false;     ///< its ordinary squares, so that a shading shows through
  JumpChanges changes = {};  ///< to mark, from an earlier board
};

using Block = std::variant<Chapter, Heading, Paragraph, Table, Bars, Chart, BoardDrawing, GameBoard>;
using Document = std::vector<Block>;

}  // namespace chutes
