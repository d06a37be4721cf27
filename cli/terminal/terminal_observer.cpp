#include "cli/terminal/terminal_observer.h"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/process.h"
#include "cli/terminal/screen.h"

namespace chutes::cli {

void tell(std::string_view kind, std::string_view message) {
  to_standard_error(fmt::format("chutes: {}: {}\n", kind, printable(message)));
}

void TerminalObserver::note(std::string_view message) {
  if (!quiet_) tell("note", message);
}

void TerminalObserver::warn(std::string_view message) {
  if (!quiet_) tell("warning", message);
}

void TerminalObserver::begin(std::string_view unit, std::uint64_t items) {
  progress_.begin(unit, items);
  if (draws_bars_ && screen_of(STDERR_FILENO).is_terminal) bar_.emplace(progress_);
}

void TerminalObserver::item_done() {
  if (bar_) progress_.item_done();
}

bool TerminalObserver::should_wrap_up() { return was_interrupted(); }

bool TerminalObserver::on_progress(const Progress& progress) {
  if (bar_) progress_.show_within_item(progress);
  return true;
}

}  // namespace chutes::cli
