// Boards go through a pipeline that works on many at once and hands their records over in order.
#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "commands/commands.h"
#include "describe/describe.h"
#include "output/writers.h"
#include "parallel.h"
#include "results/evaluate.h"
#include "system/progress_bar.h"
#include "system/spool.h"

namespace chutes::cli {
namespace {

Depth depth_for(Format format, std::size_t boards) {
  if (format == Format::kJson || format == Format::kCsv) return Depth::kFields;
  return boards <= kMostBoardsInFull ? Depth::kIllustrated : Depth::kDigest;
}

void evaluate_boards(Report& report, Spool& records) {
  constexpr std::size_t kBoardsInFlightAThread = 16;
  const Settings& settings = report.settings;
  const std::vector<NumberedBoard>& boards = report.file->boards;
  const Request request{depth_for(settings.format, boards.size()), boards.size()};
  ProgressBar bar("boards", boards.size(), settings.quiet);
  const Control control = bar.control(settings.max_memory);
  std::size_t taken = 0;
  const auto take = [&](tbb::flow_control& flow) {
    if (taken == boards.size()) flow.stop();
    return taken++;
  };
  const auto work = [&](std::size_t at) {
    Record record = evaluate(settings, boards[at], request, control);
    bar.item_done();
    return record;
  };
  const auto keep = [&](Record record) {
    if (request.depth != Depth::kDigest) records.append(pack(record));
    report.digests.push_back(std::move(record.digest));
  };
  report.digests.reserve(boards.size());
  tbb::parallel_pipeline(kBoardsInFlightAThread * thread_count(),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<std::size_t, Record>(tbb::filter_mode::parallel, work) &
                             tbb::make_filter<Record, void>(tbb::filter_mode::serial_in_order, keep));
}

void write(const Report& report, Output& output) {
  Document document;
  switch (report.settings.format) {
    case Format::kJson: write_json(report, output); break;
    case Format::kCsv: write_csv(report, output); break;
    case Format::kHtml: write_html(report, output); break;
    case Format::kText:
      describe(report, document);
      output.write(as_text(document, screen_of(output.descriptor())));
  }
  output.commit();
}

}  // namespace

int with_threads(int threads, const std::function<int()>& work) {
  if (threads == 0) return work();
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism, threads);
  return tbb::task_arena(threads).execute(work);
}

void warn_of(const std::vector<std::string>& warnings, bool quiet) {
  for (const std::string& warning : warnings) {
    if (!quiet) tell("warning", warning);
  }
}

int analyse(const Settings& settings) {
  protect_input(settings.boards, settings.output);
  const BoardFile file = read_boards(settings.boards, settings.read);
  check_limits(settings, most_squares(file));
  Output output(settings.output);
  warn_of(settings.warnings, settings.quiet);
  warn_of(file.warnings, settings.quiet);

  Spool records;
  Report report{settings, &file, {}, [&](std::size_t board) { return unpacked<Record>(records.at(board)); }};
  evaluate_boards(report, records);
  warn_of(report.cautions(), settings.quiet);
  until_pipe_closes([&] { write(report, output); });
  return Summary(report.digests).disagreements > 0 ? kDisagreement : kDone;
}

}  // namespace chutes::cli
