// Shares a schedule among MPI ranks. The first rank alone reads and writes files; every thread of the
// others asks it for one task at a time.
#pragma once

#include <memory>

#include "experiment/ranks.h"
#include "experiment/schedule.h"

namespace chutes::cli {

/// Null unless the program was started by mpirun with several ranks. Throws Error if it has no MPI module.
std::unique_ptr<Ranks> join_ranks();

/// On the first rank: lets the others begin, and serves them until they have all left.
void serve_ranks(Ranks& ranks, Schedule& schedule, int threads);

/// On any other rank: waits for the first, and returns the threads to use.
int await_start(Ranks& ranks);
/// Then works until there is nothing left.
void work_for_first_rank(Ranks& ranks);

/// Runs `work`. If it throws, this reports why and ends every rank.
void or_abort(Ranks& ranks, const std::function<void()>& work);

}  // namespace chutes::cli
