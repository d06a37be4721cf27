#include "web/routes.h"

#include "web/answers.h"
#include "web/controls.h"
#include "web/tools.h"

namespace chutes::web {
namespace {

constexpr auto kRoutes = std::to_array<Route>({{"solve", &kEdits, solve_board},
                                               {"compare", &kEdits, compare_with_pinned},
                                               {"random", &kEdits, random_board_for},
                                               {"open", &kEdits, open_files},
                                               {"save", &kEdits, board_file},
                                               {"sheet", &kEdits, sheet_to_print},
                                               {"simulate", &kLongWork, simulate_in_frames},
                                               {"optimize", &kLongWork, find_best_die},
                                               {"design", &kLongWork, design_board}});

}  // namespace

const Route* route_named(std::string_view name) {
  const auto route = std::ranges::find(kRoutes, name, &Route::name);
  return route != kRoutes.end() ? &*route : nullptr;
}

Json page_setup() {
  Json boards;
  for (const char* name : {"classic", "classic-48"}) {
    if (const std::optional<Board> board = built_in_board(name)) boards[name] = settings_for(*board);
  }
  return {{"version", CHUTES_VERSION},
          {"controls", describe_controls()},
          {"figures", describe_figures()},
          {"boards", boards}};
}

}  // namespace chutes::web
