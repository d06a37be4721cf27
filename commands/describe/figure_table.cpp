#include "commands/describe/figure_table.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "fields/sampling_error.h"

namespace chutes {
namespace {

double value_in(const CsvCell* cell) {
  return cell != nullptr ? number_in(cell->value).value_or(kUndefined) : kUndefined;
}

std::string text_of(const CsvCell* cell) { return cell != nullptr ? figure(value_in(cell)) : ""; }

std::string span_text(double low, double high, int digits = 6) {
  return std::isnan(low) ? "" : figure(low, digits) + " to " + figure(high, digits);
}

/// The least length by which so many of the cases are over.
double length_at(const Histogram& histogram, double cases) {
  std::size_t length = 0;
  for (std::uint64_t over = 0; length + 1 < histogram.size(); ++length) {
    over += histogram[length];
    if (static_cast<double>(over) >= std::max(cases, 1.0)) break;
  }
  return static_cast<double>(length);
}

/// The number of cases below a quantile is binomial.
std::string quantile_interval(const Histogram& histogram, double share) {
  const auto cases = static_cast<double>(total(histogram));
  if (!resolves(cases, share)) return "too few games";
  const double reach = kErrorsInAMargin * std::sqrt(cases * share * (1 - share));
  return span_text(length_at(histogram, (cases * share) - reach),
                   length_at(histogram, (cases * share) + reach + 1), 15);
}

/// Wilson's, which holds near 0 and 1 too.
std::string share_interval(double share, double games) {
  const double spare = kErrorsInAMargin * kErrorsInAMargin / games;
  const double middle = (share + (spare / 2)) / (1 + spare);
  const double reach = std::sqrt(spare * ((share * (1 - share)) + (spare / 4))) / (1 + spare);
  return span_text(share == 0 ? 0 : middle - reach, middle + reach);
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

void FigureTable::add_cells(const std::string& path, const CsvCell* sampled, const std::string& interval) {
  const CsvCell* exact = exact_.find(path);
  if (exact != nullptr || sampled != nullptr)
    add_row((exact != nullptr ? exact : sampled)->label(), text_of(exact), text_of(sampled), interval);
}

void FigureTable::add(const std::string& path) {
  const double se = parts_.sampled != nullptr ? standard_error(*parts_.sampled, path) : kUndefined;
  const CsvCell* sampled = sampled_.find(path);
  const double reach = kErrorsInAMargin * se;
  add_cells(path, sampled, span_text(std::max(value_in(sampled) - reach, 0.0), value_in(sampled) + reach));
}

void FigureTable::add_pair(const std::string& path, const std::string& sampled_path) {
  add_cells(path, sampled_.find(sampled_path), "");
}

void FigureTable::add_mean(const std::string& lengths, const std::string& mean) {
  const std::string path = lengths + "." + mean;
  add_cells(path, sampled_.find(path),
            span_text(value_in(sampled_.find(lengths + ".ci95.low")),
                      value_in(sampled_.find(lengths + ".ci95.high"))));
}

/// A sample's mode is mostly noise, and has no interval, so it is left out.
void FigureTable::add_distribution(const std::string& lengths, const Histogram& histogram) {
  add_cells(lengths + ".mode", nullptr, "");
  const std::size_t first_quantile = table_.rows.size();
  for (std::size_t at = 0; at < kQuantileFields.size(); ++at) {
    const std::string path = fmt::format("{}.quantiles.{}", lengths, kQuantileFields[at].name);
    const CsvCell* sampled = sampled_.find(path);
    add_cells(path, sampled,
              std::isnan(value_in(sampled)) ? "" : quantile_interval(histogram, kQuantileShares[at]));
  }
  if ((lengths.starts_with("race.") ? parts_.share_that_ends() : parts_.share_of_pieces_that_finish()) == 1)
    return;
  for (TableRow& row : std::span(table_.rows).subspan(first_quantile))
    row[0] = "Of those that end, " + row[0];
}

void FigureTable::add_share(const std::string& label, const std::string& exact,
                            std::uint64_t Sample::* games) {
  if (parts_.sampled == nullptr) return add_row(label, exact);
  const auto all = static_cast<double>(parts_.sampled->games);
  const double share = static_cast<double>(parts_.sampled->*games) / all;
  const bool is_known = parts_.sampled->status == Status::kCertain && parts_.sampled->cut == 0;
  add_row(label, exact, figure(share), is_known ? "" : share_interval(share, all));
}

void FigureTable::add_row(const std::string& label, const std::string& exact, const std::string& sampled,
                          const std::string& interval) {
  TableRow row{label};
  if (parts_.exact != nullptr) row.push_back(exact);
  if (parts_.sampled != nullptr) row.insert(row.end(), {sampled, interval});
  const auto is_a_figure = [](const std::string& cell) { return !cell.empty() && cell != "-"; };
  if (std::any_of(row.begin() + 1, row.end(), is_a_figure)) table_.rows.push_back(std::move(row));
}

}  // namespace chutes
