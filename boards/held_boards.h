// Board files that a front end already holds as text.
#pragma once

#include <optional>

#include "chutes/board_file.h"

namespace chutes {

/// As the public read_all_boards. But a source that has an entry in `texts` is that text, and its name is
/// only for messages.
BoardFile read_all_boards(const std::vector<std::string>& sources,
                          std::span<const std::optional<std::string>> texts, const ReadOptions& options);

}  // namespace chutes
