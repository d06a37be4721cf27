#include "commands/describe/figure_table.h"

#include <fmt/format.h>

#include "app/wording.h"

namespace chutes {
namespace {

std::string text_of(const CsvCell* cell) {
  return cell != nullptr ? figure(number_in(cell->value).value_or(kUndefined)) : "";
}

}  // namespace

FigureTable::FigureTable(const Parts& parts) : parts_(parts) {
  if (parts.exact != nullptr) {
    visit_fields(*parts.exact, exact_);
    table_.headings.emplace_back("Exact");
  }
  if (parts.sampled != nullptr) {
    visit_fields(*parts.sampled, sampled_);
    table_.headings.insert(table_.headings.end(), {"Sampled", "95% interval"});
  }
}

void FigureTable::add(const std::string& path, const std::string& sampled_path) {
  const CsvCell* exact = exact_.find(path);
  const CsvCell* sampled = sampled_.find(sampled_path.empty() ? path : sampled_path);
  if (exact != nullptr || sampled != nullptr)
    add_row((exact != nullptr ? exact : sampled)->label(), text_of(exact), text_of(sampled));
}

void FigureTable::add_mean(const std::string& lengths, const std::string& mean) {
  add(lengths + "." + mean);
  const std::string low = text_of(sampled_.find(lengths + ".ci95.low"));
  if (low.empty() || low == "-") return;
  table_.rows.back().back() = low + " to " + text_of(sampled_.find(lengths + ".ci95.high"));
}

void FigureTable::add_distribution(const std::string& lengths) {
  add(lengths + ".mode");
  for (const Field& quantile : kQuantileFields) add(fmt::format("{}.quantiles.{}", lengths, quantile.name));
}

void FigureTable::add_row(const std::string& label, const std::string& exact, const std::string& sampled) {
  TableRow row{label};
  if (parts_.exact != nullptr) row.push_back(exact);
  if (parts_.sampled != nullptr) row.insert(row.end(), {sampled, ""});
  const auto is_a_figure = [](const std::string& cell) { return !cell.empty() && cell != "-"; };
  if (std::any_of(row.begin() + 1, row.end(), is_a_figure)) table_.rows.push_back(std::move(row));
}

}  // namespace chutes
