#include "base/module.h"

#include <string>

#include "chutes/control.h"

namespace chutes {

void* module_entry(std::string_view name, const char* /*function*/, std::string_view /*remedy*/) {
  throw Error("a browser has no " + std::string(name) + " module");
}

}  // namespace chutes
