#include "fields/flat_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "chutes/race.h"

namespace chutes {

std::optional<double> number_in(const FieldValue& value) {
  if (const auto* count = std::get_if<std::uint64_t>(&value)) return static_cast<double>(*count);
  if (const auto* number = std::get_if<double>(&value)) return std::isfinite(*number) ? *number : kUndefined;
  return std::holds_alternative<std::monostate>(value) ? std::optional(kUndefined) : std::nullopt;
}

std::string CsvCell::label() const {
  std::size_t dot = column.size();
  for (std::size_t item = 0; item < items; ++item) dot = column.rfind('.', dot - 1);
  return fmt::format(fmt::runtime(field.label), noun) + (items > 0 ? " " + column.substr(dot + 1) : "");
}

const CsvCell* FlatFields::find(std::string_view column) const {
  const auto found = std::ranges::find(cells_, column, &CsvCell::column);
  return found == cells_.end() ? nullptr : &*found;
}

CsvCell FlatFields::next_cell(const Field& field, const FieldValue& value) {
  auto& [group, items_met] = levels_.back();
  const std::string prefix = group.column.empty() ? "" : group.column + ".";
  if (field.name.empty())
    return {prefix + std::to_string(++items_met), value, group.field, group.noun, group.items + 1};
  return {prefix + std::string(field.name), value, field.needing(group.field.needs),
          group.field.label.empty() ? group.noun : group.field.label};
}

bool FlatFields::open(const Field& field, Group group) {
  if (group != Group::kLongList) levels_.push_back({next_cell(field, {})});
  return group != Group::kLongList;
}

void FlatFields::take(const Field& field, const FieldValue& value) {
  if (const auto* numbers = std::get_if<std::span<const double>>(&value)) {
    return group(field, Group::kShortList, [&] {
      for (const double number : *numbers) take({}, number);
    });
  }
  CsvCell cell = next_cell(field, value);
  const bool is_long = std::holds_alternative<LongList<double>>(value) ||
                       std::holds_alternative<LongList<std::uint64_t>>(value);
  // A swept key, such as `games`, may be a field too.
  const auto lead = std::span(cells_).first(lead_);
  if (std::ranges::find(lead, cell.column, &CsvCell::column) == lead.end())
    (is_long ? long_lists_ : cells_).push_back(std::move(cell));
}

bool FieldFinder::follows(const Field& field) {
  const std::string_view step = rest_.substr(0, rest_.find('.'));
  if (field.name.empty() ? step != std::to_string(++items_met_) : step != field.name) return false;
  rest_.remove_prefix(std::min(step.size() + 1, rest_.size()));
  items_met_ = 0;
  return true;
}

void FieldFinder::take(const Field& field, const FieldValue& value) {
  if (!follows(field)) return;
  const auto* numbers = std::get_if<std::span<const double>>(&value);
  if (rest_.empty()) found_ = value;
  for (std::size_t at = 0; numbers != nullptr && at < numbers->size() && !rest_.empty(); ++at)
    take({}, (*numbers)[at]);
  rest_ = "";
}

}  // namespace chutes
