#include "base/module.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>

#include <filesystem>

#include "chutes/control.h"

namespace chutes {
namespace {

/// The program, or the Python extension, that holds this code.
std::filesystem::path own_file() {
  Dl_info symbol{};
  link_map* holder = nullptr;
  dladdr1(reinterpret_cast<void*>(&own_file), &symbol, reinterpret_cast<void**>(&holder), RTLD_DL_LINKMAP);
  const bool is_program = holder == nullptr || *holder->l_name == '\0';
  return is_program ? std::filesystem::read_symlink("/proc/self/exe") : holder->l_name;
}

}  // namespace

void* module_entry(std::string_view name, const char* function, std::string_view remedy) {
  const auto folder = own_file().parent_path() / ".." / CHUTES_MODULE_DIR;
  // Open MPI's plug-ins look for its symbols among the global ones.
  void* const module = dlopen((folder / fmt::format("{}.so", name)).c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* const entry = module == nullptr ? nullptr : dlsym(module, function);
  if (entry != nullptr) return entry;
  throw Error(fmt::format("this chutes was built without its {} module, or cannot load it ({}); {}", name,
                          dlerror(), remedy));
}

}  // namespace chutes
