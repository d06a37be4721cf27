#include "analysis/exact/joint/turn.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "analysis/exact/joint/zeros.h"
#include "analysis/exact/skyline.h"
#include "base/parallel.h"

namespace chutes {
namespace {

constexpr std::size_t kRowsAPass = 6;

struct ScaledRow {
  const double* numbers;
  double scale;
};

template <bool kKeepsTheSum>
void add_rows(const std::array<ScaledRow, kRowsAPass> rows, double* __restrict sum, std::size_t size) {
  for (std::size_t at = 0; at < size; ++at) {
    double total = kKeepsTheSum ? sum[at] : 0;
    for (const ScaledRow& row : rows) total += row.scale * row.numbers[at];
    sum[at] = total;
  }
}

/// A few rows at a time, so that whole lines of the cache are read and written. `width` is a constant where
/// it can be.
template <class RowOf, class Width>
void transpose(RowOf row_of, std::size_t places, std::size_t cells, Width width, double* __restrict out) {
  constexpr std::size_t kRowsAtOnce = 8;
  constexpr double kNegligible = 1e-290;  // keeps clear of slow subnormal numbers
  for (std::size_t first = 0; first < places; first += kRowsAtOnce) {
    const std::size_t count = std::min(kRowsAtOnce, places - first);
    std::array<const double*, kRowsAtOnce> rows{};
    for (std::size_t at = 0; at < count; ++at) rows[at] = row_of(first + at);
    for (std::size_t cell = 0; cell < cells; ++cell) {
      for (std::size_t at = 0; at < count; ++at) {
        for (std::size_t number = 0; number < width; ++number) {
          const double value = rows[at][(cell * width) + number];
          out[(((cell * places) + first + at) * width) + number] = value < kNegligible ? 0 : value;
        }
      }
    }
  }
}

}  // namespace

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
  if (arrival.bumps_differ) {
    std::ranges::fill(row, 0);
    std::vector<double> scratch;
    for (const SeatMoves::Link link : arrival.moved) {
      adding.count(row.size(), 0);
      add_bumped(row_in(from, link.row), link, arrival.square, row.data(), scratch);
    }
  } else {
    sum_rows(arrival.moved, from, row, adding);
    if (!arrival.moved.empty()) bump_rivals(arrival.moved[0].bump, arrival.square, row);
  }
  for (const SeatMoves::Link link : arrival.unmoved) {
    const std::span<const double> added = row_in(from, link.row);
    adding.count(added.size(), 0);
    add_scaled(row.data(), link.chance, added.data(), added.size());
  }
}

/// Of whole rows. Each pass takes several, since the time goes on memory.
void TurnTaker::sum_rows(std::span<const SeatMoves::Link> links, const std::vector<double>& from,
                         std::span<double> sum, Pacer& pacer) const {
  if (links.empty()) std::ranges::fill(sum, 0);
  for (std::size_t first = 0; first < links.size(); first += kRowsAPass) {
    std::array<ScaledRow, kRowsAPass> rows{};
    for (std::size_t at = 0; at < kRowsAPass; ++at) {
      const bool is_spare = first + at >= links.size();
      const SeatMoves::Link& link = links[is_spare ? first : first + at];
      rows[at] = {&from[start_of(link.row)], is_spare ? 0 : link.chance};
    }
    pacer.count(kRowsAPass * sum.size(), 0);
    first == 0 ? add_rows<false>(rows, sum.data(), sum.size()) : add_rows<true>(rows, sum.data(), sum.size());
  }
}

/// For the mover's first `places`, and these cells of their rows.
void TurnTaker::move_first_axis_to_the_back(std::size_t places, std::size_t first_cell, std::size_t end_cell,
                                            std::span<double> cells) const {
  constexpr std::size_t kCellsAtOnce = 64;
  const std::size_t width = shape_.width();
  const std::size_t cells_a_row = end_cell - first_cell;
  const auto move_part = [&](std::size_t part) {
    const std::size_t begin = part * kCellsAtOnce;
    const std::size_t count = std::min(kCellsAtOnce, cells_a_row - begin);
    const auto row_of = [&](std::size_t place) {
      return &arrived_[start_of(static_cast<int>(place)) + ((first_cell + begin) * width)];
    };
    double* const out = &cells[begin * places * width];
    if (width == 1) return transpose(row_of, places, count, std::integral_constant<std::size_t, 1>(), out);
    if (width == 2) return transpose(row_of, places, count, std::integral_constant<std::size_t, 2>(), out);
    transpose(row_of, places, count, width, out);
  };
  for_each_part((cells_a_row + kCellsAtOnce - 1) / kCellsAtOnce, cells_a_row * places * width, move_part);
}

}  // namespace chutes
