#include "fields/sampling_error.h"

#include <cmath>

#include "fields/flat_fields.h"
#include "fields/table.h"

namespace chutes {
namespace {

/// Null unless the path is that of a mean or a spread of lengths.
const SampledLength* lengths_at(const Sample& sample, std::string_view path) {
  const std::string_view group = path.substr(0, path.rfind('.'));
  if (group == "rolls") return &sample.rolls;
  if (group == "turns" && sample.turns) return &*sample.turns;
  return (group == "race.rounds" || group == "race.turns") && sample.rounds ? &*sample.rounds : nullptr;
}

}  // namespace

double standard_error(const Sample& sample, std::string_view path) {
  if (path == "race.edge") return sample.edge_se;
  if (path == "race.captures") return sample.captures_se;
  if (path == "race.lead_changes") return sample.lead_changes_se;
  FlatFields fields;
  visit_fields(sample, fields);
  if (const CsvCell* cell = fields.find(path); cell != nullptr && cell->field.unit == Unit::kChance) {
    const double share = number_in(cell->value).value_or(kUndefined);
    return std::sqrt(share * (1 - share) / static_cast<double>(sample.games));
  }
  const SampledLength* lengths = lengths_at(sample, path);
  if (lengths == nullptr) return kUndefined;
  const double scale =
      sample.race && path.starts_with("race.turns") ? sample.race->turns.sd / lengths->sd : 1;
  if (path.ends_with(".sd")) return scale * lengths->sd_se;
  return path.find(".mean") != std::string_view::npos ? scale * lengths->se : kUndefined;
}

}  // namespace chutes
