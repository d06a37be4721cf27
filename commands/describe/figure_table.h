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

  /// The field with this path or, on the sampled side, perhaps with another.
  void add(const std::string& path, const std::string& sampled_path = "");
  /// A mean of the `lengths` with that path, with its interval.
  void add_mean(const std::string& lengths, const std::string& mean);
  /// The mode and the quantiles of the `lengths`.
  void add_distribution(const std::string& lengths);
  void add_row(const std::string& label, const std::string& exact, const std::string& sampled);

  Table table() && { return std::move(table_); }

 private:
  Parts parts_;
  FlatFields exact_;
  FlatFields sampled_;
  Table table_{{""}};
};

}  // namespace chutes
