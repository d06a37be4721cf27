// Fields as the cells of a row of CSV, under their dotted paths.
#pragma once

#include "app/results/fields.h"

namespace chutes {

struct CsvCell {
  std::string column;
  FieldValue value;
};

/// Short lists are spread out from 1, and long ones are set aside. It views what it visits.
class CsvRow final : public FieldVisitor {
 public:
  explicit CsvRow(std::vector<CsvCell> lead = {}) : cells_(std::move(lead)), lead_(cells_.size()) {}

  void value(std::string_view name, const FieldValue& value) override;
  bool open(std::string_view name, Group group) override;
  void close() override { levels_.pop_back(); }

  [[nodiscard]] const std::vector<CsvCell>& cells() const { return cells_; }
  /// The long lists of numbers.
  [[nodiscard]] const std::vector<CsvCell>& long_lists() const { return long_lists_; }

 private:
  struct Level {
    std::string prefix;
    std::size_t items = 0;
  };

  std::string path_of(std::string_view name);

  std::vector<CsvCell> cells_;
  std::size_t lead_;
  std::vector<CsvCell> long_lists_;
  std::vector<Level> levels_{1};
};

}  // namespace chutes
