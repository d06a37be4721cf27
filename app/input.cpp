#include "app/input.h"

#include <fmt/format.h>

#include <deque>
#include <filesystem>

#include "app/options/resolve.h"
#include "app/options/rule_flags.h"
#include "app/wording.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/suggestion.h"
#include "base/text_file.h"
#include "game/rule_checks.h"

namespace chutes {
namespace {

/// A name that is no file's, and is nearly a built-in board's, is taken for a slip.
void catch_mistyped_board(const std::string& name) {
  constexpr std::array<std::string_view, 2> kBuiltIn{"classic", "classic-48"};
  if (built_in_board(lower_case(name))) return;
  const std::string hint = suggestion(name, kBuiltIn);
  std::error_code absent;
  if (hint.empty() || std::filesystem::exists(name, absent)) return;
  throw Error(fmt::format("cannot read {}: there is no such file{}", name, hint));
}

/// The rules that all of some files are played by.
class SharedRules {
 public:
  SharedRules(const Usage& usage, const Values& flags) : usage_(&usage), flags_(&flags) {}

  void add(const BoardSource& source) {
    Values rules = rules_saved_in(source.rules(), source.name());
    if (rules.empty()) {
      file_with_none_ = source.name();
    } else if (rules_.empty()) {
      rules_ = std::move(rules);
    } else {
      require_the_same(rules, source.name());
    }
  }

  [[nodiscard]] Values with_flags() const { return with_flags(rules_); }

  /// A file with no rules has the default ones, unless it is only a part of a board.
  void check_files_with_none(const Input& input) const {
    const bool is_one_board =
        input.file.boards.size() + input.file.skipped == 1 && input.request.reading.only.empty();
    if (!rules_.empty() && !file_with_none_.empty() && !is_one_board) require_the_same({}, file_with_none_);
  }

 private:
  [[nodiscard]] Values with_flags(Values rules) const {
    Values all = *flags_;
    all.merge(rules);
    return all;
  }

  void require_the_same(const Values& rules, const std::string& file) const {
    const auto in_force = [&](const Values& saved) {
      return flags_text(rules_in_force(resolve(*usage_, with_flags(saved))));
    };
    if (in_force(rules) == in_force(rules_)) return;
    const std::string others = rules.empty() ? file + " has none"
                                             : fmt::format("{}, line {} has '{}'", file,
                                                           rules.begin()->second.line, flags_text(rules));
    throw at_source(
        rules_.begin()->second,
        Error(fmt::format("the rules are '{}', but {}; read the files apart, or give --ignore-rules",
                          flags_text(rules_), others),
              {"ignore-rules"}));
  }

  const Usage* usage_;
  const Values* flags_;
  Values rules_;
  std::string file_with_none_;
};

}  // namespace

BoardFile boards_in(std::span<BoardSource* const> sources, const Request& request, const Control& control) {
  if (sources.empty()) return request.usage->own_boards(request);
  BoardFile file = BoardSource::read(sources, request.read_options(), control);
  require_memory(control, bytes_of(file), "a file of so many boards");
  return file;
}

Input read_input(const Usage& usage, Values values, std::vector<GivenSource> sources, Observer& observer) {
  if (sources.empty() && values.contains("from")) sources.push_back({values["from"].text});
  if (!sources.empty()) values[usage.takes("from") ? "from" : "boards"] = {sources[0].name};
  const Request typed = read_each(usage, values);
  const Control control = observer.watching(typed.control());
  std::deque<BoardSource> opened;
  std::vector<BoardSource*> all;
  SharedRules rules(usage, values);
  for (auto& [name, text] : sources) {
    if (!text) {
      catch_mistyped_board(name);
      protect_input(name, typed.delivery.output);
    }
    all.push_back(
        &opened.emplace_back(text ? std::move(*text) : board_text_of(name, typed.read_options(), control),
                             display_name(name), control));
    if (!typed.reading.ignores_rules) rules.add(opened.back());
  }
  const Values merged = rules.with_flags();
  Input input{resolve(usage, merged)};
  auto& [request, file] = input;
  for (std::size_t at = 1; at < sources.size(); ++at) request.more_boards.push_back(sources[at].name);
  try {
    file = boards_in(all, request, control);
    for (const NumberedBoard& entry : file.boards)
      check_capture(request.players, goal_of(entry.board, request.rules), entry.board.squares());
    usage.check_boards(request, file, most_squares(file), control);
  } catch (const Error& error) {
    const Value blamed = blame(merged, error);
    if (blamed.file.empty()) throw;
    throw at_source(blamed, error);
  }
  rules.check_files_with_none(input);
  if (is_a_sheet(request.delivery.format) && file.boards.size() != 1) {
    throw Error(
        fmt::format("a sheet holds one board, but {} has {}; pick one with --only, or use --format html",
                    request.sources_name(), counted(file.boards.size(), "board")));
  }
  return input;
}

Square most_squares(const BoardFile& file) {
  Square most = 0;
  for (const NumberedBoard& entry : file.boards) most = std::max(most, entry.board.squares());
  return most;
}

double bytes_of(const BoardFile& file) {
  constexpr std::size_t kBytesOfFigures = 208;
  std::size_t jumps = 0;
  for (const NumberedBoard& entry : file.boards) jumps += entry.board.jumps().size();
  return static_cast<double>((file.boards.size() * ((2 * sizeof(NumberedBoard)) + kBytesOfFigures)) +
                             (jumps * sizeof(Jump)));
}

Control control_beside(const BoardFile& file, const Request& request) {
  return holding(request.control(), bytes_of(file));
}

double random_board_bytes(const Request::RandomBoards& random) {
  constexpr double kBytesASquare = 56;
  constexpr double kBytesAJump = 64;
  const auto squares = static_cast<double>(random.shape.squares());
  // Counts that cannot fit are refused for that reason.
  return (kBytesASquare * squares) +
         (kBytesAJump * std::min<double>(random.snakes + random.ladders, squares));
}

}  // namespace chutes
