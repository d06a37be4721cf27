// The commands. Each returns its exit status, and throws Error on bad input or a failed read or write.
#pragma once

#include "options/settings.h"

namespace chutes::cli {

inline constexpr int kDone = 0;
inline constexpr int kDisagreement = 1;
inline constexpr int kFailed = 2;

/// solve, simulate, compare and optimize.
int analyse(const Settings& settings);
int generate(const Settings& settings);
int play(Settings settings);
int run_experiment(const std::string& path, const Values& flags);

/// Runs `work` on so many threads; 0 for all cores.
int with_threads(int threads, const std::function<int()>& work);

void warn_of(const std::vector<std::string>& warnings, bool quiet);

}  // namespace chutes::cli
