// Ranks over MPI. MPI's own error handler ends the job on any failure, so no call's status is checked.
#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "runner/ranks.h"

namespace chutes {
namespace {

class MpiRanks final : public Ranks {
 public:
  MpiRanks() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    if (provided < MPI_THREAD_SERIALIZED)
      throw std::runtime_error("this MPI cannot be called from several threads");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }
  MpiRanks(const MpiRanks&) = delete;
  MpiRanks& operator=(const MpiRanks&) = delete;
  ~MpiRanks() override { MPI_Finalize(); }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }

  void send(int to, int tag, const std::string& bytes) override {
    if (bytes.size() > std::numeric_limits<int>::max())
      throw std::length_error("a result is past MPI's limit of 2 GiB");
    MPI_Request request = MPI_REQUEST_NULL;
    {
      const std::scoped_lock lock(mutex_);
      MPI_Isend(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, to, tag, MPI_COMM_WORLD, &request);
    }
    wait_until([&] {
      int done = 0;
      MPI_Test(&request, &done, MPI_STATUS_IGNORE);
      return done != 0;
    });
  }

  Message receive(int from, int tag) override {
    Message message;
    wait_until([&] {
      int found = 0;
      MPI_Status status;
      MPI_Iprobe(from == kAny ? MPI_ANY_SOURCE : from, tag == kAny ? MPI_ANY_TAG : tag, MPI_COMM_WORLD,
                 &found, &status);
      if (found == 0) return false;
      int size = 0;
      MPI_Get_count(&status, MPI_BYTE, &size);
      message = {status.MPI_SOURCE, status.MPI_TAG, std::string(size, '\0')};
      MPI_Recv(message.bytes.data(), size, MPI_BYTE, message.from, message.tag, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
      return true;
    });
    return message;
  }

  void abort(int status) override {
    const std::scoped_lock lock(mutex_);
    MPI_Abort(MPI_COMM_WORLD, status);
  }

 private:
  /// MPI's blocking calls spin, and would hold the lock that other threads need; so this polls and sleeps.
  template <class Done>
  void wait_until(Done done) {
    using std::chrono::microseconds;
    for (microseconds pause(10);; pause = std::min(pause * 2, microseconds(1000))) {
      if (const std::scoped_lock lock(mutex_); done()) return;
      std::this_thread::sleep_for(pause);
    }
  }

  std::mutex mutex_;
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace
}  // namespace chutes

chutes::Ranks* chutes_start_mpi() { return new chutes::MpiRanks(); }
