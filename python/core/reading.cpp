#include "python/core/reading.h"

#include <filesystem>

#include "python/core/watch.h"
#include "report/kept_result.h"

namespace chutes::python {
namespace {

/// Whether it is one short source for a lone player's solve, which a thread would only slow.
bool reads_in_a_moment(const Request& request) {
  constexpr std::size_t kMostBytes = 2048;
  if (request.command != Command::kSolve || request.players.count > 1 || !request.more_boards.empty())
    return false;
  if (request.named_sources().empty())
    return !request.board_texts.empty() && request.board_texts[0].value_or("").size() <= kMostBytes;
  if (built_in_board(request.boards)) return true;
  // For all but an ordinary file, the size is the largest number.
  std::error_code no_ordinary_file;
  return request.boards != "-" && std::filesystem::file_size(request.boards, no_ordinary_file) <= kMostBytes;
}

}  // namespace

BoardFile read_without_gil(const Request& request) {
  auto read = [request](WatchedJob& /*job*/) { return boards_for(request); };
  return reads_in_a_moment(request) ? do_at_once(std::move(read)) : watch(nanobind::none(), std::move(read));
}

}  // namespace chutes::python
