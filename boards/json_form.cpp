// Reads boards from JSON. Once it is parsed its lines are lost, so errors name keys.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/terminal_text.h"
#include "boards/forms.h"
#include "boards/table_rows.h"

namespace chutes {
namespace {

using Json = nlohmann::ordered_json;

class JsonBoards {
 public:
  JsonBoards(BoardCollector& collector, SourceLine line) : collector_(&collector), line_(line) {}

  std::vector<Listing> read(const Json& document) {
    if (document.is_array() && (document.empty() || !holds_a_board(document[0]))) {
      listings_.push_back({line_});
      read_jumps(document, "the list", Direction::kEither);
    } else if (document.is_array()) {
      for (const Json& board : document) read_board(board, "");
    } else if (const auto boards = document.find("boards"); boards != document.end() && boards->is_array()) {
      for (const Json& board : *boards) read_board(board, fmt::format("boards[{}].", listings_.size()));
    } else if (const auto board = document.find("board");
               board != document.end() && !holds_a_board(document)) {
      read_board(*board, "board.");
    } else {
      read_board(document, "");
    }
    if (listings_.empty()) fail("boards", "the list is empty");
    return std::move(listings_);
  }

 private:
  /// A number under such a key is a count.
  static bool lists_jumps(const std::string& key, const Json& value) {
    return names_jumps(key) && value.is_structured();
  }

  static bool holds_a_board(const Json& value) {
    return value.is_object() && std::ranges::any_of(value.items(), [](const auto& item) {
             return lists_jumps(item.key(), item.value());
           });
  }

  [[noreturn]] void fail(std::string_view key, std::string_view cause) const {
    collector_->fail(
        line_,
        fmt::format(
            R"(in the JSON, {}: {}; a form that works is {{"squares": 30, "jumps": [[3, 17], [22, 4]]}})",
            printable(key), cause));
  }

  [[nodiscard]] std::int64_t integer(const Json& value, std::string_view key) const {
    if (value.is_structured()) fail(key, "a whole number is needed here");
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    const std::optional<std::int64_t> number = read_integer(text);
    if (!number) fail(key, why_not_whole(text));
    return *number;
  }

  void read_board(const Json& board, const std::string& path) {
    listings_.push_back({line_});
    if (board.is_object() && !board.empty() && read_integer(board.begin().key()))
      return read_jumps(board, "the map", Direction::kEither);
    if (!holds_a_board(board))
      fail(path.empty() ? "the object" : path, "there is no key 'jumps', 'ladders', 'snakes' or 'chutes'");
    for (const auto& [key, value] : board.items()) {
      if (lists_jumps(key, value)) {
        read_jumps(value, path + key, direction_in(key));
      } else if (names_jumps(key) && value.is_string()) {
        fail(path + key, "a map or a list is needed here");
      } else if (mentions_a_kind(key) && value.is_structured()) {
        collector_->warn(Oddity::kUnknownKey, line_,
                         fmt::format("in the JSON, the key {} is ignored", quote(key)));
      }
      if ((key == "miss" || key == "again") && value.is_array())
        read_specials(value, path + key, key == "miss");
      read_size(key, value, path + key);
    }
  }

  void read_size(std::string_view key, const Json& value, const std::string& path) {
    std::vector<std::string> words = words_of(key);
    if (!words.empty() && (words[0] == "board" || words[0] == "num")) words.erase(words.begin());
    if (words.empty() && value.is_object()) {
      for (const auto& [inner, number] : value.items()) {
        if (number.is_number()) read_size(inner, number, fmt::format("{}.{}", path, inner));
      }
    }
    if (words.size() != 1 || extent_of(words[0]) == Extent::kNone || words[0] == "board") return;
    std::vector<ListedSize>& sizes = listings_.back().sizes;
    const bool is_of_squares = extent_of(words[0]) == Extent::kSquaresOrSide;
    if (value.is_array() && !is_of_squares) return;
    if (value.is_array() && value.size() == 2) {
      sizes.insert(sizes.end(), {{Extent::kColumns, integer(value[0], path), line_},
                                 {Extent::kRows, integer(value[1], path), line_}});
    } else {
      sizes.push_back({extent_of(words[0]), integer(value, path), line_});
    }
  }

