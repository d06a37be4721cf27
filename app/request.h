// What the user asked for, checked and typed. `resolve` makes one from flags or keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chutes/board_file.h"
#include "chutes/compare.h"
#include "chutes/design.h"
#include "chutes/duel.h"
#include "chutes/strategy.h"
#include "game/match.h"

namespace chutes {

class Usage;

enum class Format : std::uint8_t { kText, kJson, kCsv, kHtml, kSvg, kPdf };
/// Whether it is one board, to print.
constexpr bool is_a_sheet(Format format) { return format == Format::kSvg || format == Format::kPdf; }
enum class Paper : std::uint8_t { kA4, kA3, kLetter, kTabloid };
/// What a row of CSV stands for.
enum class CsvTable : std::uint8_t { kBoards, kDistribution, kSquares, kJumps, kChoices, kTransitions };
/// How the opponents' die was given.
enum class Opponents : std::uint8_t { kSame, kFair, kListed };

struct Request {
  struct Reading {
    std::vector<BoardRange> only;
    Square squares = 0;
    bool strict = false;
    bool skip_invalid = false;
    bool ignores_rules = false;
    BoardEdits edits;
  };
  /// Which boards are listed, and in what order.
  struct Order {
    std::string falling;  ///< at most one of these two names a column of CSV
    std::string rising;
    std::uint64_t top = 0;

    [[nodiscard]] const std::string& field() const { return falling.empty() ? rising : falling; }
  };
  struct Extras {
    bool distribution = false;
    bool fraction = false;
    bool detail = false;
    bool leads = false;
    bool advice = false;
  };
  struct Sampling {
    std::uint64_t games = 0;
    double precision = 0;
    Engine engine = Engine::kFast;
    double alpha = 0;
    std::optional<Die> planted_die;
  };
  struct Search {
    Objective objective = Objective::kWin;
    double min_weight = 0;
    double max_weight = 0;
    double tolerance = 0;
    std::uint64_t proof_budget = kUsualProofBudget;
    double unnoticed = 0;
  };
  struct Designing {
    std::vector<Aim> aims;
    std::vector<int> for_players;
    std::vector<Square> keep;
    std::uint64_t budget = kUsualDesignBudget;
  };
  struct RandomBoards {
    BoardShape shape;  ///< of no squares if none is given
    int snakes = 0;
    int ladders = 0;
    std::uint64_t count = 0;
  };
  struct Play {
    std::vector<std::string> names;
    Until until = Until::kLast;
    std::vector<int> replay;
  };
  struct Serving {
    std::string host;
    int port = 0;
    bool opens_no_browser = false;
  };
  /// None of this changes a figure.
  struct Delivery {
    Format format = Format::kText;
    CsvTable table = CsvTable::kBoards;
    std::string output;
    std::string out_dir;
    std::string figures;  ///< a folder
    std::string title;    ///< these two are of a sheet
    Paper paper = Paper::kA4;
    bool quiet = false;
    bool is_kept = false;  ///< so that the result may be written again, in any format
    std::string warning;   ///< of the file's name; it is no part of the result
  };

  /// A game of the user's own. Its file then holds one blank board, on which nothing plays.
  struct Own {
    StepTable table;
    std::vector<std::string> outcomes;  ///< the names of rolls 1, 2 and so on, if they have names
  };

  const Usage* usage = nullptr;
  std::shared_ptr<const Own> own;
  std::string boards;
  std::vector<std::string> more_boards;  ///< further paths, which an experiment cannot give
  std::string saved_rules;               ///< those that a board file gave, such as "game.txt: --players 2"
  Reading reading;
  Order order;
  Rules rules;
  Players players;
  Opponents opponents = Opponents::kSame;
  std::uint64_t max_rolls = 0;
  std::uint64_t seed = 0;
  Extras extras;
  Sampling sampling;
  Search search;
  Designing designing;
  RandomBoards random;
  Play play;
  Serving serving;
  Delivery delivery;
  int threads = 0;
  std::uint64_t max_memory = 0;
  std::vector<std::string> warnings;  ///< of settings that have no effect, or not the one that may be meant

  [[nodiscard]] std::vector<std::string> sources() const;
  /// As messages call them.
  [[nodiscard]] std::string sources_name() const;

  /// Holds its limit on memory, part of which is set aside for the program itself.
  [[nodiscard]] Control control() const;

  /// The player's.
  [[nodiscard]] Game game_on(const Board& board, const Control& control) const;
  [[nodiscard]] bool has_choices() const;
  /// As the user calls them.
  [[nodiscard]] std::string roll_label(int roll) const;
  [[nodiscard]] std::string square_label(Square square) const;

  /// The same request, in the terms of each library call.
  [[nodiscard]] ReadOptions read_options() const;
  [[nodiscard]] SolveOptions solve_options() const;
  [[nodiscard]] SimulateOptions simulate_options(std::uint64_t board_index) const;
  [[nodiscard]] CompareOptions compare_options(std::uint64_t board_index) const;
};

}  // namespace chutes
