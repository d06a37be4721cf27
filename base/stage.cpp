#include "base/stage.h"

namespace chutes {

Control silenced(const Control& control) {
  Control inner;
  inner.max_memory = control.max_memory;
  inner.memory_in_use = control.memory_in_use;
  inner.memory_is_shared = control.memory_is_shared;
  return inner;
}

}  // namespace chutes