  void read_specials(const Json& list, const std::string& key, bool misses) {
    for (const Json& item : list) {
      ListedSpecial special{integer(item.is_object() ? item.value("square", Json()) : item, key),
                            std::nullopt, line_};
      if (misses) special.missed_turns = item.is_object() ? integer(item.value("turns", Json(1)), key) : 1;
      listings_.back().specials.push_back(special);
    }
  }

  void read_jumps(const Json& list, const std::string& key, Direction direction) {
    for (const auto& [name, item] : list.items()) {
      const std::string path = fmt::format("{}[{}]", key, name);
      ListedJump jump;
      if (list.is_object()) {
        jump = {integer(name, path), integer(item, path), line_, direction};
      } else if (item.is_array() && item.size() == 2) {
        jump = {integer(item[0], path), integer(item[1], path), line_, direction};
      } else if (item.is_object()) {
        jump = read_record(item, path, direction);
      } else {
        fail(path, "a jump is a pair, or a record of its two ends");
      }
      listings_.back().jumps.push_back(jump);
    }
  }

  [[nodiscard]] ListedJump read_record(const Json& record, const std::string& path, Direction direction) {
    std::vector<std::string_view> keys;
    std::vector<const Json*> values;
    for (const auto& [key, value] : record.get_ref<const Json::object_t&>()) {
      keys.emplace_back(key);
      values.push_back(&value);
      const LineKind kind =
          value.is_string() ? read_line_kind(value.get_ref<const std::string&>()) : LineKind::kUnlettered;
      if (kind == LineKind::kLadder || kind == LineKind::kChute)
        direction = kind == LineKind::kLadder ? Direction::kUp : Direction::kDown;
    }
    const Headings headings = headings_of(keys);
    if (headings.pairs.size() != 1)
      fail(path, "a record needs both ends of one jump, such as 'from' and 'to', or 'head' and 'tail'");
    const ColumnPair& pair = headings.pairs[0];
    ListedJump jump{integer(*values[pair.from], path), integer(*values[pair.to], path), line_};
    settle_direction(pair, direction, jump, listings_.back(), *collector_);
    jump.section = direction != Direction::kEither && jump.goes(direction) ? direction : Direction::kEither;
    return jump;
  }

  BoardCollector* collector_;
  SourceLine line_;
  std::vector<Listing> listings_;
};

}  // namespace

std::optional<std::vector<Listing>> read_json(std::string_view text, BoardCollector& collector) {
  constexpr int kDeepest = 32;
  const std::size_t begin = text.find_first_not_of(" \t\r\n");
  if (begin == std::string_view::npos || (text[begin] != '{' && text[begin] != '[')) return std::nullopt;
  const SourceLine line = collector.at(1 + std::ranges::count(text.substr(0, begin), '\n'));
  std::vector<std::set<std::string>> keys;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kDeepest) collector.fail(line, "the JSON is nested too deeply");
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second)
      collector.irregular(Oddity::kSecondJump, line,
                          "in the JSON, a second key " + quote(parsed.get<std::string>()),
                          " replaces the first");
    return true;
  };
  const Json document = Json::parse(text, check, false, true);
  if (document.is_discarded()) return std::nullopt;
  return JsonBoards(collector, line).read(document);
}

void refuse_if_broken_json(std::string_view text, const BoardCollector& collector) {
  const std::size_t begin = text.find_first_not_of(" \t\r\n[{");
  if (begin == 0 || begin == std::string_view::npos || text[begin] != '"' ||
      text.substr(0, begin).find('{') == std::string_view::npos)
    return;
  try {
    static_cast<void>(
        Json::parse(
            text, [](int /*depth*/, Json::parse_event_t /*event*/, Json& /*parsed*/) { return false; }, true,
            true)
            .size());
  } catch (const Json::parse_error& error) {
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(std::min(message.find(": ") + 2, message.size()), 120);
    collector.fail(collector.at(1 + std::ranges::count(text.substr(0, error.byte), '\n')),
                   "the JSON is malformed: " + printable(cause));
  } catch (const Json::exception& error) {
    collector.fail(collector.at(1), "the JSON is malformed: " + printable(error.what()));
  }
}

}  // namespace chutes
