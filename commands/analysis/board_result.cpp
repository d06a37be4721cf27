#include "commands/analysis/board_result.h"

#include <numeric>

namespace chutes {

const Race* Parts::race() const {
  if (exact != nullptr && exact->race) return &*exact->race;
  return sampled != nullptr && sampled->race ? &*sampled->race : nullptr;
}

double Parts::share_that_ends() const {
  const Race* played = race();
  if (played == nullptr) return share_of_pieces_that_finish();
  const bool all_end = played->no_winner + played->endless == 0 && played->unresolved <= kLeastUnresolved;
  return all_end ? 1
                 : std::min(std::reduce(played->win.begin(), played->win.end()), std::nextafter(1.0, 0.0));
}

double Parts::share_of_pieces_that_finish() const {
  if (exact == nullptr) return static_cast<double>(sampled->finished) / static_cast<double>(sampled->games);
  return exact->status == Status::kCertain ? 1
                                           : std::min(exact->finish_probability, std::nextafter(1.0, 0.0));
}

}  // namespace chutes
