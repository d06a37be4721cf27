// Every kind of result, in the format that its request names.
#pragma once

#include "app/play/table_game.h"
#include "app/results/report.h"
#include "base/sink.h"
#include "base/terminal_text.h"

namespace chutes {

/// Gives nothing after the last.
using NextBoard = std::function<std::optional<Board>()>;

/// Throws Error if the format is a sheet to print, and the file has several boards.
void check_sheet(const Request& request, const BoardFile& file);

/// Text is laid out for `screen`.
void write_report(const Report& report, const Screen& screen, Sink& sink);
/// Text ends by naming the `folder` that holds the results.
void write_study(const Study& study, Format format, const std::string& folder, const Screen& screen,
                 Sink& sink);
/// For `generate`. Takes all of the boards.
void write_boards(const Request& request, const NextBoard& next, Sink& sink);
/// For `show`. Throws Error if a sheet to print cannot hold the boards.
void write_boards(const Request& request, const BoardFile& file, Sink& sink);
/// Plays the game to its end.
void write_log(TableGame& game, Sink& sink);

}  // namespace chutes
