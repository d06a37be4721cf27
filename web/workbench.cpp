#include "web/workbench.h"

#include "web/answers.h"
#include "web/controls.h"
#include "web/guards.h"
#include "web/mailbox.h"
#include "web/tools.h"

namespace chutes::web {
namespace {

struct PageFile {
  std::string_view name;
  std::string_view text;

  [[nodiscard]] std::string_view type() const {
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
  }
};

constexpr std::array kPageFiles{
#include "page_files.inc"
};

struct Route {
  std::string_view path;
  const Lane* lane;
  Json (*work)(Query, Job&);
};

constexpr auto kRoutes = std::to_array<Route>({{"/api/solve", &kEdits, solve_board},
                                               {"/api/compare", &kEdits, compare_with_pinned},
                                               {"/api/random", &kEdits, random_board_for},
                                               {"/api/open", &kEdits, open_files},
                                               {"/api/save", &kEdits, board_file},
                                               {"/api/sheet", &kEdits, sheet_to_print},
                                               {"/api/simulate", &kLongWork, simulate_in_frames},
                                               {"/api/optimize", &kLongWork, find_best_die},
                                               {"/api/design", &kLongWork, design_board}});

/// All that the page needs before its first question.
std::string setup_json() {
  Json boards;
  for (const char* name : {"classic", "classic-48"}) {
    if (const std::optional<Board> board = built_in_board(name)) boards[name] = settings_for(*board);
  }
  return Json{{"version", CHUTES_VERSION},
              {"controls", describe_controls()},
              {"figures", describe_figures()},
              {"boards", boards}}
      .dump();
}

/// Long work is answered with the name of its mailbox.
void begin(const Route& route, std::string body, const std::shared_ptr<Reply>& reply) {
  const auto work = [work = route.work, body = std::move(body)](Job& job) { return work(Query(body), job); };
  const bool is_long = route.lane == &kLongWork;
  const std::shared_ptr<Mailbox> box = is_long ? Mailbox::open() : nullptr;
  if (is_long && !box)
    return reply->refuse(HttpStatus::kBusy, "too many answers are waiting to be collected");
  if (const std::optional<std::string> cause = Job::start(*route.lane, is_long ? box : reply, work)) {
    if (box) box->abandon();
    return reply->refuse(HttpStatus::kBusy, *cause);
  }
  if (box) reply->send(HttpStatus::kOk, kLinesOfJson, Json{{"mailbox", box->name()}}.dump() + "\n", true);
}

void visit_mailbox(const Visit& visit, Reply& reply) {
  const std::shared_ptr<Mailbox> box = Mailbox::named(visit.body);
  if (!box)
    return reply.refuse(HttpStatus::kNotFound, "that work has ended, as its page was away for too long");
  if (visit.path.ends_with("/stop")) box->ask_for_the_answer();
  if (visit.path.ends_with("/abandon")) box->abandon();
  reply.send(HttpStatus::kOk, kLinesOfJson, visit.path.ends_with("/collect") ? box->collect() : "", true);
}

}  // namespace

void answer(Visit visit, const std::string& own_name, std::shared_ptr<Reply> reply) {
  if (const std::optional<std::string> cause = refusal_of(visit, own_name))
    return reply->refuse(HttpStatus::kForbidden, *cause);
  if (visit.method == "GET") {
    if (visit.path == "/api/setup")
      return reply->send(HttpStatus::kOk, "application/json", setup_json(), true);
    for (const PageFile& file : kPageFiles) {
      if ((visit.path == "/" ? "/index.html" : visit.path) == "/" + std::string(file.name))
        return reply->send(HttpStatus::kOk, file.type(), std::string(file.text), true);
    }
  }
  if (visit.method == "POST" && visit.path.starts_with("/api/mailbox/")) return visit_mailbox(visit, *reply);
  const auto route = std::ranges::find(kRoutes, visit.path, &Route::path);
  if (visit.method != "POST" || route == kRoutes.end())
    return reply->refuse(HttpStatus::kNotFound, "the workbench has no such page");
  begin(*route, std::move(visit.body), reply);
}

}  // namespace chutes::web
