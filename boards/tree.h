// JSON and YAML as one kind of tree, which knows its lines.
#pragma once

#include <functional>

#include "boards/listing.h"

namespace chutes {

struct TreeNode {
  enum class Kind : std::uint8_t { kNull, kText, kList, kMap };

  Kind kind = Kind::kNull;
  SourceLine line;
  std::string text = {};  ///< of a number too
  std::string key = {};   ///< if it is in a map
  std::vector<TreeNode> items = {};

  [[nodiscard]] bool has_items() const { return kind == Kind::kList || kind == Kind::kMap; }
};

/// Is offered each map or list as it ends, with those that hold it, outermost first. If it returns true the
/// node is dropped, so a long list need never be held whole. A whole document has no holders, and is always
/// dropped.
using TakeNode = std::function<bool(const TreeNode& node, std::span<const TreeNode> holders)>;

/// Each reads documents that follow one another, and returns the fault if the text is malformed. They throw
/// Error past a limit on depth, aliases or memory.
std::optional<Error> parse_json(std::string_view text, const std::string& name, const Control& control,
                                const TakeNode& take);
std::optional<Error> parse_yaml(std::string_view text, const std::string& name, const Control& control,
                                const TakeNode& take);

}  // namespace chutes
