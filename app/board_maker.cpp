#include "app/board_maker.h"

#include "base/parallel.h"

namespace chutes {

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
  with_threads(request_->threads, [&] {
    batch_.resize(std::min(random.count - made_, thread_count() * (1 + (kSquaresAThread / squares))));
    for_each_in_parallel(0, batch_.size(), [&](std::size_t at) {
      batch_[at] = random_board(random.size, random.snakes, random.ladders, request_->seed, made_ + at + 1);
    });
  });
  made_ += batch_.size();
  taken_ = 0;
}

}  // namespace chutes
