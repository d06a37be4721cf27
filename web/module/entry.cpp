// The core's one door in a browser. core.js calls it, and library.js has what it calls back.
#include <sstream>

#include "web/module/shell.h"
#include "web/routes.h"
#include "web/simulation.h"

extern "C" {
/// A line of JSON if `name` is empty, and otherwise bytes to keep under that name.
void chutes_tell(const char* name, const char* bytes, std::size_t size);
/// Holds bytes for the next question alone.
void chutes_give(const char* name, const char* bytes, std::size_t size);
void chutes_ask(const char* route, const char* body, std::size_t size);
}

namespace chutes::web {
namespace {

/// It is the user's own computer, so long work has all day.
constexpr Lane kAtLeisure{"", 1, std::chrono::hours(24)};

Gifts& gifts() {
  static Gifts held;
  return held;
}

void hand_over(const std::string& name, std::string_view bytes) {
  chutes_tell(name.c_str(), std::to_address(bytes.begin()), bytes.size());
}

/// A busy worker hears nothing. To stop a search, the page ends it, and gives its saved states to another
/// with a "stop".
class PageReply final : public Reply {
 public:
  void send(HttpStatus /*status*/, std::string_view /*type*/, std::string piece, bool /*is_last*/) override {
    hand_over("", piece);
  }
  [[nodiscard]] bool is_gone() const override { return false; }
  [[nodiscard]] bool wants_the_answer_now() const override { return gifts().contains("stop"); }
  void lend_storage(Control& control) override {
    control.save = hand_over;
    control.load = [](const std::string& stage) { return gifts()[stage]; };
  }
};

/// A simulation whose games other workers play, in parts. It lasts from "games/begin" to "games/end".
struct SharedGames {
  explicit SharedGames(std::string_view body) : watched(Query(body), job) {}

  Job job{kAtLeisure, std::make_shared<PageReply>()};
  WatchedGames watched;
  Tally played;
};

/// The gift "part" has its first game and its end.
Json play_a_part(const Query& query, Job& job) {
  const auto [request, file] = query.input(command_named("simulate"), job);
  SimulateOptions options = request.simulate_options(1);
  std::uint64_t first = 0;
  std::istringstream(gifts()["part"]) >> first >> options.games;
  const Game game = request.game_on(file.boards.at(0).board, request.control());
  hand_over("tally", store(play_games(game, options, first, request.control())));
  return {};
}

Json share_games(std::string_view step, std::string_view body, Job& job) {
  static std::optional<SharedGames> shared;
  if (step == "play") return play_a_part(Query(body), job);
  if (step == "begin") {
    const WatchedGames& watched = shared.emplace(body).watched;
    return {{"games", watched.games()}, {"block", watched.block()}};
  }
  if (!shared) throw Error("no games have begun");
  if (step == "end") return shared->watched.conclude(shared->played);
  shared->played += restore_tally(body);
  shared->job.on_progress(
      {"games", static_cast<double>(shared->played.games), static_cast<double>(shared->watched.games())});
  shared->watched.show_so_far(shared->played);
  return {};
}

void answer(std::string_view name, std::string_view body) {
  constexpr std::string_view kGames = "games/";
  const Route* route = route_named(name);
  Job job(route != nullptr && route->lane == &kEdits ? kEdits : kAtLeisure, std::make_shared<PageReply>());
  job.send_last(job.carry_out([&](Job& /*same*/) -> Json {
    if (route != nullptr) return route->work(Query(body), job);
    if (name.starts_with(kGames)) return share_games(name.substr(kGames.size()), body, job);
    return name == "shell" ? run_as_in_a_shell(Json::parse(body), gifts()) : page_setup();
  }));
  gifts().clear();
}

}  // namespace
}  // namespace chutes::web

void chutes_give(const char* name, const char* bytes, std::size_t size) {
  chutes::web::gifts()[name] = {bytes, size};
}

void chutes_ask(const char* route, const char* body, std::size_t size) {
  chutes::web::answer(route, {body, size});
}
