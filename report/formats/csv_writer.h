// Rows of cells as CSV. Null is empty, and text is made safe for CSV and for spreadsheets.
#pragma once

#include "app/request.h"
#include "base/sink.h"
#include "fields/flat_fields.h"

namespace chutes {

using CsvRow = std::vector<CsvCell>;
using RowSink = std::function<void(const CsvRow&)>;

/// `rows` is called twice. The first pass finds the columns, as rows may differ.
void write_rows(const std::function<void(const RowSink&)>& rows, Sink& sink);

/// For rows that are all alike: the line of headings, and one row's line.
std::string csv_headings(const CsvRow& row);
std::string csv_line(const CsvRow& row);

/// A table of jumps can be read as a board, so it has the rest of the game too: the size in every row, the
/// special squares in a board's first, and the rules in the table's first.
class GameColumns {
 public:
  explicit GameColumns(const Request& request);

  void add_row(CsvRow row, const Board& board, bool is_its_first, const RowSink& sink);

 private:
  std::string rules_;
};

}  // namespace chutes
