// A table of one board's figures under their labels, with a column for each side that the answer has.
#pragma once

#include "commands/analysis/analysis.h"
#include "fields/flat_fields.h"

namespace chutes {

/// A row that would have no figure is left out.
class FigureTable {
 public:
  /// The parts must outlive it.
  explicit FigureTable(const Parts& parts);

  /// The field with this path, with its interval if the sample gives its error.
  void add(const std::string& path);
  /// The same where the sampled side has another path, and no error.
  void add_pair(const std::string& path, const std::string& sampled_path);
  /// A mean of the `lengths` with that path, with its interval.
  void add_mean(const std::string& lengths, const std::string& mean);
  /// The mode and the quantiles of the `lengths`. A sample's come from this histogram.
  void add_distribution(const std::string& lengths, const Histogram& histogram = {});
  /// The share that so many of the sample's games make.
  void add_share(const std::string& label, const std::string& exact, std::uint64_t Sample::* games);
  void add_row(const std::string& label, const std::string& exact, const std::string& sampled = "",
               const std::string& interval = "");

  Table table() && { return std::move(table_); }

 private:
  void add_cells(const std::string& path, const CsvCell* sampled, const std::string& interval);

  Parts parts_;
  FlatFields exact_;
  FlatFields sampled_;
  Table table_{{""}};
};

}  // namespace chutes
