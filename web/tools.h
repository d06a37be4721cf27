// What the page's buttons do. An answer may have `html` to show, `settings` to take over, and `warnings`.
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
/// Answers with the `file` to save and the `sheet` to print.
Json export_board(Query query, Job& job);

}  // namespace chutes::web
