#include "report/writers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/value_parsers.h"
#include "app/results/wording.h"
#include "report/describe/describe.h"
#include "report/describe/narration.h"
#include "report/formats/formats.h"
#include "report/formats/svg.h"

namespace chutes {
namespace {

std::string sheet_of(const Request& request, const BoardFile& file) {
  if (file.boards.size() != 1) {
    throw Error(
        fmt::format("a sheet holds one board, but {} has {}; pick one with --only, or use --format html",
                    request.sources_name(), counted(file.boards.size(), "board")));
  }
  if (!GameBoard::can_show(file.boards[0].board))
    throw Error("the board is past the limit of 2,500 squares and 600 jumps for a picture");
  return svg_sheet(game_board(file.boards[0].board, request.rules, ""));
}

/// The flags that --remove and --add stand for.
std::string edits_text(const BoardEdits& edits) {
  return (edits.remove.empty() ? "" : fmt::format(" --remove {}", fmt::join(edits.remove, ","))) +
         (edits.add.empty() ? "" : " --add " + jumps_text(edits.add));
}

}  // namespace

void write_report(const Report& report, const Screen& screen, Sink& sink) {
  const Format format = report.request.delivery.format;
  if (format == Format::kJson) return write_json(report, sink);
  if (format == Format::kCsv) return write_csv(report, sink);
  if (format == Format::kHtml) return write_html(report, sink);
  Document document;
  describe(report, document);
  sink.write(as_text(document, screen));
}

void write_study(const Study& study, Format format, const std::string& folder, const Screen& screen,
                 Sink& sink) {
  if (format == Format::kJson) return write_json(study, sink);
  if (format == Format::kCsv) return write_csv(study, sink);
  if (format == Format::kHtml) return write_html(study, sink);
  Document document;
  describe_sweep(study, document);
  if (study.runs == 1) describe(study.report(0), document);
  document.emplace_back(Paragraph{fmt::format("The results are in {}; open report.html there.", folder)});
  sink.write(as_text(document, screen));
}

void write_boards(const Request& request, BoardMaker& maker, Sink& sink) {
  if (request.delivery.format == Format::kJson) return write_json(request, maker, sink);
  const Request::RandomBoards& random = request.random;
  sink.write(fmt::format(
      "# Board file format 1, from: chutes generate {} --snakes {} --ladders {} --count {} --seed {}{}",
      random.size, random.snakes, random.ladders, random.count, request.seed,
      edits_text(request.reading.edits)));
  while (const std::optional<Board> board = maker.next()) sink.write("\n" + to_standard_form(*board));
}

void write_boards(const Request& request, const BoardFile& file, Sink& sink) {
  const Format format = request.delivery.format;
  if (format == Format::kJson) return write_json(request, file, sink);
  if (format == Format::kCsv) return write_csv(file, sink);
  if (format == Format::kSvg) return sink.write(sheet_of(request, file));
  if (format == Format::kPdf) return sink.write(pdf_of(sheet_of(request, file)));
  if (format == Format::kText) {
    for (const char* gap = ""; const NumberedBoard& entry : file.boards)
      sink.write(std::exchange(gap, "\n") + to_standard_form(entry.board));
    return;
  }
  Document document;
  describe_gallery(request, file, document);
  write_html("chutes show", document, sink);
}

void write_log(TableGame& game, Sink& sink) {
  const Format format = game.request().delivery.format;
  if (format == Format::kJson) return write_json(game, sink);
  if (format == Format::kCsv) return write_csv(game, sink);
  sink.write(title_of(game) + "\n");
  while (!game.over()) sink.write(narrate(game, game.roll()) + "\n");
  sink.write(ranking_text(game));
}

}  // namespace chutes
