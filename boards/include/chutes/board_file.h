// Reads and writes board files. docs/board-files.md gives the forms.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "chutes/board.h"
#include "chutes/control.h"
#include "chutes/rules.h"

namespace chutes {

/// Boards `first` to `last` of a file, counted from 1.
struct BoardRange {
  std::uint64_t first = 1;
  std::uint64_t last = 1;
};

struct BoardEdits {
  std::vector<Square> remove;  ///< the starts of jumps
  std::vector<Jump> add;       ///< after that; each replaces any from its start
};

/// Throws Error if a jump to remove is not there, or one to add does not fit.
Board edit_board(Board board, const BoardEdits& edits);

struct ReadOptions {
  std::vector<BoardRange> only;     ///< the boards to pick; empty for all
  Square squares = 0;               ///< N for the pair form; 0 for 100 and a warning
  bool strict = false;              ///< every irregular line is an error
  bool skip_invalid = false;        ///< an invalid board is left out with a warning
  Rules rules;                      ///< a board that these cannot be played on is invalid
  std::vector<Square> starts = {};  ///< as in Players; a board that lacks one of these is invalid too
  BoardEdits edits = {};            ///< to every board picked
};

struct NumberedBoard {
  std::uint64_t index = 1;  ///< its place in the file, from 1
  Board board;
};

struct BoardFile {
  std::vector<NumberedBoard> boards;  ///< in file order
  std::uint64_t skipped = 0;
  std::vector<std::string> warnings;    ///< one for each kind, with the file and the first few lines
  std::vector<std::string> files = {};  ///< the names of those in which the boards begin
};

/// Reads UTF-8 `text`, called `name` in messages. Throws Error with the name, line and cause. Rules that are
/// saved with the boards are the caller's to set in Rules and Players; a line of them gets a warning.
BoardFile parse_boards(std::string_view text, const std::string& name, const ReadOptions& options = {});

/// As parse_boards, for a path, "-" for standard input, or the name of a built-in board.
BoardFile read_boards(const std::string& source, const ReadOptions& options = {});

/// Several together. Those in the pair form that follow one another make one board.
BoardFile read_all_boards(const std::vector<std::string>& sources, const ReadOptions& options = {});

/// The board in the standard form.
std::string to_standard_form(const Board& board);

}  // namespace chutes
