// What the page's buttons do. An answer may have `html` to show, `warnings`, and `settings` to take over: at
// once, or by a button with the words of its `offer`.
#pragma once

#include "commands/analysis/report.h"
#include "report/document.h"
#include "web/query.h"

namespace chutes::web {

/// Its description, without the board and the rules, which the page shows already.
Document first_section_of(const Report& report);

/// Each of these three sends its `command` first. A simulation then sends a `frame` for more and more games.
Json simulate_in_frames(Query query, Job& job);
Json find_best_die(Query query, Job& job);
Json design_board(Query query, Job& job);

Json random_board_for(Query query, Job& job);
/// The first board of the query's files.
Json open_files(Query query, Job& job);
/// These two answer with the text of a file.
Json board_file(Query query, Job& job);
Json sheet_to_print(Query query, Job& job);

}  // namespace chutes::web
