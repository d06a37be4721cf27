#include "commands/analysis/identity.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/value_parsers.h"
#include "base/digest_of.h"
#include "commands/analysis/analysis.h"

namespace chutes {
namespace {

/// docs/results.md gives this form, so it must never change.
std::string text_to_digest(const Board& board) {
  std::string text = fmt::format("{};{};", board.squares(), jumps_text(board.jumps()));
  const auto [misses, agains] = specials_by_kind(board);
  for (const char* comma = ""; const SpecialSquare& miss : misses)
    text += fmt::format("{}{}:{}", std::exchange(comma, ","), miss.square, miss.missed_turns);
  return text + fmt::format(";{}", fmt::join(agains, ","));
}

std::string text_to_digest(const StepTable& table) {
  std::string text = std::to_string(table.outcomes);
  for (const Step& step : table.steps) text += fmt::format(";{}:{}", step.to, step.turns);
  for (const auto& [at, step] : table.alternatives) text += fmt::format(";{}={}:{}", at, step.to, step.turns);
  return text;
}

}  // namespace

void visit_identity(const Report& report, std::size_t at, FieldVisitor& out) {
  constexpr std::size_t kMostBoardsWithJumps = 50;
  const Request& request = report.request;
  const Board board = request.own ? report.board(at) : as_played(report.board(at), request.rules);
  const std::string digest =
      digest_of(request.own ? text_to_digest(request.own->table) : text_to_digest(board));
  out.value({"digest", "Digest of the board"}, std::string_view(digest));
  if (request.own || analysis_of(request).makes_boards()) return;
  if (!request.extras.detail) {
    if (report.listed.size() > kMostBoardsWithJumps) return;
    out.objects({"jumps"}, Group::kLongList, board.jumps());
  }
  visit_specials(board, out);
}

}  // namespace chutes
