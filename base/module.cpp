#include "base/module.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <filesystem>

#include "chutes/control.h"

namespace chutes {

void* module_entry(std::string_view name, const char* function, std::string_view remedy) {
  const auto folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / ".." / CHUTES_MODULE_DIR;
  // Open MPI's plug-ins look for its symbols among the global ones.
  void* const module = dlopen((folder / fmt::format("{}.so", name)).c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* const entry = module == nullptr ? nullptr : dlsym(module, function);
  if (entry != nullptr) return entry;
  throw Error(fmt::format("this chutes was built without its {} module, or cannot load it ({}); {}", name,
                          dlerror(), remedy));
}

}  // namespace chutes
