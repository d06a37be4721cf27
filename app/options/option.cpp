#include "app/options/option.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "base/text.h"

namespace chutes {

const Option* find_option(std::string_view name) {
  const auto found = std::ranges::find(option_table(), name, &Option::name);
  return found == option_table().end() ? nullptr : &*found;
}

std::string unknown_option(Command command, std::string_view name, std::string_view prefix) {
  const std::string typed = quote(fmt::format("{}{}", prefix, name));
  if (find_option(name) != nullptr) return fmt::format("{} does not apply to {}", typed, keyword(command));
  std::vector<std::string_view> names;
  for (const Option& option : option_table()) {
    if (option.serves(command)) names.push_back(option.name);
  }
  return fmt::format("unknown {} {}{}", prefix.empty() ? "key" : "flag", typed,
                     suggestion(name, names, prefix));
}

Settings settings_of(const Request& request) {
  Settings settings;
  settings.emplace_back("boards", request.boards.empty() ? Setting() : Setting(request.boards));
  if (!request.more_boards.empty()) settings.back().second = request.sources();
  for (const Option& option : option_table()) {
    const bool idle = (option.name == "seed" && !request.samples()) ||
                      (option.name == "entry" && request.rules.enter_on.empty());
    if (option.serves(request.command) && option.affects_results() && !idle) {
      settings.emplace_back(option.name, option.binding.show(request));
    }
  }
  return settings;
}

}  // namespace chutes
