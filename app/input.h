// From settings and board files to a request and its boards. Every front end but `run` starts here.
#pragma once

#include "app/observer.h"
#include "app/usage.h"
#include "boards/board_source.h"

namespace chutes {

struct GivenSource {
  std::string name;  ///< a path, "-" or a built-in board; or only for messages, if there is a text
  std::optional<std::string> text = {};
};

struct Input {
  Request request;
  BoardFile file;
};

/// The files' rules fill in what `values` leave out. Throws Error, before any work, on bad settings, a bad
/// file, or a board past a limit of the request.
Input read_input(const Usage& usage, Values values, std::vector<GivenSource> sources, Observer& observer);

/// The boards that the request picks. With no sources they are the command's own. Throws Error.
BoardFile boards_in(std::span<BoardSource* const> sources, const Request& request, const Control& control);

/// Of the file's largest board.
Square most_squares(const BoardFile& file);
/// What its boards hold, with a few figures for each.
double bytes_of(const BoardFile& file);
/// The request's, while it holds the file.
Control control_beside(const BoardFile& file, const Request& request);
/// What making and writing one board takes.
double random_board_bytes(const Request::RandomBoards& random);

}  // namespace chutes
