#include "analysis/exact/joint/turn.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/exact/joint/zeros.h"
#include "analysis/exact/skyline.h"
#include "base/parallel.h"

namespace chutes {

/// On all threads, if there are enough numbers to be worth it.
void TurnTaker::for_each_part(std::size_t parts, std::size_t numbers,
                              const std::function<void(std::uint64_t)>& body) const {
  constexpr std::size_t kNumbersWorthThreads = 200'000;
  if (numbers < kNumbersWorthThreads) {
    for (std::size_t part = 0; part < parts; ++part) body(part);
    return;
  }
  for_each_in_parallel(0, parts, [&](std::uint64_t part) {
    report_if_due(control_, {"rounds", 0, 1});
    body(part);
  });
}

void TurnTaker::take(std::span<const SeatMoves* const> axes, CellShape shape, std::vector<double>& cells,
                     const Leave& leave, const BothSleep& both_sleep) {
  const SeatMoves& mover = *axes.front();
  const std::size_t width = shape.width();
  axes_ = axes;
  shape_ = shape;
  row_size_ = width;
  for (const SeatMoves* rival : axes.subspan(1)) row_size_ *= rival->places;
  short_row_size_ = axes.size() == 2 ? width * axes[1]->awake : row_size_;
  if (mover.turns_go_on()) follow_free_steps(cells);
  const std::vector<double>& from = mover.turns_go_on() ? rolled_ : cells;

  pad_with_zeros(arrived_, cells.size(), control_);
  // A roll that puts the mover to sleep comes from a whole row.
  const auto falls_asleep = [&](int place) {
    return place >= mover.awake && mover.arrivals[place].is_rolled_to;
  };
  for_each_part(mover.places, cells.size(), [&](std::size_t part) {
    const auto place = static_cast<int>(part);
    if (!falls_asleep(place)) gather(mover.arrivals[place], from, row_in(arrived_, place));
  });
  one_row_.resize(row_size_);
  for (int place = mover.awake; place < mover.places; ++place) {
    if (!falls_asleep(place)) continue;
    gather(mover.arrivals[place], from, one_row_);
    std::copy_n(one_row_.begin(), short_row_size_, row_in(arrived_, place).begin());
    both_sleep(place, std::span(one_row_).subspan(short_row_size_));
  }
  for (const SeatMoves::Arrival& exit : std::span(mover.arrivals).subspan(mover.places)) {
    gather(exit, from, one_row_);
    leave(exit.standing, one_row_);
  }
  move_first_axis_to_the_back(mover.places, 0, short_row_size_ / width, cells);
  move_first_axis_to_the_back(mover.awake, short_row_size_ / width, row_size_ / width,
                              std::span(cells).subspan(short_row_size_ * mover.places));
}

/// Takes each rival in turn from the square, so two on one square both go.
void TurnTaker::bump_rivals(int bump, Square square, std::span<double> row) const {
  const std::size_t numbers = shape_.numbers_a_leader();
  std::size_t slice = row.size();
  for (const SeatMoves* rival : axes_.subspan(1)) {
    const std::size_t whole_axis = std::exchange(slice, slice / rival->places);
    const int put_on = axes_.front()->bumps[bump][rival->game];
    const auto met = rival->places_on.find(square);
    if (put_on == SeatMoves::kSafe || met == rival->places_on.end()) continue;
    for (std::size_t first = 0; first < row.size(); first += whole_axis) {
      // All are counted before any moves, as a rival may be put back on the same square.
      for (const int place : met->second) {
        double* const taken = &row[first + (place * slice)];
        for (std::size_t at = 0; shape_.captures_at > 0 && at < slice; at += numbers)
          taken[at + shape_.captures_at] += taken[at];
      }
      for (const int place : met->second) {
        if (place == put_on) continue;
        add_scaled(&row[first + (put_on * slice)], 1.0, &row[first + (place * slice)], slice);
        std::fill_n(&row[first + (place * slice)], slice, 0);
      }
    }
  }
}

inline void TurnTaker::add_bumped(std::span<const double> from, SeatMoves::Link link, Square square,
                                  double* to, std::vector<double>& scratch) const {
  if (link.bump != 0) {
    scratch.assign(from.begin(), from.end());
    bump_rivals(link.bump, square, scratch);
    from = scratch;
  }
  add_scaled(to, link.chance, from.data(), from.size());
}

/// Free steps can go round in a cycle, so the passes are repeated until nothing that could show is left.
void TurnTaker::follow_free_steps(const std::vector<double>& cells) {
  constexpr double kNegligibleShare = 1e-19;
  const SeatMoves& mover = *axes_.front();
  for (std::vector<double>* rows : {&unrolled_, &rolled_}) {
    rows->clear();
    pad_with_zeros(*rows, start_of(static_cast<int>(mover.rows.size())), control_);
  }
  std::ranges::copy(cells, unrolled_.begin());
  std::vector<double> waiting(mover.rows.size());
  for (int place = 0; place < mover.places; ++place)
    waiting[place] = shape_.chance_in(row_in(unrolled_, place));
  const double negligible = kNegligibleShare * std::reduce(waiting.begin(), waiting.end());
  Pacer rolling = pacer();
  for (double least = 0; std::ranges::max(waiting) > least; least = negligible) {
    for (const int row : mover.rolling_order) {
      if (waiting[row] > least) roll_from(row, waiting, rolling);
    }
  }
}

/// `waiting` is the chance in each row of `unrolled_`.
void TurnTaker::roll_from(int row, std::vector<double>& waiting, Pacer& pacer) {
  const SeatMoves& mover = *axes_.front();
  const std::span<double> unrolled = row_in(unrolled_, row);
  one_row_.assign(unrolled.begin(), unrolled.end());
  std::ranges::fill(unrolled, 0);
  const double chance = std::exchange(waiting[row], 0);
  add_scaled(row_in(rolled_, row).data(), mover.stay[row], one_row_.data(), one_row_.size());
  pacer.count(one_row_.size(), 0);
  for (SeatMoves::Link step : mover.free_steps[row]) {
    step.chance *= mover.stay[row];
    pacer.count(row_size_, 0);
    add_bumped(one_row_, step, mover.squares[step.row], row_in(unrolled_, step.row).data(), after_step_);
    waiting[step.row] += step.chance * chance;
  }
}

/// Where every move bumps alike, their sum is bumped once.
void TurnTaker::gather(const SeatMoves::Arrival& arrival, const std::vector<double>& from,
                       std::span<double> row) const {
  Pacer adding = pacer();
  std::vector<double> scratch;
  const auto add = [&](const std::vector<SeatMoves::Link>& links) {
    for (SeatMoves::Link link : links) {
      const std::span<const double> added = row_in(from, link.row);
      adding.count(added.size(), 0);
      if (!arrival.bumps_differ) link.bump = 0;
      add_bumped(added, link, arrival.square, row.data(), scratch);
    }
  };
  std::ranges::fill(row, 0);
  add(arrival.moved);
  if (!arrival.moved.empty() && !arrival.bumps_differ)
    bump_rivals(arrival.moved[0].bump, arrival.square, row);
  add(arrival.unmoved);
}

/// For the mover's first `places`, and these cells of their rows.
void TurnTaker::move_first_axis_to_the_back(std::size_t places, std::size_t first_cell, std::size_t end_cell,
                                            std::span<double> cells) const {
  constexpr std::size_t kCellsAtOnce = 64;
  constexpr double kNegligible = 1e-290;  // keeps clear of slow subnormal numbers
  const std::size_t width = shape_.width();
  const std::size_t cells_a_row = end_cell - first_cell;
  const auto move_part = [&](std::size_t part) {
    const std::size_t end = std::min((part + 1) * kCellsAtOnce, cells_a_row);
    for (std::size_t place = 0; place < places; ++place) {
      const double* const row = &arrived_[start_of(static_cast<int>(place)) + (first_cell * width)];
      for (std::size_t number = 0; number < width; ++number) {
        for (std::size_t cell = part * kCellsAtOnce; cell < end; ++cell) {
          const double value = row[(cell * width) + number];
          cells[(((cell * places) + place) * width) + number] = value < kNegligible ? 0 : value;
        }
      }
    }
  };
  for_each_part((cells_a_row + kCellsAtOnce - 1) / kCellsAtOnce, cells_a_row * places * width, move_part);
}

}  // namespace chutes
