// A kept result, as Python holds it.
#pragma once

#include <nanobind/nanobind.h>

#include "report/result.h"

namespace chutes::python {

/// Shared, since an interrupted drawing may outlive the Python object.
struct SharedResult {
  /// `format` is a Format's keyword, or "fragment".
  [[nodiscard]] nanobind::object render(const std::string& format) const;

  std::shared_ptr<const Result> kept;
};

/// As `SharedResult::render`, on the thread in hand.
std::string rendered(const Result& result, const std::string& format, const Observer& observer);

}  // namespace chutes::python
