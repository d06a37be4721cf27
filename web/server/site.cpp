#include "web/server/site.h"

#include "web/routes.h"
#include "web/server/guards.h"
#include "web/server/job_threads.h"
#include "web/server/mailbox.h"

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

/// Long work is answered with the name of its mailbox.
void begin(const Route& route, std::string body, const std::shared_ptr<Reply>& reply) {
  const auto work = [work = route.work, body = std::move(body)](Job& job) { return work(Query(body), job); };
  const bool is_long = route.lane == &kLongWork;
  const std::shared_ptr<Mailbox> box = is_long ? Mailbox::open() : nullptr;
  if (is_long && !box)
    return reply->refuse(HttpStatus::kBusy, "too many answers are waiting to be collected");
  if (const std::optional<std::string> cause = start_job(*route.lane, is_long ? box : reply, work)) {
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
      return reply->send(HttpStatus::kOk, "application/json", page_setup().dump(), true);
    for (const PageFile& file : kPageFiles) {
      if ((visit.path == "/" ? "/index.html" : visit.path) == "/" + std::string(file.name))
        return reply->send(HttpStatus::kOk, file.type(), std::string(file.text), true);
    }
  }
  if (visit.method == "POST" && visit.path.starts_with("/api/mailbox/")) return visit_mailbox(visit, *reply);
  constexpr std::string_view kApi = "/api/";
  const Route* route = visit.path.starts_with(kApi) ? route_named(visit.path.substr(kApi.size())) : nullptr;
  if (visit.method != "POST" || route == nullptr)
    return reply->refuse(HttpStatus::kNotFound, "the workbench has no such page");
  begin(*route, std::move(visit.body), reply);
}

}  // namespace chutes::web
