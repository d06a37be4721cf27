// What the user asked for: first as text from flags or a file, then checked and typed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bytes.h"
#include "chutes/chutes.h"
#include "match.h"

namespace chutes::cli {

enum class Command : std::uint8_t { kSolve, kSimulate, kCompare, kOptimize, kGenerate, kPlay, kRun };
enum class Format : std::uint8_t { kText, kJson, kCsv, kHtml };
/// What a row of CSV stands for.
enum class CsvTable : std::uint8_t { kBoards, kDistribution, kSquares, kJumps };

struct Value {
  std::string text;
  std::string file;  ///< where it was written; empty for a flag
  std::uint64_t line = 0;
};

auto members(Is<Value> auto& value) { return std::tie(value.text, value.file, value.line); }

/// By the option's name.
using Values = std::map<std::string, Value, std::less<>>;

/// `cause`, after the file and line of `value` if it has them.
std::string at_source(const Value& value, const std::string& cause);

/// The line of a file to blame for a contradiction: the last that sets an option which `cause` names.
Value blame(const Values& values, std::string_view cause);

struct Settings {
  Command command = Command::kSolve;
  std::string boards;
  ReadOptions read;  ///< holds the rules too
  int faces = 0;
  std::optional<Die> weights;
  std::string opponent_weights;  ///< "same", "fair" or a list
  SimulateOptions simulation;    ///< holds the players, the seed and the cap for every command
  bool distribution = false;
  bool fraction = false;
  bool detail = false;
  double alpha = 0;
  std::optional<Die> sample_die;
  OptimizeOptions search;

  int size = 0;
  int snakes = 0;
  int ladders = 0;
  std::uint64_t count = 0;
  std::vector<std::string> names;
  Until until = Until::kLast;
  std::vector<int> replay;

  Format format = Format::kText;
  CsvTable table = CsvTable::kBoards;
  std::string output;
  std::string out_dir;
  int threads = 0;
  bool quiet = false;
  std::uint64_t max_memory = 0;

  std::vector<std::string> warnings;  ///< of settings that have no effect

  [[nodiscard]] const Rules& rules() const { return read.rules; }
  [[nodiscard]] const Players& players() const { return simulation.players; }
  [[nodiscard]] bool samples() const { return command != Command::kSolve; }
};

/// Applies defaults and checks every value, alone and against the others. Throws Error.
Settings resolve(Command command, const Values& values);

/// A fresh seed, below 2^53 so that every JSON reader keeps it whole.
std::uint64_t draw_seed();

}  // namespace chutes::cli
