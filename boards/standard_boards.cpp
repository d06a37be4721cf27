// Reads the standard form: titles, then boards that are each a header and its lines.
#include <fmt/format.h>

#include "boards/comments.h"
#include "boards/forms.h"
#include "boards/table.h"

namespace chutes {

bool find_standard_form(LineReader& reader) {
  Cursor cursor = reader.cursor;
  bool has_headings = false;
  for (; !cursor.at_end() && !has_headings; cursor.advance()) {
    const bool is_indented = cursor.cells()[0].empty_before > 0;
    const bool is_a_title = is_title(cursor.cells());
    has_headings = (is_a_title || is_indented) && headings_at(cursor).has_value();
    if (!has_headings && !is_a_title) break;
  }
  if (cursor.at_end() || !cursor.is_header() || (has_headings && !cursor.ahead().is_lettered())) return false;
  reader.cursor = std::move(cursor);
  return true;
}

void read_standard_board(LineReader& reader, Listing& listing, BoardCollector& collector) {
  Cursor& cursor = reader.cursor;
  if (!cursor.is_header()) reader.fail("expected a header 'W H T', not " + quote(trim(cursor.text())));
  reader.require_no_gaps(3);
  const std::uint64_t header_line = cursor.line();
  const std::int64_t width = integer_at(reader.line(), cursor.cells()[0].text);
  const std::int64_t height = integer_at(reader.line(), cursor.cells()[1].text);
  const std::int64_t promised = integer_at(reader.line(), cursor.cells()[2].text);
  if (width < 1 || height < 1 || promised < 0) {
    reader.fail("a header 'W H T' needs a width and a height of at least 1, and 0 or more jumps");
  }
  listing.line = reader.line();
  listing.jumps.clear();
  listing.specials.clear();
  for (cursor.advance(); cursor.is_lettered() || cursor.is_bare_pairs(); cursor.advance()) {
    for (const auto [line, text] : cursor.comments()) {
      if (!cursor.is_lettered() && reverses_pairs(text))
        SourceLine{reader.file, line}.fail(kCommentMayNameColumns);
    }
    cursor.is_lettered() ? reader.read_lettered_line(listing) : reader.read_bare_pairs(listing);
    if (listing.lines() > promised)
      reader.fail(fmt::format("more jumps than the {} that the header 'W H T' on line {} promises", promised,
                              header_line));
  }
  if (listing.lines() < promised) {
    if (!cursor.at_end() && !cursor.is_header()) {
      reader.fail(fmt::format("expected a jump 'L A B' or 'C A B' under the header on line {}, not {}",
                              header_line, quote(trim(cursor.text()))));
    }
    listing.line.fail(fmt::format("the header 'W H T' promises {} jumps, but {} follow{}", promised,
                                  listing.lines(),
                                  cursor.is_header() && listing.lines() == 0
                                      ? "; three columns of numbers need headings, such as id,from,to"
                                      : ""));
  }
  if (collector.picks_next_board(listing.line)) collector.add(area_of(width, height), width, listing);
}

}  // namespace chutes
