#include "web/query.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/options/resolve.h"
#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/text_file.h"
#include "game/rule_checks.h"
#include "report/document.h"
#include "report/game_board/layout.h"
#include "web/controls.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

void check_size(const Board& board) {
  if (!GameBoard::can_show(board)) {
    throw Error(fmt::format("the board is past the workbench's limit of {} squares and {} jumps",
                            grouped(GameBoard::kMostSquares), GameBoard::kMostJumps));
  }
  // The page also gets every point of every track.
  require_memory({.max_memory = kMostJobMiB << 20U}, 2 * bytes_to_draw(board), "the picture");
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) {
    return is_ascii_letter(c) || std::string_view("0123456789_.,:=/+-").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(text, is_plain) ? text
                                             : "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

BoardEdits edits_between(const Board& first, const Board& last) {
  const auto [removed, added] = changes_between(first, last);
  BoardEdits edits{.add = added};
  for (const Jump& jump : removed) {
    if (last.jump_from(jump.from) == nullptr) edits.remove.push_back(jump.from);
  }
  return edits;
}

Values settings_in(const Json& object) {
  Values settings;
  for (const auto& [name, text] : object.get<std::map<std::string, std::string>>()) {
    const Option* option = find_option(name);
    if (name != "grid" && (option == nullptr || form_of(*option).empty()))
      throw Error(fmt::format("the workbench has no setting {}", quote(name)));
    if (!trim(text).empty()) settings[name] = {text};
  }
  return settings;
}

}  // namespace

Json settings_for(const Board& board) {
  check_size(board);
  const auto [misses, agains] = specials_by_kind(board);
  const Square width = board.squares() % board.width() == 0 ? board.width() : board.squares();
  return {{"grid", fmt::format("{}x{}", width, board.squares() / width)},
          {"add", jumps_text(board.jumps())},
          {"miss", misses_text(misses)},
          {"again", fmt::format("{}", fmt::join(agains, ","))}};
}

Json settings_for_rules(const Request& request) {
  const Values rules = rules_beside_board(request);
  Json settings;
  for (const Option& option : option_table()) {
    const auto given = rules.find(option.name);
    if (option.is_a_rule() && form_of(option) != "board")
      settings[option.name] = given == rules.end() ? "" : given->second.text;
  }
  return settings;
}

Query::Query(std::string_view body) {
  constexpr std::size_t kMostKiB = 64;
  constexpr int kMostDepth = 4;
  const std::string_view line = body.substr(0, body.find('\n'));
  if (line.size() > kMostKiB << 10U)
    throw Error(fmt::format("the settings are past the limit of {} KiB", kMostKiB));
  const Json asked = Json::parse(line, [](int depth, Json::parse_event_t, const Json&) {
    if (depth > kMostDepth) throw Error("the request is nested too deeply");
    return true;
  });
  settings_ = settings_in(asked.at("settings"));
  pinned_ = settings_in(asked.value("pinned", Json::object()));
  before_ = asked.value("before", Json());
  body.remove_prefix(std::min(line.size() + 1, body.size()));
  for (const Json& file : asked.value("files", Json::array())) {
    const std::string_view bytes = body.substr(0, file.at("size").get<std::size_t>());
    const auto name = file.at("name").get<std::string>();
    files_.push_back({name, decode_text(bytes, name)});
    body.remove_prefix(bytes.size());
  }
}

Query Query::pinned() const {
  Query other = *this;
  other.settings_ = pinned_;
  return other;
}

void Query::leave_one_piece() {
  const Request race = request(command_named("solve"));
  std::erase_if(settings_, [](const auto& entry) {
    const Option* option = find_option(entry.first);
    return option != nullptr && (option->group == "Race" || option->name == "leads");
  });
  if (race.rules.start != 0) set("start", std::to_string(race.rules.start));
}

Board Query::blank_board() const {
  const std::string grid = text_of("grid");
  const std::vector<std::string_view> sides = split(grid, 'x');
  if (sides.size() != 2) throw Error(fmt::format("the grid {} is not like 10x10", quote(grid)));
  const auto width = static_cast<Square>(parse_count(sides[0], 1, GameBoard::kMostSquares));
  const auto height = static_cast<Square>(parse_count(sides[1], 1, GameBoard::kMostSquares));
  Board blank(width * height, {}, width);
  check_size(blank);
  return blank;
}

Board Query::board() const {
  Request parsed;
  for (const char* name : {"add", "miss", "again"}) {
    if (has(name)) find_option(name)->binding.read(parsed, text_of(name));
  }
  std::vector<SpecialSquare> specials = parsed.rules.miss;
  for (const Square square : parsed.rules.again) specials.push_back(SpecialSquare::again(square));
  Board board = edit_board(blank_board(), parsed.reading.edits).with_specials(std::move(specials));
  check_size(board);
  return board;
}

Values Query::values_for(const Usage& command) const {
  Values values = settings_;
  std::erase_if(values,
                [&](const auto& entry) { return entry.first == "grid" || !command.takes(entry.first); });
  return values;
}

Request Query::request(const Usage& command) const {
  Request request = resolve(command, values_for(command));
  // Far above what can be drawn, a random board would take long before it was refused.
  check_size(Board(std::max(1, static_cast<Square>(request.random.shape.squares())), {}));
  return request;
}

Input Query::input(const Usage& command, Job& job) const {
  Values values = values_for(command);
  values["max-memory"] = {fmt::format("{}M", kMostJobMiB)};
  std::vector<GivenSource> sources = files_;
  if (sources.empty() && !has("size")) {
    // So that the fault is told alone, and not as that of a file.
    const Request asked = read_each(command, values);
    const Board bare = edit_board(blank_board(), asked.reading.edits);
    if (const auto misfit = find_misfit(bare, asked.rules, asked.players.starts)) throw Error(misfit->error);
    sources.push_back({kBoardOnThePage, to_standard_form(blank_board())});
  }
  if (has("size")) std::ignore = request(command);
  return read_input(command, std::move(values), std::move(sources), job);
}

std::string Query::command_line(const Usage& command) const {
  Values values = values_for(command);
  std::string line = fmt::format("chutes {}", command.name());
  if (!has("size")) {
    const Board made = board();
    const BoardEdits edits = edits_between(classic_board(), made);
    const bool is_nearly_classic =
        text_of("grid") == "10x10" && edits.add.size() + edits.remove.size() < made.jumps().size();
    line += command.takes("from") ? " --from " : " ";
    if (is_nearly_classic) {
      line += "classic";
      values["remove"] = {fmt::format("{}", fmt::join(edits.remove, ","))};
      values["add"] = {jumps_text(edits.add)};
    } else {
      line = fmt::format("echo {} {} 0 | {}-", made.width(), made.squares() / made.width(), line);
    }
  }
  for (const Option& option : option_table()) {
    const auto given = values.find(option.name);
    if (given == values.end() || given->second.text.empty()) continue;
    const std::string& text = given->second.text;
    line += fmt::format(" --{}", option.name);
    if (!option.is_switch() || text != "true") line += (option.is_switch() ? "=" : " ") + shell_word(text);
  }
  return line;
}

}  // namespace chutes::web
