// Messages between the processes of an MPI job. MPI lives in a module that is loaded only under mpirun,
// so that other uses pay nothing for it.
#pragma once

#include <string>

namespace chutes {

/// Safe to use from several threads.
class Ranks {
 public:
  static constexpr int kAny = -1;

  struct Message {
    int from = 0;
    int tag = 0;
    std::string bytes;
  };

  Ranks() = default;
  Ranks(const Ranks&) = delete;
  Ranks& operator=(const Ranks&) = delete;
  virtual ~Ranks() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  virtual void send(int to, int tag, const std::string& bytes) = 0;
  /// Waits, without keeping a core busy.
  virtual Message receive(int from, int tag) = 0;
  /// Ends every rank with this exit status.
  virtual void abort(int status) = 0;
};

}  // namespace chutes

/// The module's entry point. The caller owns the result.
extern "C" chutes::Ranks* chutes_start_mpi();
