// How a caller watches, limits and stops long work, and how work fails.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace chutes {

/// Bad input, or a job past a limit. `what()` is a sentence fit to show a user: "FILE, line L: CAUSE", or
/// the cause alone.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  /// `options` are the long names, without dashes, of the flags that are to blame.
  Error(const std::string& cause, std::vector<std::string> options);

  /// The same cause and options, found at this place.
  [[nodiscard]] Error at(const std::string& file, std::uint64_t line) const;

  [[nodiscard]] std::string cause() const;
  [[nodiscard]] std::vector<std::string> options() const;
  /// Empty, and line 0, unless the cause lies in a file.
  [[nodiscard]] std::string file() const;
  [[nodiscard]] std::uint64_t line() const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;  ///< shared, so that copying an Error cannot throw
};

/// Thrown out of a call whose `on_progress` returned false, or whose oneTBB task group was cancelled.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// How far the current step of a call has come. Steps follow one another, each with its own unit.
struct Progress {
  std::string_view unit;  ///< "games", "boxes" and so on; valid for the life of the program
  double done = 0;
  double total = 0;                ///< the most that the step can need
  std::optional<double> gap = {};  ///< in a proof: from the best so far to the bound, as the tolerance is
                                   ///< measured; in a design, to the aims; NaN if it is not known
};

/// The last argument of every long call. Only `should_wrap_up` changes a result. Callbacks may be called from
/// several threads at once. Work runs in the caller's oneTBB arena, so on all cores by default.
struct Control {
  /// Work estimated to need more bytes than this throws Error.
  std::uint64_t max_memory = std::uint64_t{4} << 30U;
  /// Called several times a second throughout long work, perhaps with the same progress. Return false to
  /// cancel.
  std::function<bool(const Progress&)> on_progress;
  /// Called about twice a second with the state of a stage; each state replaces that stage's last.
  std::function<void(const std::string& stage, const std::string& state)> save;
  /// Returns the state that the same call, with the same arguments, last saved, or "" for none.
  std::function<std::string(const std::string& stage)> load;
  /// The bytes of `max_memory` that other work holds.
  double memory_in_use = 0;
  /// Whether some of those could be had by failing with the limit, and being started again.
  bool memory_is_shared = false;
  /// Asked during a proof, a sampled search or a design. Return true to end it there, and get the best answer
  /// so far.
  std::function<bool()> should_wrap_up = {};
};

}  // namespace chutes
