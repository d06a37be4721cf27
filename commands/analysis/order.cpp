#include "commands/analysis/order.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "base/sizes.h"
#include "base/text.h"
#include "commands/analysis/analysis.h"
#include "fields/flat_fields.h"

namespace chutes {
namespace {

/// Boards differ in these lists, so one may lack a column that another has.
bool may_be_absent(std::string_view field) {
  return field.starts_with("strategies.") || field.starts_with("tests.");
}

}  // namespace

double sort_key(const BoardResult& result, const Request& request) {
  const std::string& field = request.order.field();
  FlatFields row;
  analysis_of(request).visit(result, request, row);
  std::vector<std::string_view> columns;
  for (const CsvCell& cell : row.cells()) {
    const std::optional<double> number = number_in(cell.value);
    if (!number) continue;
    const bool is_within_a_null =
        std::holds_alternative<std::monostate>(cell.value) && field.starts_with(cell.column + ".");
    if (cell.column == field || is_within_a_null) return *number;
    columns.emplace_back(cell.column);
  }
  if (may_be_absent(field)) return kUndefined;
  constexpr std::size_t kMostNamed = 30;
  const std::string option = request.order.falling.empty() ? "sort-up" : "sort";
  const std::string hint = suggestion(field, columns);
  columns.resize(std::min(columns.size(), kMostNamed));
  throw Error(fmt::format("--{}: {} is not a column of numbers here{}", option, quote(field),
                          hint.empty() ? fmt::format("; there are {}", fmt::join(columns, ", ")) : hint),
              {option});
}

void list_boards(Report& report) {
  const Request::Order& order = report.request.order;
  std::vector<ListedBoard>& listed = report.listed;
  listed.resize(report.digests.size());
  for (std::size_t at = 0; at < listed.size(); ++at)
    listed[at] = {at, order.field().empty() ? kUndefined : sort_key(report.result(at), report.request)};
  const auto rank = [&](const ListedBoard& board) {
    if (std::isnan(board.key)) return std::pair(true, 0.0);
    return std::pair(false, order.falling.empty() ? board.key : -board.key);
  };
  if (!order.field().empty()) std::ranges::stable_sort(listed, {}, rank);
  if (order.top > 0) listed.resize(as_size(std::min<std::uint64_t>(listed.size(), order.top)));
}

}  // namespace chutes
