#include "report/formats/csv_row.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/terminal_text.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// Quoted where CSV needs it. Text that a spreadsheet would run as a formula gets an apostrophe first.
std::string safe_cell(std::string_view text) {
  std::string cell = printable(text);
  if (cell.find_first_of("=+-@") == 0) cell.insert(0, "'");
  if (cell.find_first_of("\",;") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

std::string CsvRow::path_of(std::string_view name) {
  Level& level = levels_.back();
  return level.prefix + (name.empty() ? std::to_string(++level.items) : std::string(name));
}

bool CsvRow::open(std::string_view name, Group group) {
  if (group != Group::kLongList) levels_.push_back({path_of(name) + "."});
  return group != Group::kLongList;
}

void CsvRow::value(std::string_view name, const FieldValue& value) {
  if (const auto* numbers = std::get_if<std::span<const double>>(&value)) {
    group(name, Group::kShortList, [&] {
      for (const double number : *numbers) this->value("", number);
    });
    return;
  }
  CsvCell cell{path_of(name), value};
  if (std::holds_alternative<LongList<double>>(value) ||
      std::holds_alternative<LongList<std::uint64_t>>(value)) {
    long_lists_.push_back(std::move(cell));
    return;
  }
  // A swept key, such as `games`, may be a field too.
  const auto lead = std::span(cells_).first(lead_);
  if (std::ranges::find(lead, cell.column, &CsvCell::column) == lead.end()) cells_.push_back(std::move(cell));
}

std::string csv_text(const FieldValue& value) {
  if (const auto* number = std::get_if<double>(&value))
    return std::isfinite(*number) ? json_number(*number) : "";
  if (const auto* count = std::get_if<std::uint64_t>(&value)) return std::to_string(*count);
  if (const auto* text = std::get_if<std::string_view>(&value)) return safe_cell(*text);
  if (const auto* yes = std::get_if<bool>(&value)) return *yes ? "true" : "false";
  if (const auto* list = std::get_if<std::span<const int>>(&value))
    return fmt::format("{}", fmt::join(*list, " "));
  return "";
}

}  // namespace chutes
