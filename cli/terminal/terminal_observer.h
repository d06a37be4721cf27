// Standard error: messages, and on a terminal a progress bar.
#pragma once

#include <optional>

#include "app/observer.h"
#include "cli/terminal/progress_bar.h"

namespace chutes::cli {

/// Prints "chutes: KIND: MESSAGE", with the message made safe.
void tell(std::string_view kind, std::string_view message);

class TerminalObserver final : public Observer {
 public:
  explicit TerminalObserver(bool quiet) : quiet_(quiet) {}

  /// For a result that shows its own progress, as it is written to the same terminal.
  void draw_no_more_bars() { draws_bars_ = false; }

  void note(std::string_view message) override;
  void warn(std::string_view message) override;
  void begin(std::string_view unit, std::uint64_t items) override;
  void end() override { bar_.reset(); }
  void item_done() override;
  bool should_wrap_up() override;
  bool on_progress(const Progress& progress) override;

 private:
  bool quiet_;
  bool draws_bars_ = !quiet_;
  ProgressLine progress_;
  std::optional<ProgressBar> bar_;
};

}  // namespace chutes::cli
