// Parts of the program that need large libraries, and so are loaded only when they are used.
#pragma once

#include <string_view>

namespace chutes {

/// A function of the module so named. Throws Error, ending with `remedy`, if it was not built or cannot be
/// loaded.
void* module_entry(std::string_view name, const char* function, std::string_view remedy);

}  // namespace chutes
