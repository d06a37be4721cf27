// A key of JSON or YAML that is not known is ignored, unless the board may be another with it.
#pragma once

#include "boards/tree.h"

namespace chutes {

/// Lists whatever within the node could be jumps or a size. `path` names the node in messages.
void note_what_may_be_missed(const TreeNode& node, const std::string& path, Listing& listing);

}  // namespace chutes
