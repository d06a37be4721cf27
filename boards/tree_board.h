// One board in a tree of JSON or YAML.
#pragma once

#include <set>

#include "boards/rows.h"
#include "boards/tree.h"

namespace chutes {

/// Thrown where a tree is not laid out as a board is, so that the text may have another form.
struct OtherShape {
  Error error;
};

[[noreturn]] void refuse_shape(const TreeNode& node, std::string_view path, std::string_view cause);

/// In any letter case; null if there is none.
const TreeNode* find_member(const TreeNode& map, std::string_view key);
/// Whether one of its keys is for jumps.
bool holds_a_board(const TreeNode& node);
bool is_a_map_of_jumps(const TreeNode& node);

/// The nodes must outlive it. `path` names a node in messages.
class TreeBoard {
 public:
  /// The other keys of a result that chutes wrote need no suspicion.
  TreeBoard(SourceLine line, bool is_a_result) : listing_{line}, is_a_result_(is_a_result) {}

  void read_keys(const TreeNode& map);
  void read_jumps(const TreeNode& node, const std::string& path, Section section);
  void read_jump(const TreeNode& item, const std::string& path, Section section);
  Listing finish();

  std::string rules;  ///< as flags
  std::uint64_t rules_line = 0;

 private:
  void read_named_lists(const TreeNode& map, const std::string& path, Section section);
  void keep_end_list(const TreeNode& list, Section section);
  void read_record(const TreeNode& record, const std::string& path, Section section);
  void read_specials(const TreeNode& node, Special kind);
  bool read_size(const TreeNode& node);

  Listing listing_;
  bool is_a_result_;
  std::vector<EndList> end_lists_;
  std::set<std::string> lists_read_;
  std::vector<std::string_view> keys_;  ///< of the last record
  Headings headings_;
};

}  // namespace chutes
