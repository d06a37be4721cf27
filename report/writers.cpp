#include "report/writers.h"

#include <fmt/format.h>

#include "report/describe/describe.h"
#include "report/describe/narration.h"
#include "report/formats/formats.h"

namespace chutes {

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
      "# Board file format 1, from: chutes generate {} --snakes {} --ladders {} --count {} --seed {}",
      random.size, random.snakes, random.ladders, random.count, request.seed));
  while (const std::optional<Board> board = maker.next()) sink.write("\n" + to_standard_form(*board));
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
