// The boards of `generate`, made a batch at a time on all threads, for a reader that asks for them in order.
#pragma once

#include "app/observer.h"
#include "app/request.h"

namespace chutes {

/// What making and writing one board takes.
double random_board_bytes(const Request::RandomBoards& random);

class BoardMaker {
 public:
  /// The arguments must outlive it. Throws Error at once if the counts cannot fit.
  BoardMaker(const Request& request, Observer& observer);

  /// Nothing after the last.
  std::optional<Board> next();

 private:
  void make_batch();

  const Request* request_;
  Observer* observer_;
  ObservedWork observed_;
  std::vector<std::optional<Board>> batch_;
  std::size_t taken_ = 0;
  std::uint64_t made_ = 0;
};

}  // namespace chutes
