#include "cli/terminal/game_screen.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "game/board_grid.h"
#include "game/board_states.h"

namespace chutes::cli {
namespace {

using Lines = std::vector<std::string>;

class Painter {
 public:
  Painter(const TableGame& game, const Screen& screen)
      : game_(&game),
        screen_(screen),
        grid_(game.board()),
        digits_(std::to_string(game.board().squares()).size()),
        goal_(goal_of(game.board(), game.request().rules)) {}

  [[nodiscard]] std::string line(const std::string& text) const {
    return columns_of(text) < screen_.columns ? text : fitted(text, screen_.columns - 1);
  }

  /// The whole board, or the rows around the next player; failing that, one line that says so.
  [[nodiscard]] Lines board(std::size_t most_lines) const {
    const std::size_t room = (screen_.columns - 1) / grid_.columns();
    const std::size_t full = (2 * digits_) + 1;
    const int rows = std::min(grid_.rows(), static_cast<int>(most_lines) - 1);
    if (room < 2 || rows < std::min(grid_.rows(), 3)) return {line("(The board is too large to draw here.)")};
    const Match& match = game_->match();
    const int middle = grid_.row(std::max(match.position(match.seat()), 1));
    const int bottom = std::clamp(middle - (rows / 2), 0, grid_.rows() - rows);
    const bool shows_ends = screen_.columns >= (full + 1) * grid_.columns();
    Lines lines;
    for (int row = bottom + rows - 1; row >= bottom; --row) {
      std::string& text = lines.emplace_back();
      for (int column = 0; column < grid_.columns(); ++column) {
        const Square square = grid_.square_at(row, column);
        text += shows_ends ? (column > 0 ? " " : "") + full_cell(square)
                           : small_cell(square, std::min(room, digits_ + 2));
      }
    }
    const std::string part =
        rows < grid_.rows() ? fmt::format("  (rows {}-{} of {})", bottom + 1, bottom + rows, grid_.rows())
                            : "";
    lines.push_back(styled(
        line(fmt::format("{} ladder  {} snake{}{}", arrow(true), arrow(false), marks_legend(), part)), "2"));
    return lines;
  }

  /// If not all fit, those who play soonest.
  [[nodiscard]] Lines players(const std::vector<double>& odds, std::size_t most_lines) const {
    const Match& match = game_->match();
    const int seats = match.lineup().seats();
    const int shown = std::min(seats, static_cast<int>(most_lines));
    std::size_t name_width = 0;
    for (int seat = 0; seat < seats; ++seat) name_width = std::max(name_width, columns_of(game_->name(seat)));
    name_width = std::min(name_width, screen_.columns / 4);
    Lines lines;
    for (int at = 0; at < shown; ++at) {
      const int seat = shown == seats ? at : (match.seat() + at) % seats;
      const std::string text =
          fmt::format("{} {}", fitted(game_->name(seat), name_width), status(seat, odds));
      lines.push_back(fmt::format(
          "{}{} {}", seat == match.seat() && !game_->over() ? '>' : ' ', piece(seat, token(seat)),
          fitted(text, std::min(columns_of(text), std::max<std::size_t>(screen_.columns, 5) - 4))));
    }
    return lines;
  }

  [[nodiscard]] std::string styled(const std::string& text, std::string_view style) const {
    return screen_.colour ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
  }

 private:
  static std::string token(int seat) {
    constexpr std::string_view kTokens = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuwxyz";
    return {seat < std::ssize(kTokens) ? kTokens[seat] : '@'};
  }

  [[nodiscard]] std::string piece(int seat, const std::string& text) const {
    constexpr std::array<std::string_view, 4> kStyles{"1;7;33", "1;7;36", "1;7;35", "1;7;37"};
    return styled(text, kStyles.at(seat % kStyles.size()));
  }

  [[nodiscard]] std::string arrow(bool up) const {
    if (screen_.unicode) return up ? "▲" : "▼";
    return up ? "^" : "v";
  }

  [[nodiscard]] bool has_short_goal() const { return goal_ < game_->board().squares(); }

  [[nodiscard]] std::string marks_legend() const {
    return std::string(game_->board().specials().empty() ? "" : "  - miss turns  + roll again") +
           (has_short_goal() ? "  * goal" : "");
  }

  /// For a special square or a goal short of the end; otherwise "".
  [[nodiscard]] std::string mark(Square square) const {
    if (square == goal_ && has_short_goal()) return "*";
    const SpecialSquare* special = game_->board().special_on(square);
    if (special == nullptr) return "";
    return special->kind == Special::kMiss ? fmt::format("-{}", special->missed_turns) : "+";
  }

