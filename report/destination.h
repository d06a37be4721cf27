// Where a result goes: its output, and with --figures each of its pictures as a file of its own.
#pragma once

#include "base/output.h"
#include "report/result.h"

namespace chutes {

class Destination {
 public:
  /// Opens both now, so that a bad path costs no work, and throws Error if it cannot. Unless it `prints`, a
  /// result with no --output is not written. `observer` must outlive it.
  Destination(Request::Delivery delivery, bool prints, Observer& observer);

  /// Of the output, or -1.
  [[nodiscard]] int descriptor() const { return output_ ? output_->descriptor() : -1; }
  void deliver(const Result& result, const Screen& screen);

 private:
  void write_figures(const Document& document, const Control& control) const;

  Request::Delivery delivery_;
  std::optional<Output> output_;
  Observer* observer_;
};

}  // namespace chutes
