// The commands. Each returns its exit status, and throws Error on bad input or a failed read or write.
#pragma once

#include "app/options/values.h"
#include "app/request.h"

namespace chutes::cli {

inline constexpr int kDone = 0;
inline constexpr int kFellShort = 1;  ///< a comparison disagreed, or a design missed a target
inline constexpr int kFailed = 2;

inline constexpr std::string_view kOutOfMemory =
    "out of memory: the system's limit is below what this work needs (see --max-memory)";

/// solve, simulate, compare, optimize, duel and design.
int analyse(const Request& request, const BoardFile& file);
void warn_of_delivery(const Request::Delivery& delivery);
int show(const Request& request, const BoardFile& file);
int generate(const Request& request);
/// Until a signal ends the program.
[[noreturn]] void serve(const Request& request);
int play(Request request, BoardFile file);
int run_experiment(const std::string& path, const Values& flags);

/// Tells the user, and returns the exit status.
int report_failure(const std::exception& error);

}  // namespace chutes::cli
