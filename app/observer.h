// How a front end hears of work in hand. By default it hears nothing, and never cancels.
#pragma once

#include <string_view>

#include "base/sink.h"
#include "chutes/control.h"

namespace chutes {

class Observer {
 public:
  Observer() = default;
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  virtual ~Observer() = default;

  virtual void note(std::string_view /*message*/) {}
  virtual void warn(std::string_view /*message*/) {}

  /// Work on so many items, such as boards, begins and ends.
  virtual void begin(std::string_view /*unit*/, std::uint64_t /*items*/) {}
  virtual void end() {}
  /// These two may be called from several threads at once. The second tells of the work within an item, and
  /// returns false to cancel.
  virtual void item_done() {}
  virtual bool on_progress(const Progress& /*progress*/) { return true; }

  /// Asked while a proof or a design has an answer to give, perhaps from several threads. Once it returns
  /// true, it must go on doing so: those then end with what they have, and boards that have no answer yet are
  /// left out.
  virtual bool should_wrap_up() { return false; }

  /// Lets it set where the work on a single board saves its states, and resumes from.
  virtual void lend_storage(Control& /*control*/) {}

  /// For work that has no progress to tell, such as writing.
  virtual void throw_if_cancelled() const {}

  /// `control`, with its progress told to this observer.
  [[nodiscard]] Control watching(Control control) {
    control.on_progress = [this](const Progress& progress) { return on_progress(progress); };
    return control;
  }

  void warn_of(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) warn(warning);
  }
};

/// Passes text on until the work is cancelled.
class WatchedSink final : public Sink {
 public:
  WatchedSink(const Observer& observer, Sink& next) : observer_(&observer), next_(&next) {}

  void write(std::string_view text) override {
    observer_->throw_if_cancelled();
    next_->write(text);
  }

 private:
  const Observer* observer_;
  Sink* next_;
};

/// Begins the work, and ends it however it goes.
class ObservedWork {
 public:
  ObservedWork(Observer& observer, std::string_view unit, std::uint64_t items) : observer_(&observer) {
    observer.begin(unit, items);
  }
  ObservedWork(const ObservedWork&) = delete;
  ObservedWork& operator=(const ObservedWork&) = delete;
  ~ObservedWork() { observer_->end(); }

 private:
  Observer* observer_;
};

}  // namespace chutes
