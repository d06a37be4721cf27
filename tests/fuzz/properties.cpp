#include "fuzz/properties.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/text_file.h"
#include "runner/checkpoint.h"
#include "runner/format_1.h"
#include "runner/plan.h"
#include "runner/task.h"
#include "support/process.h"

namespace chutes::testing {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

/// Nothing if the input is refused.
template <class Parse>
auto attempt(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

template <class Value>
bool survives_packing(const std::string& input) {
  const auto value = attempt([&] { return unpacked<Value>(input); });
  require(!value || pack(*value).size() == input.size(), "a saved state keeps its size");
  return value.has_value();
}

}  // namespace

bool check_board(const std::string& input) {
  ReadOptions options{.strict = input.size() % 7 == 0, .skip_invalid = input.size() % 2 == 0};
  options.rules.jump_rule = input.size() % 3 == 0 ? JumpRule::kChain : JumpRule::kOnce;
  const auto file = attempt([&] { return parse_boards(decode_text(input, "f"), "f", options); });
  attempt([&] { return rules_saved_in(BoardSource(decode_text(input, "f"), "f").rules(), "f"); });
  if (!file) return false;
  require(file->boards.size() + file->skipped > 0, "a file has a board");
  for (const auto& [index, board] : file->boards) {
    const BoardFile again = parse_boards(to_standard_form(board), "again", {.strict = true});
    require(std::ranges::equal(again.boards.at(0).board.jumps(), board.jumps()), "a board reads back");
    if (board.squares() > 200) continue;
    const Solution solution = solve(Game(board, options.rules));
    require((solution.finish_probability > 0) == !solution.shortest.empty(), "a board can be solved");
  }
  return true;
}

bool check_checkpoint(const std::string& input) {
  static const Scratch kFolder;
  const auto restores = [&](const Usage* command) {
    return attempt([&] { return dynamic_cast<const Analysis&>(*command).restore(input); }).has_value();
  };
  const bool is_state = std::ranges::any_of(runnable_commands(), restores) ||
                        attempt([&] { return from_format_1("board 0.0", input); }) ||
                        survives_packing<Tally>(input) || survives_packing<Task>(input);
  kFolder.write("log", input);
  auto kept = attempt([&] {
    Checkpoint checkpoint(kFolder / "log");
    checkpoint.put("new", "value");
    return checkpoint.get_all("");
  });
  if (!kept) return is_state;
  require(Checkpoint(kFolder / "log").get_all("") == *kept, "what was read and added is read again");
  return is_state || kept->size() > 1;
}

bool check_count(const std::string& input) {
  const auto ranges = attempt([&] { return parse_ranges(input); });
  for (const auto [first, last] : ranges.value_or(std::vector<BoardRange>{})) {
    require(first >= 1 && first <= last, "a range runs forwards");
  }
  require(attempt([&] { return parse_memory(input); }).value_or(1) >= 1, "a size is not zero");
  const auto count = attempt([&] { return parse_count(input, 1, kMaxGames); });
  if (!count) return false;
  require(*count >= 1 && *count <= kMaxGames, "a count is within its limits");
  require(parse_count(grouped(*count), 1, kMaxGames) == *count, "a count reads back");
  const auto number = attempt([&] { return parse_number(input); });
  require(!number || number->value == static_cast<double>(*count), "counts and numbers are read alike");
  return true;
}

bool check_experiment(const std::string& input) {
  const auto experiment = attempt([&] { return parse_experiment(decode_text(input, "f"), "f"); });
  if (!experiment || !attempt([&] { return experiment->runs(); })) return false;
  const Values last = experiment->values(experiment->runs() - 1);
  if (!last.contains("command") || !attempt([&] { return resolve_run(last); })) return false;
  const auto written = attempt([&] { return to_ini(*experiment); });
  if (!written) return false;
  const Experiment again = parse_experiment(*written, "again");
  require(again.runs() == experiment->runs() && to_ini(again) == written, "an experiment reads back");
  return true;
}

bool check_weights(const std::string& input) {
  const auto die = attempt([&] { return Die::parse(input); });
  if (!die) return false;
  const std::vector<double>& chances = die->chances();
  require(std::ranges::min(chances) >= 0, "no chance is negative");
  require(std::abs(std::reduce(chances.begin(), chances.end()) - 1) < 1e-12, "the chances sum to 1");
  const auto again = attempt([&] { return Die::parse(fmt::format("{}", fmt::join(die->fractions(), " "))); });
  for (int face = 0; again && face < die->faces(); ++face) {
    require(std::abs(again->chances().at(face) - chances[face]) < 1e-14, "the fractions are the weights");
  }
  return true;
}

}  // namespace chutes::testing
