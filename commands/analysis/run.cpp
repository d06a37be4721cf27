// Boards go through a pipeline that works on many at once and hands their results over in order.
#include "commands/analysis/run.h"

#include <atomic>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/spool.h"
#include "commands/analysis/order.h"

namespace chutes {
namespace {

struct Evaluated {
  std::optional<Digest> digest;  ///< empty if the board was given up
  std::string stored;
};

void evaluate_boards(Report& report, Depth depth, Spool& results, Observer& observer) {
  constexpr std::size_t kBoardsInFlightAThread = 16;
  const Request& request = report.request;
  const std::vector<NumberedBoard>& boards = report.file->boards;
  // Results that wait for their turn are held outside the pool, so long ones must not pile up.
  const bool has_long_lists = request.extras.distribution || request.extras.detail;
  const Analysis& analysis = analysis_of(request);
  const Assignment assignment{depth, boards.size()};
  const bool keeps_results = assignment.depth != Depth::kDigest;
  const ObservedWork observed(observer, "boards", boards.size());
  Control control = control_beside(*report.file, request);
  if (boards.size() == 1) observer.lend_storage(control);
  std::atomic<bool> wrapping_up = false;
  control.should_wrap_up = [&] { return wrapping_up = observer.should_wrap_up(); };
  control.on_progress = [&](const Progress& progress) {
    const bool has_no_answer_in_time = wrapping_up && !progress.gap;
    return observer.on_progress(progress) && !has_no_answer_in_time;
  };
  MemoryPool memory(control, boards.size());
  const auto is_wanted = [&](std::size_t at) { return at < boards.size() && !wrapping_up; };
  const auto work = [&](std::size_t at) {
    Evaluated board;
    try {
      memory.run(control, [&](const Control& share) {
        const BoardResult result = analysis.evaluate(request, boards[at], assignment, share);
        board = {result.digest, keeps_results ? analysis.store(result) : ""};
      });
    } catch (const Cancelled&) {
      if (!wrapping_up) throw;
    }
    observer.item_done();
    return board;
  };
  bool has_a_gap = false;
  const auto keep = [&](Evaluated board) {
    has_a_gap |= !board.digest;
    if (has_a_gap || !board.digest) return;
    if (keeps_results) results.append(board.stored);
    report.digests.push_back(std::move(*board.digest));
  };
  report.digests.reserve(boards.size());
  for_each_in_order(
      (has_long_lists ? 1 : kBoardsInFlightAThread) * thread_count(), is_wanted,
      [&](std::size_t at) { return [&keep, board = work(at)]() mutable { keep(std::move(board)); }; });
}

}  // namespace

Report run(const Request& request, const BoardFile& file, Depth depth, Observer& observer) {
  observer.warn_of(request.warnings);
  observer.warn_of(file.warnings);
  constexpr std::uint64_t kMostInMemory = std::uint64_t{16} << 20U;
  const auto results = std::make_shared<Spool>(std::min(kMostInMemory, request.max_memory / 16));
  Report report{request, &file, {}, [results, &analysis = analysis_of(request)](std::size_t board) {
                  return analysis.restore(results->at(board));
                }};
  with_threads(request.threads, [&] { evaluate_boards(report, depth, *results, observer); });
  list_boards(report);
  observer.warn_of(report.cautions());
  return report;
}

}  // namespace chutes
