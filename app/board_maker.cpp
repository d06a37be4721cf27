#include "app/board_maker.h"

#include "base/memory.h"
#include "base/parallel.h"

namespace chutes {

double random_board_bytes(const Request::RandomBoards& random) {
  constexpr double kBytesASquare = 56;
  constexpr double kBytesAJump = 64;
  const double squares = static_cast<double>(random.size) * random.size;
  // Counts that cannot fit are refused for that reason.
  return (kBytesASquare * squares) +
         (kBytesAJump * std::min<double>(random.snakes + random.ladders, squares));
}

BoardMaker::BoardMaker(const Request& request, Observer& observer)
    : request_(&request), observer_(&observer), observed_(observer, "boards", request.random.count) {
  make_batch();
}

std::optional<Board> BoardMaker::next() {
  if (taken_ == batch_.size()) make_batch();
  if (batch_.empty()) return std::nullopt;
  observer_->item_done();
  return std::move(batch_[taken_++]);
}

void BoardMaker::make_batch() {
  constexpr std::uint64_t kSquaresAThread = 20'000;
  const Request::RandomBoards& random = request_->random;
  const std::uint64_t squares = static_cast<std::uint64_t>(random.size) * random.size;
  const auto make = [&] {
    batch_.resize(std::min(random.count - made_, thread_count() * (1 + (kSquaresAThread / squares))));
    for_each_in_parallel(0, batch_.size(), [&](std::size_t at) {
      batch_[at] =
          edit_board(random_board(random.size, random.snakes, random.ladders, request_->seed, made_ + at + 1),
                     request_->reading.edits);
    });
  };
  with_threads(request_->threads, [&] {
    on_threads_that_fit(request_->control(), random_board_bytes(random), "a random board of this size", make);
  });
  made_ += batch_.size();
  taken_ = 0;
}

}  // namespace chutes
