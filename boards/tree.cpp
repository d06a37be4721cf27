#include "boards/tree.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <istream>
#include <map>
#include <nlohmann/json.hpp>

#include "base/stage.h"

namespace chutes {
namespace {

/// Builds trees from a parser's events, and lends it the text as a stream. In a map, texts are keys and
/// values by turns.
class TreeBuilder : public std::streambuf {
 public:
  TreeBuilder(std::string_view text, const std::string& name, const Control& control, const TakeNode& take)
      : text_(text), name_(&name), control_(&control), take_(&take) {
    char* const begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
  }

  [[nodiscard]] SourceLine line(std::uint64_t number) const { return {name_, number}; }

  /// That of the last byte but one that the parser has taken, as it looks one ahead.
  SourceLine line_so_far() {
    for (; counted_ + 1 < taken(); ++counted_) lines_ += text_[counted_] == '\n' ? 1 : 0;
    return line(lines_);
  }

  void open(TreeNode::Kind kind, SourceLine where) {
    constexpr std::size_t kDeepest = 32;
    if (open_.size() == kDeepest)
      where.fail("the lists and maps are nested too deeply, past the limit of 32");
    nodes_before_.push_back(nodes_);
    open_.push_back({kind, where, "", std::exchange(key_, std::nullopt).value_or("")});
  }

  /// Returns what it holds now; null if that was taken.
  const TreeNode* close() {
    TreeNode node = std::move(open_.back());
    open_.pop_back();
    const std::size_t nodes_before = nodes_before_.back();
    nodes_before_.pop_back();
    if (!(*take_)(node, open_) && !open_.empty()) return &keep(std::move(node));
    nodes_ = nodes_before;
    return nullptr;
  }

  void add(TreeNode node) {
    if (open_.empty()) {
      if (node.kind != TreeNode::Kind::kNull) (*take_)(node, {});
      return;
    }
    if (open_.back().kind == TreeNode::Kind::kMap && !key_) {
      key_ = std::move(node.text);
      return;
    }
    node.key = std::exchange(key_, std::nullopt).value_or("");
    keep(std::move(node));
  }

 private:
  [[nodiscard]] std::size_t taken() const { return gptr() - eback(); }

  const TreeNode& keep(TreeNode node) {
    constexpr std::size_t kNodesALook = 256;
    if (++nodes_ % kNodesALook == 0) {
      // A vector that grows holds its items twice over, and the boards are about twice as long as their text.
      require_memory(*control_, static_cast<double>((2 * nodes_ * sizeof(TreeNode)) + (3 * text_.size())),
                     "reading " + *name_);
    }
    if (++kept_ % kNodesALook == 0) report(*control_, "bytes parsed", taken(), text_.size());
    return open_.back().items.emplace_back(std::move(node));
  }

  std::string_view text_;
  const std::string* name_;
  const Control* control_;
  const TakeNode* take_;
  std::vector<TreeNode> open_;
  std::optional<std::string> key_;
  std::size_t nodes_ = 0;  ///< that are held
  std::vector<std::size_t> nodes_before_;
  std::size_t kept_ = 0;
  std::size_t counted_ = 0;
  std::uint64_t lines_ = 1;
};

struct JsonEvents {
  [[nodiscard]] bool add(TreeNode::Kind kind, std::string text) const {
    builder->add({kind, builder->line_so_far(), std::move(text)});
    return true;
  }
  [[nodiscard]] bool open(TreeNode::Kind kind) const {
    builder->open(kind, builder->line_so_far());
    return true;
  }

