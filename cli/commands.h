// The commands, as the program runs them. Each returns its exit status, and throws Error on bad input or a
// failed read or write.
#pragma once

#include "app/input.h"
#include "cli/program_options.h"

namespace chutes::cli {

inline constexpr int kDone = 0;
inline constexpr int kFellShort = 1;  ///< a comparison disagreed, or a design missed a target
inline constexpr int kFailed = 2;

inline constexpr std::string_view kOutOfMemory =
    "out of memory: the system's limit is below what this work needs (see --max-memory)";

/// Those of every front end, and the program's own.
std::span<const Usage* const> usages();

int run_command(const Usage& usage, Arguments arguments);

/// The command's argument is its boards or its size.
Input input_from(const Usage& usage, Arguments arguments);
/// Carries the command out, and writes its result.
int print_result(Input input);

/// These two need a terminal, or a network.
int play(const Usage& usage, Arguments arguments);
const Usage& serve_usage();
[[noreturn]] int serve(const Usage& usage, Arguments arguments);

/// Tells the user, and returns the exit status.
int report_failure(const std::exception& error);

}  // namespace chutes::cli
