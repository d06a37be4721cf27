#include "report/formats/csv_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "app/options/rule_flags.h"
#include "base/numbers.h"
#include "base/text.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// Quoted where CSV needs it. Text that a spreadsheet would run as a formula gets an apostrophe first.
std::string safe_cell(std::string_view text) {
  std::string cell = printable(text);
  if (cell.find_first_of("=+-@") == 0 && !Numeral::read(cell)) cell.insert(0, "'");
  if (cell.find_first_of("\",;") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_text(const FieldValue& value) {
  if (const auto* number = std::get_if<double>(&value))
    return std::isfinite(*number) ? json_number(*number) : "";
  if (const auto* count = std::get_if<std::uint64_t>(&value)) return std::to_string(*count);
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* text = std::get_if<std::string_view>(&value)) return safe_cell(*text);
  if (const auto* yes = std::get_if<bool>(&value)) return *yes ? "true" : "false";
  if (const auto* list = std::get_if<std::span<const int>>(&value))
    return fmt::format("{}", fmt::join(*list, " "));
  return "";
}

/// Each new column goes after the one that it follows in its own row.
std::vector<std::string> find_columns(const std::function<void(const RowSink&)>& rows) {
  std::vector<std::string> columns;
  std::unordered_map<std::string, bool> is_parent;
  rows([&](const CsvRow& cells) {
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

template <class TextOf>
std::string joined_cells(const CsvRow& row, TextOf text_of) {
  std::vector<std::string> texts(row.size());
  std::ranges::transform(row, texts.begin(), text_of);
  return fmt::format("{}\n", fmt::join(texts, ","));
}

}  // namespace

void write_rows(const std::function<void(const RowSink&)>& rows, Sink& sink) {
  const std::vector<std::string> columns = find_columns(rows);
  std::unordered_map<std::string_view, std::size_t> place;
  for (const std::string& name : columns) place.emplace(name, place.size());
  sink.write(fmt::format("{}\n", fmt::join(columns, ",")));
  rows([&](const CsvRow& cells) {
    std::vector<std::string> line(columns.size());
    for (const CsvCell& cell : cells) {
      if (const auto found = place.find(cell.column); found != place.end())
        line[found->second] = csv_text(cell.value);
    }
    sink.write(fmt::format("{}\n", fmt::join(line, ",")));
  });
}

std::string csv_headings(const CsvRow& row) { return joined_cells(row, &CsvCell::column); }

std::string csv_line(const CsvRow& row) {
  return joined_cells(row, [](const CsvCell& cell) { return csv_text(cell.value); });
}

GameColumns::GameColumns(const Request& request) : rules_(rules_line(rules_beside_board(request))) {
  if (!rules_.empty()) rules_.pop_back();
}

void GameColumns::add_row(CsvRow row, const Board& board, bool is_its_first, const RowSink& sink) {
  row.push_back({"squares", static_cast<std::uint64_t>(board.squares())});
  std::string misses;
  std::string agains;
  for (const auto [square, turns, kind] : board.specials().first(is_its_first ? board.specials().size() : 0))
    (kind == Special::kAgain ? agains : misses) +=
        turns > 1 ? fmt::format("{}x{} ", square, turns) : fmt::format("{} ", square);
  const std::string rules = std::exchange(rules_, "");
  for (const auto& [column, text] :
       {std::pair{"miss", trim(misses)}, {"again", trim(agains)}, {"rules", rules}}) {
    if (!text.empty()) row.push_back({column, text});
  }
  sink(row);
}

}  // namespace chutes
