// Boards as pictures.
#include <fmt/format.h>

#include "app/results/wording.h"
#include "report/describe/describe.h"
#include "report/describe/setup.h"

namespace chutes {

GameBoard game_board(const Board& board, const Rules& rules, const std::string& lead) {
  Board played = as_played(board, rules);
  std::string caption = lead + board_text(played) + ".";
  return {std::move(played), rules.start, goal_of(board, rules), std::move(caption)};
}

void describe_gallery(const Request& request, const BoardFile& file, Document& document) {
  constexpr std::size_t kMostDrawn = 200;
  document.emplace_back(
      Heading{fmt::format("{}: {}", request.sources_name(), counted(file.boards.size(), "board"))});
  if (file.boards.size() > kMostDrawn)
    document.emplace_back(
        Paragraph{fmt::format("These are the first {}; --only picks others.", kMostDrawn), Tone::kAside});
  for (const auto& [index, board] : std::span(file.boards).first(std::min(file.boards.size(), kMostDrawn))) {
    if (GameBoard::can_show(board)) {
      document.emplace_back(game_board(board, request.rules, fmt::format("Board {}: ", index)));
    } else {
      document.emplace_back(
          Paragraph{fmt::format("Board {} is too large to draw: {}.", index, board_text(board))});
    }
  }
  for (const std::string& warning : file.warnings)
    document.emplace_back(Paragraph{"Warning: " + warning + ".", Tone::kAlarm});
}

}  // namespace chutes
