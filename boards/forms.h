// The forms of board file. Each reader starts at the top of its text.
#pragma once

#include "boards/headings.h"
#include "boards/line_reader.h"

namespace chutes {

/// If the text has the standard form, moves the reader past its titles.
bool find_standard_form(LineReader& reader);
/// Reads the board at the reader into its collector. `listing` is room to work in.
void read_standard_board(LineReader& reader, Listing& listing);

/// Each gives nothing unless the text has its form.
std::optional<Listing> read_grid(LineReader reader);
std::optional<std::vector<Listing>> read_json(std::string_view text, BoardCollector& collector);

/// For a text that no form could read: if it begins like JSON, its fault as JSON is the better one to tell.
void refuse_if_broken_json(std::string_view text, const BoardCollector& collector);

/// For any other text.
std::vector<Listing> read_pair_form(LineReader reader);

/// The headings on the cursor's line, unless they are a sentence that only has their words.
std::optional<Headings> headings_at(const Cursor& cursor);

/// Settles the directions and the size of a board that had no header, and adds it.
void add_listed_board(Listing listing, BoardCollector& collector);

}  // namespace chutes
