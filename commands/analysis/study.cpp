#include "commands/analysis/study.h"

#include <fmt/format.h>

#include "commands/analysis/run.h"
#include "commands/describe/sections.h"
#include "report/formats/formats.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// A swept number is given as it was read, so 1e3 is 1000; a list as it was typed. The result views its
/// arguments.
FieldValue swept_value(const Setting& read, const std::string& typed) {
  if (const auto* count = std::get_if<std::uint64_t>(&read)) return *count;
  if (const auto* whole = std::get_if<std::int64_t>(&read)) return *whole;
  if (const auto* number = std::get_if<double>(&read)) return *number;
  if (const auto* yes = std::get_if<bool>(&read)) return *yes;
  const auto* word = std::get_if<std::string>(&read);
  return std::string_view(word != nullptr ? *word : typed);
}

void run_rows(const Study& study, std::size_t run, const RowSink& sink) {
  const Report report = study.report(run);
  const std::vector<std::string> typed = study.values(run);
  std::vector<Setting> read(typed.size());
  CsvRow lead{{"run", std::uint64_t{run + 1}}, {"seed", report.request.seed}};
  for (std::size_t key = 0; key < typed.size(); ++key) {
    const Option& option = *find_option(study.swept[key]);
    if (option.affects_results()) read[key] = option.binding.show(report.request);
    lead.push_back({study.swept[key], swept_value(read[key], typed[key])});
  }
  rows_of(report, lead, sink);
}

class StudyResult final : public Result {
 public:
  StudyResult(Study study, const Request& shared) : Result({shared}), study_(std::move(study)) {}

  void visit(DocumentVisitor& out) const override {
    out.group({}, Group::kObject, [&] {
      out.count({"schema"}, kSchema);
      out.group({"runs"}, Group::kLongList, [&] {
        for (std::size_t run = 0; run < study_.runs; ++run) visit_report(study_.report(run), out);
      });
    });
  }

  [[nodiscard]] Document page() const override {
    Document document;
    describe_sweep(study_, document);
    for (std::size_t run = 0; run < study_.runs; ++run) {
      if (!is_featured(run, study_.runs)) continue;
      if (study_.runs > 1) {
        document.emplace_back(
            Chapter{fmt::format("Run {} of {}, in full: {}", run + 1, study_.runs, run_label(study_, run))});
      }
      add_to_page(study_.report(run), document);
    }
    return document;
  }

  [[nodiscard]] std::vector<Board> boards() const override { return boards_made(study_.report(0)); }

 private:
  void write_text(const Screen& screen, Sink& sink) const override {
    Document document;
    describe_sweep(study_, document);
    if (study_.runs == 1) describe_report(study_.report(0), document);
    document.emplace_back(
        Paragraph{fmt::format("The results are in {}; open report.html there.", study_.folder)});
    sink.write(as_text(document, screen));
  }

  void write_csv(Sink& sink) const override {
    const auto rows = [&](const RowSink& take) {
      for (std::size_t run = 0; run < study_.runs; ++run) run_rows(study_, run, take);
    };
    write_rows(rows, sink);
  }

  /// Each run is laid out as its command prints it.
  void write_json(Sink& sink) const override {
    sink.write(fmt::format("{{\"schema\": {}, \"runs\": [\n", kSchema));
    for (std::size_t run = 0; run < study_.runs; ++run) {
      if (run > 0) sink.write(",\n");
      JsonWriter json(sink);
      visit_report(study_.report(run), json);
    }
    sink.write("\n]}\n");
  }

  [[nodiscard]] std::string title() const override { return study_.name; }

  Study study_;
};

}  // namespace

std::unique_ptr<const Result> result_of(Study study, const Request& shared) {
  return std::make_unique<StudyResult>(std::move(study), shared);
}

}  // namespace chutes
