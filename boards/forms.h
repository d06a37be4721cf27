// The forms of board file. Each reader starts at the top of its text.
#pragma once

#include "boards/board_collector.h"
#include "boards/line_reader.h"
#include "boards/saved_rules.h"

namespace chutes {

/// If the text has the standard form, moves the reader past its titles.
bool find_standard_form(LineReader& reader);
/// Reads the board at the reader into the collector. `listing` is room to work in.
void read_standard_board(LineReader& reader, Listing& listing, BoardCollector& collector);

/// Nothing unless the text has this form.
std::optional<Listing> read_grid(std::string_view text, const std::string& name);

/// JSON or YAML. No boards unless the text has that form; `fault` then says why, if it is malformed JSON or
/// YAML.
std::vector<Listing> read_trees(std::string_view text, const std::string& name, const Control& control,
                                SavedRules& rules, std::optional<Error>& fault);

/// For any other text. `squares` is that of --squares, or 0.
std::vector<Listing> read_pair_form(LineReader reader, Square squares, const Control& control);

/// Settles the directions and the size of a board that had no header, and adds it.
void add_listed_board(Listing listing, BoardCollector& collector);

}  // namespace chutes
