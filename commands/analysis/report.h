// All that one analysis found, ready for any output format.
#pragma once

#include <functional>

#include "commands/analysis/board_result.h"

namespace chutes {

/// With up to this many boards, text and HTML describe each in full.
inline constexpr std::size_t kMostBoardsInFull = 4;
/// Up to this many boards, or runs of one board, are set side by side. So each needs its illustration.
inline constexpr std::size_t kMostVersions = 6;

struct ListedBoard {
  std::size_t at = 0;       ///< among the digests
  double key = kUndefined;  ///< that it is sorted by
};

struct Report {
  Request request;
  const BoardFile* file = nullptr;
  std::vector<Digest>
      digests;  ///< one for each board of the file or, after an interruption, for its first few
  std::function<BoardResult(std::size_t board)>
      result;                            ///< one at a time, as together they may not fit in memory
  std::vector<ListedBoard> listed = {};  ///< in the order to show them

  /// The board of a result: that of the file, or the one that was designed from it.
  [[nodiscard]] Board board(std::size_t at) const;

  /// Of the settings, the file and the results; those of one kind are counted together.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// Of the results alone.
  [[nodiscard]] std::vector<std::string> cautions() const;
};

/// Of a figure over the boards that have it. Their samples are independent.
struct Average {
  void add(double value, double error = kUndefined) {
    if (std::isnan(value)) return;
    ++count;
    sum += value;
    if (!std::isnan(error)) variance += error * error;
  }
  [[nodiscard]] double mean() const { return count > 0 ? sum / static_cast<double>(count) : kUndefined; }
  /// Undefined if nothing was sampled.
  [[nodiscard]] double se() const {
    return variance > 0 ? std::sqrt(variance) / static_cast<double>(count) : kUndefined;
  }

  std::uint64_t count = 0;
  double sum = 0;
  double variance = 0;
};

struct Summary {
  explicit Summary(const std::vector<Digest>& digests);

  std::uint64_t certain = 0;
  std::uint64_t possible = 0;
  std::uint64_t unsolvable = 0;
  std::uint64_t min_rolls_sum = 0;
  double mean_if_finished_sum = 0;  ///< exact, or for simulate sampled
  double mean_rolls_sum_certain = 0;
  std::uint64_t disagreements = 0;
  std::uint64_t found = 0;  ///< best dice
  std::uint64_t proven = 0;
  std::uint64_t missed = 0;  ///< designs

  /// Whether the exit status is 1.
  [[nodiscard]] bool falls_short() const { return disagreements + missed > 0; }
};

}  // namespace chutes
