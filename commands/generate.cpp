#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/value_parsers.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/sizes.h"
#include "commands/boards_result.h"
#include "commands/command.h"
#include "fields/table.h"

namespace chutes {
namespace {

using TakeBoard = std::function<void(const Board&)>;

/// Makes them a batch at a time on all threads, and hands them over in order.
void make_boards(const Request& request, Observer& observer, const TakeBoard& take) {
  constexpr std::uint64_t kSquaresAThread = 20'000;
  const Request::RandomBoards& random = request.random;
  const std::uint64_t squares = random.shape.squares();
  const ObservedWork observed(observer, "boards", random.count);
  const auto make_all = [&] {
    std::vector<std::optional<Board>> batch;
    for (std::uint64_t made = 0; made < random.count; made += batch.size()) {
      batch.resize(
          as_size(std::min(random.count - made, thread_count() * (1 + (kSquaresAThread / squares)))));
      for_each_in_parallel(0, batch.size(), [&](std::size_t at) {
        batch[at] =
            edit_board(random_board(random.shape, random.snakes, random.ladders, request.seed, made + at + 1),
                       request.reading.edits);
      });
      for (const std::optional<Board>& board : batch) {
        observer.item_done();
        if (board) take(*board);
      }
    }
  };
  with_threads(request.threads, [&] {
    on_threads_that_fit(request.control(), random_board_bytes(random), "a random board of this size",
                        make_all);
  });
}

/// The flags that --remove and --add stand for.
std::string edits_text(const BoardEdits& edits) {
  return (edits.remove.empty() ? "" : fmt::format(" --remove {}", fmt::join(edits.remove, ","))) +
         (edits.add.empty() ? "" : " --add " + jumps_text(edits.add));
}

/// Unless they are kept, the boards are made as they are written, so that any number fit in memory.
class RandomBoards final : public BoardsResult {
 public:
  RandomBoards(Input input, Observer& observer) : BoardsResult(std::move(input)), observer_(&observer) {}

  void visit(DocumentVisitor& out) const override {
    visit_document(request(), {}, out, [&] {
      out.group({"boards"}, Group::kLongList,
                [&] { for_each_board([&](const Board& board) { out.object({}, board); }); });
    });
  }

 private:
  void write_text(const Screen& /*screen*/, Sink& sink) const override {
    const Request::RandomBoards& random = request().random;
    sink.write(fmt::format(
        "# Board file format 2, from: chutes generate {} --snakes {} --ladders {} --count {} --seed {}{}",
        shape_text(random.shape), random.snakes, random.ladders, random.count, request().seed,
        edits_text(request().reading.edits)));
    for_each_board([&](const Board& board) { sink.write("\n" + to_standard_form(board)); });
  }

  void for_each_board(const TakeBoard& take) const {
    if (!request().delivery.is_kept) return make_boards(request(), *observer_, take);
    for (const NumberedBoard& entry : file().boards) take(entry.board);
  }

  Observer* observer_;
};

class Generate final : public Command {
 public:
  Generate()
      : Command(
            {.name = "generate",
             .argument = "SIZE",
             .purpose = "write random boards of a SIZE such as 10 or 8x6",
             .examples = "generate 10 --seed 1\ngenerate 8x6\ngenerate 12 --count 10001 --output boards.txt",
             .takes = {"Random boards", "Running", "remove", "add", "format", "output", "quiet"}}) {}

  [[nodiscard]] std::unique_ptr<const Result> carry_out(Input input, Observer& observer) const override {
    const Request::RandomBoards& random = input.request.random;
    std::vector<NumberedBoard>& boards = input.file.boards;
    const auto bytes_a_board =
        (2 * sizeof(NumberedBoard)) + (sizeof(Jump) * (random.snakes + random.ladders));
    if (input.request.delivery.is_kept) {
      make_boards(input.request, observer, [&](const Board& board) {
        require_memory(input.request.control(), static_cast<double>(random.count * bytes_a_board),
                       "so many boards");
        boards.push_back({boards.size() + 1, board});
      });
    }
    return std::make_unique<RandomBoards>(std::move(input), observer);
  }
};

}  // namespace

CHUTES_COMMAND(generate_command, Generate)

}  // namespace chutes
