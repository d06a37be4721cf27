#include "report/formats/csv_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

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
