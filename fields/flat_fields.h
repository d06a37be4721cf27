// Fields under their dotted paths, as in a row of CSV. Short lists are spread out from 1.
#pragma once

#include <vector>

#include "fields/field.h"

namespace chutes {

struct CsvCell {
  std::string column;
  FieldValue value;
  Field field = {};       ///< with the needs of its groups too; for an item, that of its list
  std::string_view noun;  ///< for "{}" in the label
  std::size_t items = 0;  ///< how many numbers of items end the path

  [[nodiscard]] std::string label() const;
};

/// Long lists are set aside. It views what it visits.
class FlatFields final : public FieldVisitor {
 public:
  explicit FlatFields(std::vector<CsvCell> lead = {}) : cells_(std::move(lead)), lead_(cells_.size()) {}

  [[nodiscard]] const std::vector<CsvCell>& cells() const { return cells_; }
  /// Null if there is none.
  [[nodiscard]] const CsvCell* find(std::string_view column) const;
  /// The long lists of numbers.
  [[nodiscard]] const std::vector<CsvCell>& long_lists() const { return long_lists_; }

 private:
  struct Level {
    CsvCell group;
    std::size_t items_met = 0;
  };

  void take(const Field& field, const FieldValue& value) override;
  bool open(const Field& field, Group group) override;
  void close() override { levels_.pop_back(); }
  CsvCell next_cell(const Field& field, const FieldValue& value);

  std::vector<CsvCell> cells_;
  std::size_t lead_;
  std::vector<CsvCell> long_lists_;
  std::vector<Level> levels_{1};
};

/// Finds one field, at little cost. The path must outlive it.
class FieldFinder final : public FieldVisitor {
 public:
  explicit FieldFinder(std::string_view path) : rest_(path) {}

  /// Null if there is no such field.
  [[nodiscard]] const FieldValue& found() const { return found_; }

 private:
  void take(const Field& field, const FieldValue& value) override;
  bool open(const Field& field, Group /*group*/) override { return follows(field); }
  void close() override { rest_ = ""; }
  /// If the path goes on through this field, it takes that step.
  bool follows(const Field& field);

  std::string_view rest_;
  std::size_t items_met_ = 0;
  FieldValue found_;
};

}  // namespace chutes
