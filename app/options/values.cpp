#include "app/options/values.h"

#include <fmt/format.h>

namespace chutes {

Error at_source(const Value& value, const Error& error) {
  return value.file.empty() ? error : Error(error.what(), error.options()).at(value.file, value.line);
}

Value blame(const Values& values, const Error& error) {
  Value blamed;
  for (const std::string& option : error.options()) {
    const auto given = values.find(option);
    if (given != values.end() && given->second.line > blamed.line) blamed = given->second;
  }
  return blamed;
}

void refuse_any(const Values& given, std::initializer_list<std::string> names, const std::string& reason) {
  for (const std::string& name : names) {
    if (given.contains(name)) throw Error(fmt::format("--{} {}", name, reason), {name});
  }
}

}  // namespace chutes
