// Finds the boards and the rules in documents of JSON and YAML.
#include "boards/forms.h"
#include "boards/tree_board.h"

namespace chutes {
namespace {

/// The boards and the rules of documents that follow one another.
class TreeForm {
 public:
  explicit TreeForm(bool is_json) : is_json_(is_json) {}

  /// A board in a list of boards is read as soon as it ends.
  bool take(const TreeNode& node, std::span<const TreeNode> holders) {
    if (holders.empty()) {
      read_document(node);
      return true;
    }
    const bool is_under_boards = holders.size() == 2 && lower_case(holders[1].key) == "boards";
    const bool is_listed =
        holders.back().kind == TreeNode::Kind::kList && (holders.size() == 1 || is_under_boards);
    if (!is_listed || node.kind != TreeNode::Kind::kMap || !(is_under_boards || holds_a_board(node)))
      return false;
    if (boards.size() == boards_before_) is_in_a_result_ = is_a_result(holders[0]);
    boards.push_back(read_board(node, is_in_a_result_));
    return true;
  }

  std::vector<Listing> boards;
  SavedRules rules;

 private:
  static int marks_of_a_result(const TreeNode& document) {
    return (find_member(document, "schema") != nullptr ? 1 : 0) +
           (find_member(document, "command") != nullptr ? 1 : 0);
  }
  static bool is_a_result(const TreeNode& document) { return marks_of_a_result(document) == 2; }

  static bool is_a_record(const TreeNode& node) {
    return !holds_a_board(node) && std::ranges::any_of(node.items, [](const TreeNode& item) {
      return role_in(item.key) != Role::kNone;
    });
  }

  Listing read_board(const TreeNode& node, bool is_in_a_result) {
    TreeBoard board(node.line, is_in_a_result);
    const TreeNode* inner = find_member(node, "board");
    if (holds_a_board(node)) {
      board.read_keys(node);
    } else if (const TreeNode& map = inner != nullptr && node.items.size() == 1 ? *inner : node;
               is_json_ && is_a_map_of_jumps(map)) {
      board.read_jumps(map, "the map", {});
    } else {
      refuse_shape(node, node.key.empty() ? "{...}" : node.key,
                   "no key 'jumps', 'ladders', 'snakes' or 'chutes' holds a list or a map");
    }
    keep_rules(board, rules_of_a_board_, node.line);
    return board.finish();
  }

  /// `first` has those of the first board, or of the first list of boards.
  void keep_rules(const TreeBoard& board, std::optional<std::string>& first, SourceLine line) {
    const std::string& flags = board.rules;
    if (first && *first != flags) line.fail("this board's rules differ from the first's; put each in a file");
    if (!std::exchange(first, flags)) rules.add("rules: " + flags, board.rules_line);
  }

  void read_document(const TreeNode& document) {
    if (boards.size() > boards_before_) {
      read_what_boards_share(document);
    } else if (document.kind == TreeNode::Kind::kList && boards.empty()) {
      TreeBoard board(document.line, false);
      board.read_jumps(document, "the list", {});
      boards.push_back(board.finish());
    } else if (is_a_record(document) && boards.size() == (has_records_ ? 1 : 0)) {
      TreeBoard record(document.line, false);
      record.read_jump(document, "the record", {});
      if (!std::exchange(has_records_, true)) boards.push_back({document.line});
      boards[0].append(record.finish());
    } else {
      boards.push_back(read_board(document, is_a_result(document)));
    }
    boards_before_ = boards.size();
    // A result that has been trimmed keeps its rules.
    if (const TreeNode* settings = find_member(document, "settings");
        settings != nullptr && marks_of_a_result(document) > 0)
      read_settings(*settings);
  }

  void read_what_boards_share(const TreeNode& document) {
    if (document.kind == TreeNode::Kind::kList ? !document.items.empty() : holds_a_board(document))
      document.line.fail("jumps stand beside the list of boards; move them into a board");
    TreeBoard outer(document.line, is_a_result(document));
    outer.read_keys(document);
    keep_rules(outer, rules_of_a_list_, document.line);
    const Listing shared = outer.finish();
    for (Listing& board : std::span(boards).subspan(boards_before_)) board.append(shared);
  }

  void read_settings(const TreeNode& settings) {
    std::vector<SavedFlag>& flags = rules.settings.emplace_back();
    for (const TreeNode& item : settings.items) {
      std::string value = item.text;
      for (const TreeNode& part : item.items) value += (value.empty() ? "" : ",") + part.text;
      std::string name = lower_case(item.key);
      std::ranges::replace(name, '_', '-');
      if (!value.empty()) flags.push_back({std::move(name), std::move(value), item.line.line});
    }
  }

  bool is_json_;
  bool is_in_a_result_ = false;
  std::optional<std::string> rules_of_a_board_;
  std::optional<std::string> rules_of_a_list_;
  bool has_records_ = false;       ///< as documents of their own, which make one board
  std::size_t boards_before_ = 0;  ///< this document
};

/// By its first line: a key, an item of a list, or the mark of a document. The standard form may have such a
/// title.
bool may_be_yaml(LineReader reader) {
  if (reader.cursor.at_end()) return false;
  const std::string_view line = trim(reader.cursor.text());
  const bool has_a_key =
      !is_digit(line[0]) && (line.ends_with(':') || line.find(": ") != std::string_view::npos);
  return (has_a_key || line.find_first_of("-%{[") == 0) && !find_standard_form(reader);
}

/// Such as "- from: 3", with the rest of the record on the next lines.
bool has_a_yaml_record(std::string_view text) {
  return text.find("- ") != std::string_view::npos &&
         std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
           return trim(line).starts_with("- ") && role_in(line.substr(0, line.find(':'))) != Role::kNone &&
                  line.find(": ") != std::string_view::npos;
         });
}

}  // namespace

std::vector<Listing> read_trees(std::string_view text, const std::string& name, const Control& control,
                                SavedRules& rules, std::optional<Error>& fault) {
  std::size_t first = text.find_first_not_of(" \t\r\n");
  while (first < text.size() && text.substr(first).starts_with("//"))
    first = text.find_first_not_of(" \t\r\n", text.find('\n', first));
  const std::size_t inner = text.find_first_not_of(" \t\r\n[{", first);
  const bool has_a_bracket = first < inner;
  const bool is_like_json = has_a_bracket && inner < text.size() && text[inner] == '"';
  const auto read = [&](auto parse, bool is_json) {
    TreeForm form(is_json);
    try {
      if (const std::optional<Error> malformed =
              parse(text, name, control, std::bind_front(&TreeForm::take, &form))) {
        if (is_like_json || (!is_json && has_a_yaml_record(text))) fault = malformed;
        return std::vector<Listing>();
      }
    } catch (const OtherShape& shape) {
      if (is_like_json) throw Error(shape.error);
      if (!is_json && has_a_yaml_record(text)) fault = shape.error;
      return std::vector<Listing>();
    }
    rules = std::move(form.rules);
    return std::move(form.boards);
  };
  std::vector<Listing> boards = has_a_bracket ? read(parse_json, true) : std::vector<Listing>();
  if (boards.empty() && !is_like_json && (may_be_yaml({text, name}) || has_a_yaml_record(text)))
    boards = read(parse_yaml, false);
  return boards;
}

}  // namespace chutes