  [[nodiscard]] std::string status(int seat, const std::vector<double>& odds) const {
    const Match& match = game_->match();
    std::string place = fmt::format("on {:<{}}", match.position(seat), digits_);
    if (match.standing(seat) == Standing::kFinished) {
      return fmt::format("finished in place {}",
                         std::ranges::find(match.ranking(), seat) - match.ranking().begin() + 1);
    }
    if (match.standing(seat) != Standing::kPlaying)
      return place + (match.standing(seat) == Standing::kStuck ? "  stuck" : "  cut off");
    std::string note =
        on_board(match.lineup().game(seat)).piece_in(match.state(seat)).waiting ? "  waiting" : "";
    if (const int missed = match.place(seat).turns_to_miss; missed > 0)
      note = fmt::format("  misses {}", missed);
    if (odds.empty()) return place + note;
    return fmt::format("{} {:5.1f}% to {}{}", place, 100 * odds[seat],
                       match.ranking().empty() ? "win" : "finish next", note);
  }

  /// The pieces on a square in exactly `width` columns, or "" if there are none.
  [[nodiscard]] std::string pieces_on(Square square, std::size_t width) const {
    std::string tokens;
    int first = 0;
    for (int seat = game_->match().lineup().seats() - 1; seat >= 0; --seat) {
      if (game_->match().position(seat) != square) continue;
      tokens.insert(0, token(seat));
      first = seat;
    }
    if (tokens.empty()) return "";
    if (tokens.size() > width) tokens = tokens.substr(0, width - 1) + "+";
    if (tokens.size() + 2 <= width) tokens = "[" + tokens + "]";
    return piece(first, tokens).append(width - tokens.size(), ' ');
  }

  [[nodiscard]] std::string jump_mark(const Jump& jump, const std::string& text) const {
    return styled(text, jump.to > jump.from ? "1;32" : "1;31");
  }

  /// The square's number, then its pieces or where its jump leads.
  [[nodiscard]] std::string full_cell(Square square) const {
    if (square > game_->board().squares()) return repeated(" ", (2 * digits_) + 1);
    std::string rest = pieces_on(square, digits_ + 1);
    const Jump* jump = game_->board().jump_from(square);
    if (rest.empty() && jump != nullptr)
      rest = jump_mark(*jump, fmt::format("{}{:<{}}", arrow(jump->to > square), jump->to, digits_));
    if (rest.empty() && !mark(square).empty()) rest = styled(fitted(mark(square), digits_ + 1), "1");
    const std::string number = fmt::format("{:>{}}", square, digits_);
    return rest.empty() ? styled(number, "2") + repeated(" ", digits_ + 1) : number + rest;
  }

  /// Its pieces, or else its number if there is room and an arrow for its jump.
  [[nodiscard]] std::string small_cell(Square square, std::size_t width) const {
    if (square > game_->board().squares()) return repeated(" ", width);
    if (std::string pieces = pieces_on(square, width); !pieces.empty()) return pieces;
    const bool numbered = width > digits_;
    const std::string number = numbered ? fmt::format("{:>{}}", square, digits_) : "";
    const Jump* jump = game_->board().jump_from(square);
    if (jump != nullptr) return jump_mark(*jump, fitted(number + arrow(jump->to > square), width));
    if (!mark(square).empty()) return styled(fitted(number + mark(square)[0], width), "1");
    return styled(fitted(numbered ? number : ".", width), "2");
  }

  const TableGame* game_;
  Screen screen_;
  BoardGrid grid_;
  std::size_t digits_;
  Square goal_;
};

}  // namespace

std::vector<std::string> draw(const TableGame& game, const Frame& frame, const Screen& screen) {
  constexpr std::size_t kLogLines = 3;
  constexpr std::size_t kOtherLines = kLogLines + 5;  // the title, the prompt and three gaps
  const Painter painter(game, screen);
  const std::size_t room = std::max(screen.rows, kOtherLines + 2) - kOtherLines;
  const Lines players = painter.players(frame.odds, std::max<std::size_t>(room / 3, 1));
  Lines lines{painter.styled(painter.line(frame.title), "1"), ""};
  for (const Lines& part : {painter.board(room - players.size()), players}) {
    lines.insert(lines.end(), part.begin(), part.end());
    lines.emplace_back();
  }
  Lines log;
  for (const std::string& entry : frame.log) {
    for (const std::string& part : wrap(entry, screen.columns - 1)) log.push_back(painter.line(part));
  }
  lines.insert(lines.end(), log.end() - static_cast<std::ptrdiff_t>(std::min(log.size(), kLogLines)),
               log.end());
  lines.push_back(painter.line(frame.prompt));
  return lines;
}

}  // namespace chutes::cli
