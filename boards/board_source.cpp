// Where the text of boards comes from: a built-in name, a path or standard input.
#include "base/text.h"
#include "base/text_file.h"
#include "chutes/board_file.h"

namespace chutes {

BoardFile read_boards(const std::string& source, const ReadOptions& options) {
  const std::optional<Board> built_in = built_in_board(lower_case(source));
  return parse_boards(built_in ? to_standard_form(*built_in) : read_text(source), display_name(source),
                      options);
}

}  // namespace chutes
