#include "chutes/board_file.h"

#include <deque>

#include "base/text_file.h"
#include "boards/board_source.h"

namespace chutes {
namespace {

BoardFile read_without_rules(std::deque<BoardSource>& sources, const ReadOptions& options) {
  std::vector<BoardSource*> all;
  all.reserve(sources.size());
  for (BoardSource& source : sources) all.push_back(&source);
  BoardFile file = BoardSource::read(all, options);
  for (const BoardSource& source : sources) {
    if (source.rules().flags.empty()) continue;
    file.warnings.push_back(
        located(source.name(), source.rules().flags[0].line,
                "the library does not apply the file's rules; set them in Rules and Players"));
  }
  return file;
}

}  // namespace

BoardFile parse_boards(std::string_view text, const std::string& name, const ReadOptions& options) {
  std::deque<BoardSource> sources;
  sources.emplace_back(std::string(text), name);
  return read_without_rules(sources, options);
}

BoardFile read_boards(const std::string& source, const ReadOptions& options) {
  return read_all_boards({source}, options);
}

BoardFile read_all_boards(const std::vector<std::string>& sources, const ReadOptions& options) {
  if (sources.empty()) throw Error("no board file is given");
  std::deque<BoardSource> opened;
  for (const std::string& source : sources)
    opened.emplace_back(board_text_of(source, options, {}), display_name(source));
  return read_without_rules(opened, options);
}

}  // namespace chutes
