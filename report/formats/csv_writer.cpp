// The CSV table of each command. A first pass finds the columns, as rows may differ.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "app/options/option.h"
#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "app/results/flat_fields.h"
#include "base/text.h"
#include "game/advance.h"
#include "report/formats/csv_text.h"
#include "report/formats/formats.h"

namespace chutes {
namespace {

using Cells = std::vector<CsvCell>;
using RowSink = std::function<void(const Cells&)>;

std::size_t size_of(const FieldValue& list) {
  const auto* chances = std::get_if<LongList<double>>(&list);
  return chances != nullptr ? chances->numbers.size()
                            : std::get<LongList<std::uint64_t>>(list).numbers.size();
}

/// Past its end a count is known to be 0, and a chance is not known.
FieldValue entry_of(const FieldValue& list, std::size_t k) {
  if (const auto* chances = std::get_if<LongList<double>>(&list)) {
    return k < chances->numbers.size() ? chances->numbers[k] : kUndefined;
  }
  return k < size_of(list) ? std::get<LongList<std::uint64_t>>(list).numbers[k] : 0;
}

void distribution_rows(const Cells& lists, const Cells& lead, const RowSink& sink) {
  std::size_t longest = 0;
  for (const CsvCell& list : lists) longest = std::max(longest, size_of(list.value));
  for (std::uint64_t k = 0; k < longest; ++k) {
    Cells cells = lead;
    cells.push_back({"k", k});
    for (const CsvCell& list : lists) cells.push_back({list.column, entry_of(list.value, k)});
    sink(cells);
  }
}

/// A table of jumps can be read as a board, so it has the rest of the game too: the size in every row, the
/// special squares in a board's first, and the rules in the table's first.
class GameColumns {
 public:
  explicit GameColumns(const Request& request) {
    if (const Values rules = rules_beside_board(request); !rules.empty())
      rules_ = "rules: " + flags_text(rules);
  }

  void add_row(Cells cells, const Board& board, bool is_its_first, const RowSink& sink) {
    cells.push_back({"squares", static_cast<std::uint64_t>(board.squares())});
    std::string misses;
    std::string agains;
    for (const auto [square, turns, kind] :
         board.specials().first(is_its_first ? board.specials().size() : 0))
      (kind == Special::kAgain ? agains : misses) +=
          turns > 1 ? fmt::format("{}x{} ", square, turns) : fmt::format("{} ", square);
    const std::string rules = std::exchange(rules_, "");
    for (const auto& [column, text] :
         {std::pair{"miss", trim(misses)}, {"again", trim(agains)}, {"rules", rules}}) {
      if (!text.empty()) cells.push_back({column, text});
    }
    sink(cells);
  }

 private:
  std::string rules_;
};

void square_rows(const Solution& solution, const Cells& lead, const RowSink& sink) {
  for (std::size_t at = 0; at < solution.by_square.size(); ++at) {
    CsvRow row(lead);
    row.count("square", at);
    visit_fields(solution.by_square[at], row);
    sink(row.cells());
  }
}

void jump_rows(const Solution& solution, const Board& board, const Cells& lead, GameColumns& game,
               const RowSink& sink) {
  for (const JumpDetail& jump : solution.jumps) {
    CsvRow row(lead);
    visit_fields(jump, row);
    game.add_row(row.cells(), board, &jump == solution.jumps.data(), sink);
  }
}

void report_rows(const Report& report, const Cells& lead, const RowSink& sink) {
  const Request& request = report.request;
  const CsvTable table = request.delivery.table;
  std::optional<GameColumns> game;
  if (table == CsvTable::kJumps) game.emplace(request);
  for (const ListedBoard& board : report.listed) {
    const BoardResult result = report.result(board.at);
    CsvRow row(lead);
    visit_fields(result, request, row);
    if (table == CsvTable::kBoards) {
      std::string jumps;
      if (const auto* design = std::get_if<Design>(&result.answer)) {
        jumps = jumps_text(design->board.jumps());
        row.value("jumps", std::string_view(jumps));
      }
      if (request.samples()) row.count("seed", request.seed);
      sink(row.cells());
      continue;
    }
    Cells entry_lead = lead;
    entry_lead.push_back({"index", result.digest.index});
    if (table == CsvTable::kDistribution) {
      distribution_rows(row.long_lists(), entry_lead, sink);
    } else if (game) {
      jump_rows(std::get<Solution>(result.answer), as_played(report.board(board.at), request.rules),
                entry_lead, *game, sink);
    } else {
      square_rows(std::get<Solution>(result.answer), entry_lead, sink);
    }
  }
}

/// Each new column goes after the one that it follows in its own row.
std::vector<std::string> find_columns(const std::function<void(const RowSink&)>& rows) {
  std::vector<std::string> columns;
  std::unordered_map<std::string, bool> is_parent;
  rows([&](const Cells& cells) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::string& name = cells[at].column;
      if (!is_parent.try_emplace(name, false).second) continue;
      columns.insert(at == 0 ? columns.begin() : std::ranges::find(columns, cells[at - 1].column) + 1, name);
    }
  });
  // A null that other rows spread out, such as `weights` beside `weights.1`, needs no column of its own.
  for (const std::string& name : columns) {
    const auto parent = is_parent.find(name.substr(0, name.find('.')));
    if (parent != is_parent.end() && parent->first != name) parent->second = true;
  }
  std::erase_if(columns, [&](const std::string& name) { return is_parent[name]; });
  if (columns.empty()) columns.emplace_back("index");
  return columns;
}

