#include "report/writers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "app/results/wording.h"
#include "base/memory.h"
#include "base/text.h"
#include "report/describe/describe.h"
#include "report/describe/narration.h"
#include "report/formats/formats.h"
#include "report/formats/json_writer.h"
#include "report/formats/svg.h"
#include "report/game_board/layout.h"

namespace chutes {
namespace {

void write_sheet(const Request& request, const Board& board, Sink& sink) {
  if (!GameBoard::can_show(board))
    throw Error("the board is past the limit of 2,500 squares and 600 jumps for a picture");
  const bool is_pdf = request.delivery.format == Format::kPdf;
  require_memory(request.control(), is_pdf ? bytes_to_print(board) : bytes_to_draw(board), "this picture");
  const std::string sheet = svg_sheet(game_board(board, request.rules, ""));
  sink.write(is_pdf ? pdf_of(sheet) : sheet);
}

/// A board file, with the figures as comments.
void write_designs(const Report& report, Sink& sink) {
  constexpr std::size_t kCommentColumns = 96;
  sink.write("# Board file format 2, from chutes design\n" + rules_line(rules_beside_board(report.request)));
  for (const char* gap = ""; const ListedBoard& board : report.listed) {
    Document document;
    describe_aims(report, board.at, document);
    const std::string text = as_text(document, {.columns = kCommentColumns});
    sink.write(std::exchange(gap, "\n"));
    Lines lines(text, report.request.boards);
    for (std::string_view line; lines.next(line);)
      sink.write(fmt::format("#{}{}\n", line.empty() ? "" : " ", line));
    sink.write(to_standard_form(report.board(board.at)));
  }
}

/// The flags that --remove and --add stand for.
std::string edits_text(const BoardEdits& edits) {
  return (edits.remove.empty() ? "" : fmt::format(" --remove {}", fmt::join(edits.remove, ","))) +
         (edits.add.empty() ? "" : " --add " + jumps_text(edits.add));
}

}  // namespace

void check_sheet(const Request& request, const BoardFile& file) {
  if (!is_a_sheet(request.delivery.format) || file.boards.size() == 1) return;
  throw Error(
      fmt::format("a sheet holds one board, but {} has {}; pick one with --only, or use --format html",
                  request.sources_name(), counted(file.boards.size(), "board")));
}

void write_report(const Report& report, const Screen& screen, Sink& sink) {
  const Format format = report.request.delivery.format;
  if (format == Format::kJson) return write_json(sink, report);
  if (format == Format::kCsv) return write_csv(report, sink);
  if (format == Format::kHtml) return write_html(report, sink);
  if (is_a_sheet(format)) return write_sheet(report.request, report.board(0), sink);
  if (report.request.command == Command::kDesign) return write_designs(report, sink);
  Document document;
  describe(report, document);
  sink.write(as_text(document, screen));
}

void write_study(const Study& study, Format format, const std::string& folder, const Screen& screen,
                 Sink& sink) {
  if (format == Format::kJson) return write_json(sink, study);
  if (format == Format::kCsv) return write_csv(study, sink);
  if (format == Format::kHtml) return write_html(study, sink);
  if (is_a_sheet(format)) return write_report(study.report(0), screen, sink);
  Document document;
  describe_sweep(study, document);
  if (study.runs == 1) describe(study.report(0), document);
  document.emplace_back(Paragraph{fmt::format("The results are in {}; open report.html there.", folder)});
  sink.write(as_text(document, screen));
}

void write_boards(const Request& request, const NextBoard& next, Sink& sink) {
  if (request.delivery.format == Format::kJson) return write_json(sink, request, next);
  const Request::RandomBoards& random = request.random;
  sink.write(fmt::format(
      "# Board file format 2, from: chutes generate {} --snakes {} --ladders {} --count {} --seed {}{}",
      random.size, random.snakes, random.ladders, random.count, request.seed,
      edits_text(request.reading.edits)));
  while (const std::optional<Board> board = next()) sink.write("\n" + to_standard_form(*board));
}

void write_boards(const Request& request, const BoardFile& file, Sink& sink) {
  const Format format = request.delivery.format;
  if (format == Format::kJson) return write_json(sink, request, file);
  if (format == Format::kCsv) return write_csv(request, file, sink);
  check_sheet(request, file);
  if (is_a_sheet(format)) return write_sheet(request, file.boards[0].board, sink);
  if (format == Format::kText) {
    sink.write(rules_line(rules_beside_board(request)));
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
  if (format == Format::kJson) return write_json(sink, game);
  if (format == Format::kCsv) return write_csv(game, sink);
  sink.write(title_of(game) + "\n");
  while (!game.over()) sink.write(narrate(game, game.roll()) + "\n");
  sink.write(ranking_text(game));
}

}  // namespace chutes
