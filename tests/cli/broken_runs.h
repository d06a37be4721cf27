// Experiments that are stopped part of the way through.
#pragma once

#include <thread>

#include "cli/program.h"

namespace chutes::testing {

struct BrokenRuns : InFolder {
  [[nodiscard]] std::uintmax_t checkpoint_bytes(const std::string& results) const {
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder / results, absent)) {
      const std::uintmax_t size = entry.file_size(absent);
      if (!absent && entry.path().filename().string().starts_with("checkpoint-")) return size;
    }
    return 0;
  }

  void await_growth(const Process& process, const std::string& results, std::uintmax_t size) const {
    while (process.running() && checkpoint_bytes(results) < size) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }

  /// Sends `signal` once the checkpoint in `results` has grown by `bytes`, and returns the exit status.
  [[nodiscard]] int stop_after(std::uintmax_t bytes, int signal, const std::string& command,
                               const std::string& results) const {
    const std::uintmax_t size = checkpoint_bytes(results) + bytes;
    Process process(fmt::format("exec {} --out-dir {}", command, results), folder.path());
    await_growth(process, results, size);
    process.signal(signal);
    return process.wait().status;
  }

  /// Boards of very different costs, in runs that are done whole and in parts.
  void write_study() const {
    out("for size in 3 20 5; do chutes generate $size --count 4 --seed 1; done >boards");
    folder.write("study.ini",
                 "command=compare\nboards=boards\nseed=5\n[sweep]\nsixes=none|cancel\ngames=1e3|14e4\n");
  }
};

}  // namespace chutes::testing