void write_rows(const std::function<void(const RowSink&)>& rows, Sink& sink) {
  const std::vector<std::string> columns = find_columns(rows);
  std::unordered_map<std::string_view, std::size_t> place;
  for (const std::string& name : columns) place.emplace(name, place.size());
  sink.write(fmt::format("{}\n", fmt::join(columns, ",")));
  rows([&](const Cells& cells) {
    std::vector<std::string> line(columns.size());
    for (const auto& [name, cell] : cells) {
      if (const auto found = place.find(name); found != place.end()) line[found->second] = csv_text(cell);
    }
    sink.write(fmt::format("{}\n", fmt::join(line, ",")));
  });
}

/// A swept number is given as it was read, so 1e3 is 1000; a list as it was typed. The result views its
/// arguments.
FieldValue swept_value(const Setting& read, const std::string& typed) {
  if (const auto* count = std::get_if<std::uint64_t>(&read)) return *count;
  if (const auto* number = std::get_if<double>(&read)) return *number;
  if (const auto* yes = std::get_if<bool>(&read)) return *yes;
  const auto* word = std::get_if<std::string>(&read);
  return std::string_view(word != nullptr ? *word : typed);
}

void run_rows(const Study& study, std::size_t run, const RowSink& sink) {
  const Report report = study.report(run);
  const std::vector<std::string> typed = study.values(run);
  std::vector<Setting> read(typed.size());
  Cells lead{{"run", std::uint64_t{run + 1}}, {"seed", report.request.seed}};
  for (std::size_t key = 0; key < typed.size(); ++key) {
    const Option& option = *find_option(study.swept[key]);
    if (option.affects_results()) read[key] = option.binding.show(report.request);
    lead.push_back({study.swept[key], swept_value(read[key], typed[key])});
  }
  report_rows(report, lead, sink);
}

template <class TextOf>
void write_line(const Cells& cells, TextOf text_of, Sink& sink) {
  std::vector<std::string> texts(cells.size());
  std::ranges::transform(cells, texts.begin(), text_of);
  sink.write(fmt::format("{}\n", fmt::join(texts, ",")));
}

}  // namespace

void write_csv(const Report& report, Sink& sink) {
  write_rows([&](const RowSink& take) { report_rows(report, {}, take); }, sink);
}

void write_csv(const Study& study, Sink& sink) {
  const auto rows = [&](const RowSink& take) {
    for (std::size_t run = 0; run < study.runs; ++run) run_rows(study, run, take);
  };
  write_rows(rows, sink);
}

void write_csv(const Request& request, const BoardFile& file, Sink& sink) {
  const auto rows = [&](const RowSink& take) {
    GameColumns game(request);
    for (const auto& [index, board] : file.boards) {
      if (board.jumps().empty())
        game.add_row({{"board", index}, {"from", {}}, {"to", {}}}, board, true, take);
      for (const Jump& jump : board.jumps()) {
        const Cells cells{{"board", index},
                          {"from", static_cast<std::uint64_t>(jump.from)},
                          {"to", static_cast<std::uint64_t>(jump.to)}};
        game.add_row(cells, board, &jump == board.jumps().data(), take);
      }
    }
  };
  write_rows(rows, sink);
}

void write_csv(TableGame& game, Sink& sink) {
  const auto cells_of = [&](const Move& move) {
    CsvRow row;
    visit_fields(move, game.match().lineup(), row);
    row.value("name", std::string_view(game.name(move.seat)));
    row.count("seed", game.request().seed);
    return row.cells();
  };
  write_line(cells_of({}), &CsvCell::column, sink);
  while (!game.over())
    write_line(cells_of(game.roll()), [](const CsvCell& cell) { return csv_text(cell.value); }, sink);
}

}  // namespace chutes
