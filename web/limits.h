// What one server allows. docs/workbench.md states these too.
#pragma once

#include <chrono>
#include <cstddef>

namespace chutes::web {

inline constexpr std::size_t kMostBodyMiB = 4;
inline constexpr std::size_t kMostHeaderKiB = 16;
inline constexpr int kMostConnections = 256;
/// For a request to arrive, and for each piece of a reply to be taken.
inline constexpr std::chrono::seconds kMostWait{10};
inline constexpr std::size_t kMostJobMiB = 128;
/// After this an edit gets sampled figures.
inline constexpr std::chrono::seconds kMostForExactFigures{5};
/// Of long work, running or finished.
inline constexpr std::size_t kMostMailboxes = 64;
inline constexpr std::chrono::seconds kMostUncollected{20};

/// Jobs of one kind. Long work has a lane of its own, so that it never takes an edit's place.
struct Lane {
  const char* name;
  int most_jobs;
  std::chrono::seconds most_time;
};
inline constexpr Lane kEdits{"edits", 48, std::chrono::seconds(30)};
inline constexpr Lane kLongWork{"simulations and searches", 16, std::chrono::seconds(120)};

}  // namespace chutes::web
