#include "report/gallery.h"

#include <fmt/format.h>

#include "app/input.h"
#include "app/options/rule_flags.h"
#include "app/wording.h"
#include "base/memory.h"
#include "report/game_board/layout.h"
#include "report/setup.h"

namespace chutes {

GameBoard game_board(const Board& board, const Rules& rules, const std::string& lead) {
  Board played = as_played(board, rules);
  std::string caption = lead + board_text(played) + ".";
  return {std::move(played), {rules.start}, goal_of(board, rules), std::move(caption)};
}

void mark_changes(const JumpChanges& changes, GameBoard& picture) {
  picture.changes = changes;
  if (!changes.added.empty()) picture.caption += " New jumps glow yellow.";
  if (!changes.removed.empty()) picture.caption += " Dashed arrows show those that were removed.";
}

void add_picture(GameBoard board, const Control& control, Document& document) {
  if (!GameBoard::can_show(board.board)) {
    document.emplace_back(Paragraph{board.caption + " It is too large to draw.", Tone::kForBrowsers});
  } else if (bytes_to_draw(board.board) > memory_left(control)) {
    document.emplace_back(
        Paragraph{board.caption + " Its picture needs a larger --max-memory.", Tone::kForBrowsers});
  } else {
    document.emplace_back(std::move(board));
  }
}

Document gallery_of(const Request& request, const BoardFile& file) {
  constexpr std::size_t kMostDrawn = 200;
  const std::string count = file.boards.size() == 1 ? "" : ": " + counted(file.boards.size(), "board");
  Document document{Heading{request.sources_name() + count}};
  if (!rules_beside_board(request).empty())
    document.emplace_back(Paragraph{rules_text(request), Tone::kAside});
  if (file.boards.size() > kMostDrawn)
    document.emplace_back(
        Paragraph{fmt::format("These are the first {}; --only picks others.", kMostDrawn), Tone::kAside});
  const Control control = control_beside(file, request);
  for (const auto& [index, board] : std::span(file.boards).first(std::min(file.boards.size(), kMostDrawn)))
    add_picture(game_board(board, request.rules, fmt::format("Board {}: ", index)), control, document);
  for (const std::string& warning : file.warnings)
    document.emplace_back(Paragraph{"Warning: " + warning + ".", Tone::kAlarm});
  return document;
}

}  // namespace chutes
