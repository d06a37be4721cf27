// A report as a command's result.
#include "commands/analysis/identity.h"
#include "commands/analysis/run.h"
#include "commands/describe/sections.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// Text and HTML describe many boards by their digests alone.
Depth depth_for(const Request& request, const BoardFile& file) {
  const Request::Delivery& delivery = request.delivery;
  const Analysis& analysis = analysis_of(request);
  const bool is_for_programs =
      delivery.is_kept || delivery.format == Format::kJson || delivery.format == Format::kCsv;
  const bool is_described = !is_for_programs || !delivery.figures.empty();
  // The pictures of a momentary answer would cost more than it does, and may never be wanted.
  const bool may_be_described = delivery.is_kept && !is_momentary(request, file);
  if ((is_described || may_be_described) && file.boards.size() <= kMostVersions) return Depth::kIllustrated;
  const bool needs_results = is_for_programs || analysis.makes_boards() || !request.order.field().empty();
  return needs_results ? Depth::kFields : Depth::kDigest;
}

class ReportResult final : public Result {
 public:
  ReportResult(Input input, Observer& observer)
      : Result(std::move(input)),
        depth_(depth_for(request(), file())),
        report_(run(request(), file(), depth_, observer)) {}

  void visit(DocumentVisitor& out) const override { visit_report(report_, out); }
  [[nodiscard]] Document page() const override {
    Document document;
    with_pictures([&](const Report& report) { add_to_page(report, document); });
    return document;
  }
  [[nodiscard]] std::vector<Board> boards() const override { return boards_made(report_); }
  [[nodiscard]] bool falls_short() const override { return Summary(report_.digests).falls_short(); }

 private:
  void write_text(const Screen& screen, Sink& sink) const override {
    with_pictures([&](const Report& report) { analysis_of(request()).write_text(report, screen, sink); });
  }
  void write_csv(Sink& sink) const override {
    write_rows([&](const RowSink& take) { rows_of(report_, {}, take); }, sink);
  }

  void with_pictures(const std::function<void(const Report&)>& use) const {
    if (depth_ == Depth::kIllustrated || file().boards.size() > kMostVersions) return use(report_);
    Observer silent;
    use(run(request(), file(), Depth::kIllustrated, silent));
  }

  Depth depth_;
  Report report_;
};

}  // namespace

std::unique_ptr<const Result> Analysis::carry_out(Input input, Observer& observer) const {
  return std::make_unique<ReportResult>(std::move(input), observer);
}

void visit_report(const Report& report, DocumentVisitor& out) {
  const Request& request = report.request;
  visit_document(request, report.warnings(), out, [&] {
    out.group({"boards"}, Group::kLongList, [&] {
      if (report.listed.size() == 1) out.spread_items();
      for (const ListedBoard& board : report.listed) {
        out.group({}, Group::kObject, [&] {
          analysis_of(request).visit(report.result(board.at), request, out);
          visit_identity(report, board.at, out);
        });
      }
    });
    out.group({"summary"}, Group::kObject, [&] {
      out.count({"boards", "Boards"}, report.digests.size());
      out.count({"skipped", "Invalid boards"}, report.file->skipped);
      analysis_of(request).summarize(report, out);
    });
  });
}

void add_to_page(const Report& report, Document& page) {
  describe_many(report, page);
  describe_each_board(report, page);
  for (const std::string& warning : report.warnings())
    page.emplace_back(Paragraph{"Warning: " + warning + ".", Tone::kAlarm});
  Table table{{"Setting", "Value"}, {}, "All settings"};
  for (const auto& [name, setting] : settings_of(report.request)) {
    if (setting != Setting()) table.rows.push_back({std::string(name), setting_text(setting)});
  }
  page.emplace_back(std::move(table));
}

std::vector<Board> boards_made(const Report& report) {
  std::vector<Board> boards;
  if (!analysis_of(report.request).makes_boards()) return boards;
  for (const ListedBoard& listed : report.listed) boards.push_back(report.board(listed.at));
  return boards;
}

}  // namespace chutes