  // NOLINTBEGIN(modernize-use-nodiscard): the parser's signatures
  bool null() const { return add(TreeNode::Kind::kNull, ""); }
  bool string(const std::string& text) const { return add(TreeNode::Kind::kText, text); }
  bool key(const std::string& text) const { return string(text); }
  bool boolean(bool truth) const { return string(truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) const { return string(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) const { return string(std::to_string(number)); }
  bool number_float(double /*rounded*/, const std::string& text) const { return string(text); }
  bool binary(const nlohmann::json::binary_t& /*never_in_text*/) const { return null(); }
  bool start_object(std::size_t /*unknown*/) const { return open(TreeNode::Kind::kMap); }
  bool start_array(std::size_t /*unknown*/) const { return open(TreeNode::Kind::kList); }
  bool end_array() const { return end_object(); }
  bool end_object() const {
    builder->close();
    return true;
  }
  // NOLINTEND(modernize-use-nodiscard)
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const std::exception& error) {
    const std::string_view message = error.what();
    const SourceLine where = builder->line_so_far();
    fault = Error("the JSON is malformed: " + std::string(message.substr(message.find(": ") + 2, 120)))
                .at(*where.file, where.line);
    return false;
  }

  TreeBuilder* builder;
  std::optional<Error> fault = {};
};

class YamlEvents final : public YAML::EventHandler {
 public:
  explicit YamlEvents(TreeBuilder& builder) : builder_(&builder) {}

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({TreeNode::Kind::kNull, line_of(mark)}, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    add({TreeNode::Kind::kText, line_of(mark), text}, anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(TreeNode::Kind::kList, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(TreeNode::Kind::kMap, mark, anchor);
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    const TreeNode* node = builder_->close();
    if (node != nullptr && open_anchors_.back() != YAML::NullAnchor) keep_copy(*node, open_anchors_.back());
    open_anchors_.pop_back();
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end())
      line_of(mark).fail("an alias may not stand for a whole board, or lie within itself");
    count_copy(found->second, line_of(mark));
    repeat(found->second);
  }

 private:
  [[nodiscard]] SourceLine line_of(const YAML::Mark& mark) const { return builder_->line(mark.line + 1); }

  void add(TreeNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) keep_copy(node, anchor);
    builder_->add(std::move(node));
  }
  void open(TreeNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    builder_->open(kind, line_of(mark));
    open_anchors_.push_back(anchor);
  }

  void keep_copy(const TreeNode& node, YAML::anchor_t anchor) {
    count_copy(node, node.line);
    anchored_[anchor] = node;
  }
  /// Aliases of aliases double a document with each line.
  void count_copy(const TreeNode& node, SourceLine where) {
    constexpr std::size_t kMostBytes = std::size_t{8} << 20U;
    bytes_copied_ += sizeof node + node.key.size() + node.text.size();
    if (bytes_copied_ > kMostBytes) where.fail("the aliases stand for more than the limit of 8 MiB");
    for (const TreeNode& item : node.items) count_copy(item, where);
  }
  void repeat(const TreeNode& node) {
    if (!node.has_items()) return builder_->add(node);
    builder_->open(node.kind, node.line);
    for (const TreeNode& item : node.items) {
      if (node.kind == TreeNode::Kind::kMap) builder_->add({TreeNode::Kind::kText, item.line, item.key});
      repeat(item);
    }
    builder_->close();
  }

  TreeBuilder* builder_;
  std::vector<YAML::anchor_t> open_anchors_;
  std::map<YAML::anchor_t, TreeNode> anchored_;
  std::size_t bytes_copied_ = 0;
};

}  // namespace

std::optional<Error> parse_json(std::string_view text, const std::string& name, const Control& control,
                                const TakeNode& take) {
  TreeBuilder builder(text, name, control, take);
  std::istream stream(&builder);
  JsonEvents events{&builder};
  while (nlohmann::json::sax_parse(stream, &events, nlohmann::json::input_format_t::json, false, true)) {
    while (std::string_view(" \t\r\n,;").find(static_cast<char>(builder.sgetc())) != std::string_view::npos)
      builder.sbumpc();
    if (builder.sgetc() == std::streambuf::traits_type::eof()) break;
  }
  return events.fault;
}

std::optional<Error> parse_yaml(std::string_view text, const std::string& name, const Control& control,
                                const TakeNode& take) try {
  TreeBuilder builder(text, name, control, take);
  std::istream stream(&builder);
  YAML::Parser parser(stream);
  YamlEvents events(builder);
  // The parser can give empty documents for ever, without moving on.
  for (std::size_t documents = 0; parser.HandleNextDocument(events); ++documents) {
    if (documents > text.size()) return Error("the YAML is malformed").at(name, 1);
  }
  return std::nullopt;
} catch (const YAML::Exception& error) {
  return Error("the YAML is malformed: " + error.msg).at(name, error.mark.line + 1);
}

}  // namespace chutes
