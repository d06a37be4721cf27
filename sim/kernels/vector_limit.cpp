#include "sim/kernels/vector_limit.h"

#include <hwy/targets.h>

#include <cstdlib>
#include <string>

#include "chutes/control.h"

namespace chutes {

void limit_vectors_by_the_environment() {
  const char* const given = std::getenv("CHUTES_VECTORS");
  const std::string wanted = given != nullptr ? given : "";
  if (wanted.empty()) return;
  std::string known;
  // Better targets have lower bits.
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    const std::int64_t target = left & -left;
    if (wanted == hwy::TargetName(target)) return hwy::DisableTargets(target - 1);
    known += std::string(" ") + hwy::TargetName(target);
  }
  throw Error("CHUTES_VECTORS must be empty, or one that this processor has:" + known);
}

}  // namespace chutes
