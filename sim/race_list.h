// The memory behind ByteRaces.
#pragma once

#include "sim/roll_stream.h"

namespace chutes {

/// Room for so many races, and a row more.
class RaceList {
 public:
  RaceList(std::size_t seats, std::size_t races)
      : room_(whole_rows(races) + kRow), bytes_((seats + 1) * room_), counts_(2 * room_) {
    view_ = {.seats = seats,
             .finishers = &bytes_[seats * room_],
             .turns = counts_.data(),
             .captures = &counts_[room_]};
    for (std::size_t seat = 0; seat < seats; ++seat) view_.squares[seat] = &bytes_[seat * room_];
  }
  RaceList(const RaceList&) = delete;
  RaceList& operator=(const RaceList&) = delete;

  ByteRaces& view() { return view_; }

 private:
  std::size_t room_;
  Aligned<std::uint8_t> bytes_;
  Aligned<std::uint16_t> counts_;
  ByteRaces view_;
};

}  // namespace chutes
