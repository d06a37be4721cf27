#include "report/formats/documents.h"

#include "app/options/keywords.h"
#include "report/formats/formats.h"

namespace chutes {
namespace {

template <class VisitBody>
void visit_with_heading(const Request& request, const std::vector<std::string>& warnings,
                        DocumentVisitor& out, VisitBody visit_body) {
  out.group("", Group::kObject, [&] {
    out.count("schema", kSchema);
    out.setting("command", keyword(request.command));
    out.setting("version", std::string(CHUTES_VERSION));
    out.group("settings", Group::kObject, [&] {
      for (const auto& [name, setting] : settings_of(request)) out.setting(name, setting);
    });
    out.setting("warnings", warnings);
    visit_body();
  });
}

std::vector<int> from_one(std::vector<int> seats) {
  for (int& seat : seats) ++seat;
  return seats;
}

}  // namespace

void visit_document(const Report& report, DocumentVisitor& out) {
  visit_with_heading(report.request, report.warnings(), out, [&] {
    out.group("boards", Group::kLongList, [&] {
      if (report.listed.size() == 1) out.spread_items();
      for (const ListedBoard& board : report.listed) {
        out.group("", Group::kObject, [&] {
          visit_fields(report.result(board.at), report.request, out);
          // With its jumps the result can be read as a board, and must then give the same game.
          if (report.request.extras.detail) visit_specials(report.board(board.at), out);
        });
      }
    });
    out.group("summary", Group::kObject, [&] { visit_summary(report, out); });
  });
}

void visit_document(const Request& request, const NextBoard& next, DocumentVisitor& out) {
  visit_with_heading(request, {}, out, [&] {
    out.group("boards", Group::kLongList, [&] {
      while (const std::optional<Board> board = next()) {
        out.group("", Group::kObject, [&] { visit_fields(*board, out); });
      }
    });
  });
}

void visit_document(const Request& request, const BoardFile& file, DocumentVisitor& out) {
  visit_with_heading(request, file.warnings, out, [&] {
    out.group("boards", Group::kLongList, [&] {
      for (const NumberedBoard& entry : file.boards) {
        out.group("", Group::kObject, [&] {
          out.count("index", entry.index);
          visit_fields(entry.board, out);
        });
      }
    });
    out.group("summary", Group::kObject, [&] {
      out.count("boards", file.boards.size());
      out.count("skipped", file.skipped);
    });
  });
}

void visit_document(TableGame& game, DocumentVisitor& out) {
  visit_with_heading(game.request(), game.warnings(), out, [&] {
    out.group("board", Group::kObject, [&] { visit_fields(game.board(), out); });
    out.group("moves", Group::kLongList, [&] {
      while (!game.over())
        out.group("", Group::kObject, [&] { visit_fields(game.roll(), game.match().lineup(), out); });
    });
    const Match& match = game.match();
    std::vector<Square> positions(match.lineup().seats());
    for (int seat = 0; seat < match.lineup().seats(); ++seat) positions[seat] = match.position(seat);
    out.value("positions", positions);
    out.value("ranking", from_one(match.ranking()));
    out.value("stuck", from_one(match.seats_that_are(Standing::kStuck)));
    out.value("ended", game.ending());
  });
}

}  // namespace chutes
