#include "app/results/flat_fields.h"

#include <algorithm>

namespace chutes {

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

}  // namespace chutes
