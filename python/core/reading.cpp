#include "python/core/reading.h"

#include "python/core/watch.h"

namespace chutes::python {
namespace {

/// Whether it is one short board for a lone player's solve, which a thread would only slow. A file may bring
/// a race.
bool reads_in_a_moment(Command command, const Values& values, const std::vector<GivenSource>& sources) {
  constexpr std::size_t kMostBytes = 2048;
  if (command != Command::kSolve || values.contains("players") || values.contains("starts") ||
      sources.size() != 1)
    return false;
  const auto& [name, text] = sources[0];
  return text ? text->size() <= kMostBytes && !text->starts_with("rules") : built_in_board(name).has_value();
}

}  // namespace

Input read_without_gil(Command command, Values values, std::vector<GivenSource> sources) {
  const bool is_momentary = reads_in_a_moment(command, values, sources);
  auto read = [command, values = std::move(values), sources = std::move(sources)](WatchedJob& job) mutable {
    return read_input(command, std::move(values), std::move(sources), job);
  };
  return is_momentary ? do_at_once(std::move(read)) : watch(nanobind::none(), std::move(read));
}

}  // namespace chutes::python
