// Settings as they were typed, in flags or in a file.
#pragma once

#include <map>
#include <string>

#include "base/bytes.h"

namespace chutes {

struct Value {
  std::string text;
  std::string file;  ///< where it was written; empty for a flag
  std::uint64_t line = 0;
  bool is_saved = false;  ///< with a board, so that a command that does not take it sets it aside
};

auto members(Is<Value> auto& value) { return std::tie(value.text, value.file, value.line, value.is_saved); }

/// By the option's name.
using Values = std::map<std::string, Value, std::less<>>;

/// All that `error` says, after the file and line of `value` if it has them.
Error at_source(const Value& value, const Error& error);

/// The last line of a file that sets one of the error's options. It has no file if there is none.
Value blame(const Values& values, const Error& error);

/// Throws Error, "--NAME REASON", if any of these options is given.
void refuse_any(const Values& given, std::initializer_list<std::string> names, const std::string& reason);

}  // namespace chutes
