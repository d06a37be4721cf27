// The tables of CSV that an analysis has.
#include "app/one_piece.h"
#include "app/options/value_parsers.h"
#include "base/sizes.h"
#include "commands/analysis/run.h"

namespace chutes {
namespace {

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

void distribution_rows(const CsvRow& lists, const CsvRow& lead, const RowSink& sink) {
  std::size_t longest = 0;
  for (const CsvCell& list : lists) longest = std::max(longest, size_of(list.value));
  for (std::uint64_t k = 0; k < longest; ++k) {
    CsvRow cells = lead;
    cells.push_back({"k", k});
    for (const CsvCell& list : lists) cells.push_back({list.column, entry_of(list.value, as_size(k))});
    sink(cells);
  }
}

void square_rows(const Solution& solution, const Request& request, const CsvRow& lead, const RowSink& sink) {
  for (std::size_t at = 0; at < solution.by_square.size(); ++at) {
    FlatFields row(lead);
    name_things(request, row);
    visit_place(at, row);
    visit_fields(solution.by_square[at], row);
    sink(row.cells());
  }
}

void choice_rows(const Solution& solution, const Request& request, const CsvRow& lead, const RowSink& sink) {
  for (const Decision& decision : solution.decisions) {
    for (std::size_t rank = 0; const Decision::Option& option : decision.options) {
      FlatFields row(lead);
      name_things(request, row);
      visit_occasion(decision, row);
      visit_fields(option, row);
      row.count({"best_rank"}, ++rank);
      sink(row.cells());
    }
  }
}

void jump_rows(const Solution& solution, const Board& board, const CsvRow& lead, GameColumns& game,
               const RowSink& sink) {
  for (const JumpDetail& jump : solution.jumps) {
    FlatFields row(lead);
    visit_fields(jump, row);
    game.add_row(row.cells(), board, &jump == solution.jumps.data(), sink);
  }
}

/// The finish gets no row of its own.
void transition_rows(const Request& request, const Board& board, const CsvRow& lead, const RowSink& sink) {
  const ListedChain chain = list_chain(request.game_on(board, request.control()), request.control());
  for (std::size_t at = 0; at + 1 < chain.from.size(); ++at) {
    FlatFields row(lead);
    row.value({"from"}, std::string_view(chain.labels[as_size(chain.from[at])]));
    row.value({"to"}, std::string_view(chain.labels[as_size(chain.to[at])]));
    row.value({"chance"}, chain.chances[at]);
    row.count({"turns"}, chain.turns[at]);
    sink(row.cells());
  }
}

}  // namespace

void rows_of(const Report& report, const CsvRow& lead, const RowSink& sink) {
  const Request& request = report.request;
  const CsvTable table = request.delivery.table;
  std::optional<GameColumns> game;
  if (table == CsvTable::kJumps) game.emplace(request);
  for (const ListedBoard& board : report.listed) {
    const BoardResult result = report.result(board.at);
    FlatFields row(lead);
    analysis_of(request).visit(result, request, row);
    if (table == CsvTable::kBoards) {
      const std::string jumps = result.made != nullptr ? jumps_text(result.made->jumps()) : "";
      if (result.made != nullptr) row.value({"jumps"}, std::string_view(jumps));
      if (request.usage->synopsis().is_random) row.count({"seed"}, request.seed);
      sink(row.cells());
      continue;
    }
    CsvRow entry_lead = lead;
    entry_lead.push_back({"index", result.digest.index});
    if (table == CsvTable::kDistribution) distribution_rows(row.long_lists(), entry_lead, sink);
    if (table == CsvTable::kSquares) square_rows(*result.exact, request, entry_lead, sink);
    if (table == CsvTable::kChoices) choice_rows(*result.exact, request, entry_lead, sink);
    if (table == CsvTable::kTransitions) transition_rows(request, report.board(board.at), entry_lead, sink);
    if (game)
      jump_rows(*result.exact, as_played(report.board(board.at), request.rules), entry_lead, *game, sink);
  }
}

}  // namespace chutes
