// From settings and board files to a request and its boards. Every front end but `run` starts here.
#pragma once

#include "app/observer.h"
#include "app/options/values.h"
#include "app/request.h"
#include "boards/board_source.h"

namespace chutes {

struct GivenSource {
  std::string name;  ///< a path, "-" or a built-in board; or only for messages, if there is a text
  std::optional<std::string> text = {};
};

struct Input {
  Request request;
  BoardFile file;  ///< for `show`, as the rules play them; for a new design, a blank
};

/// The files' rules fill in what `values` leave out. Throws Error, before any work, on bad settings, a bad
/// file, or a board past a limit of the request.
Input read_input(Command command, Values values, std::vector<GivenSource> sources, Observer& observer);

/// The boards that the request picks. There are no sources for a new design. Throws Error.
BoardFile boards_in(std::span<BoardSource* const> sources, const Request& request, const Control& control);

}  // namespace chutes
