#include "runner/cluster.h"

#include <cstdlib>
#include <thread>

#include "base/module.h"
#include "base/parallel.h"

namespace chutes {
namespace {

/// A message's tag is the number of the thread that it is from or for, counted from 1.
constexpr int kWholeRank = 0;

struct Note {
  enum class Kind : std::uint8_t { kReady, kState, kResult, kLeaving };
  Kind kind = Kind::kReady;
  std::string stage;
  std::string bytes;
};

auto members(Is<Note> auto& note) { return std::tie(note.kind, note.stage, note.bytes); }

std::unique_ptr<Ranks> join_ranks() {
  const char* size = std::getenv("OMPI_COMM_WORLD_SIZE");
  if (size == nullptr || std::string_view(size) == "1") return nullptr;
  void* const entry = module_entry(
      "mpi", "chutes_start_mpi",
      "install libopenmpi-dev and build again, as scripts/chutes does, or run it without mpirun");
  return std::unique_ptr<Ranks>(reinterpret_cast<decltype(&chutes_start_mpi)>(entry)());
}

}  // namespace

Cluster::Cluster(OnFailure on_failure) : ranks_(join_ranks()), on_failure_(std::move(on_failure)) {}

void Cluster::guard(const std::function<void()>& work) const {
  if (!ranks_) return work();
  try {
    work();
  } catch (const std::exception& error) {
    ranks_->abort(on_failure_(error));
  }
}

void Cluster::lead(Schedule& schedule, int threads) const {
  std::jthread server;
  if (ranks_) server = std::jthread([&] { guard([&] { serve(schedule, threads); }); });
  guard([&] { with_threads(threads, [&] { schedule.work(); }); });
}

void Cluster::serve(Schedule& schedule, int threads) const {
  Ranks& ranks = *ranks_;
  for (int rank = 1; rank < ranks.size(); ++rank) ranks.send(rank, kWholeRank, pack(threads));
  std::map<std::pair<int, int>, Task> in_hand;
  for (int working = ranks.size() - 1; working > 0;) {
    const Ranks::Message message = ranks.receive(Ranks::kAny, Ranks::kAny);
    const auto note = unpacked<Note>(message.bytes);
    Task& task = in_hand[{message.from, message.tag}];
    if (note.kind == Note::Kind::kLeaving) {
      --working;
    } else if (note.kind == Note::Kind::kState) {
      schedule.save_state(task, note.stage, note.bytes);
    } else {
      if (note.kind == Note::Kind::kResult) schedule.finish(task, note.bytes);
      const std::optional<Task> next = schedule.next();
      task = next.value_or(Task{});
      ranks.send(message.from, message.tag, next ? pack(task) : "");
    }
  }
}

void Cluster::follow() const {
  with_threads(unpacked<int>(ranks_->receive(0, kWholeRank).bytes), [&] {
    for_each_in_parallel(1, thread_count() + 1, [&](std::uint64_t thread) {
      guard([&] { work_for_first_rank(static_cast<int>(thread)); });
    });
  });
  ranks_->send(0, kWholeRank, pack(Note{Note::Kind::kLeaving}));
}

void Cluster::work_for_first_rank(int tag) const {
  Control control;
  control.save = [&](const std::string& stage, const std::string& state) {
    ranks_->send(0, tag, pack(Note{Note::Kind::kState, stage, state}));
  };
  for (Note note;;) {
    ranks_->send(0, tag, pack(note));
    const std::string task = ranks_->receive(0, tag).bytes;
    if (task.empty()) return;
    note = {Note::Kind::kResult, "", perform(unpacked<Task>(task), control)};
  }
}

}  // namespace chutes
