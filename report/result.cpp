#include "report/result.h"

#include "base/memory.h"
#include "report/formats/formats.h"
#include "report/formats/json_writer.h"
#include "report/game_board/layout.h"
#include "report/sheet/sheet.h"

namespace chutes {
namespace {

void write_sheet(const Request& request, const Board& board, bool is_pdf, Sink& sink) {
  if (!GameBoard::can_show(board))
    throw Error("the board is past the limit of 2,500 squares and 600 jumps for a picture");
  require_memory(request.control(), is_pdf ? bytes_to_print(board) : bytes_to_draw(board), "this picture");
  const std::string sheet = svg_sheet(request, board);
  sink.write(is_pdf ? pdf_of(sheet) : sheet);
}

}  // namespace

void visit_document(const Request& request, const std::vector<std::string>& warnings, DocumentVisitor& out,
                    const std::function<void()>& visit_own) {
  out.group({}, Group::kObject, [&] {
    out.count({"schema"}, kSchema);
    out.value({"command"}, request.usage->name());
    out.value({"version"}, std::string_view(CHUTES_VERSION));
    out.group({"settings"}, Group::kObject, [&] {
      for (const auto& [name, setting] : settings_of(request)) out.setting(name, setting);
    });
    out.setting("warnings", warnings);
    visit_own();
  });
}

void Result::write(Format format, const Screen& screen, Sink& sink) const {
  if (format == Format::kText) return write_text(screen, sink);
  if (format == Format::kJson) return write_json(sink);
  if (format == Format::kCsv) return write_csv(sink);
  if (format == Format::kHtml) return write_html(title(), page(), sink);
  write_sheet(request(), boards().at(0), format == Format::kPdf, sink);
}

void Result::write_json(Sink& sink) const {
  JsonWriter json(sink);
  visit(json);
  sink.write("\n");
}

}  // namespace chutes
