#include "base/stage.h"

namespace chutes {

Control silenced(const Control& control) {
  Control inner;
  inner.max_memory = control.max_memory;
  inner.memory_in_use = control.memory_in_use;
  inner.memory_is_shared = control.memory_is_shared;
  return inner;
}

Control within_stage(const Control& control, const std::string& name) {
  Control inner = control;
  const std::string prefix = name + ": ";
  if (control.load)
    inner.load = [load = control.load, prefix](const std::string& stage) { return load(prefix + stage); };
  if (control.save) {
    inner.save = [save = control.save, prefix](const std::string& stage, const std::string& state) {
      save(prefix + stage, state);
    };
  }
  return inner;
}

}  // namespace chutes
