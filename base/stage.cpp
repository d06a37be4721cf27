#include "base/stage.h"

#include <fmt/core.h>

namespace chutes {

void require_memory(const Control& control, double bytes, std::string_view work) {
  constexpr double kMebibyte = 1 << 20;
  const auto limit = static_cast<double>(control.max_memory);
  if (bytes <= limit) return;
  throw Error(fmt::format("{} needs about {:.6g} MiB of memory, past the limit of {:.6g} MiB (--max-memory)",
                          work, bytes / kMebibyte, limit / kMebibyte),
              {"max-memory"});
}

Control silenced(const Control& control) {
  Control inner;
  inner.max_memory = control.max_memory;
  return inner;
}

}  // namespace chutes
