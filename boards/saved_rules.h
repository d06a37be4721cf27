// The rules that a file keeps with its boards, as text. The option table gives them their meaning.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace chutes {

struct SavedFlag {
  std::string name;  ///< without its dashes
  std::string value;
  std::uint64_t line = 0;
};

struct SavedRules {
  std::vector<SavedFlag> flags;                  ///< of the lines that begin "rules: --"
  std::vector<SavedFlag> in_titles;              ///< each word after a dash in a title that speaks of rules
  std::vector<std::vector<SavedFlag>> settings;  ///< of each result in JSON, rules or not

  /// Takes a text such as "rules: --players 2 --sixes again". Returns whether it is flags, and not a title.
  bool add(std::string_view text, std::uint64_t line);
  /// Takes each such line, or cell of a table, and puts spaces in place of those that are flags.
  void take_from(std::string& text, const std::string& name);
};

}  // namespace chutes
