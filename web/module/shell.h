// A command line, run by the core, so that the program's known answers can be asked of it too.
#pragma once

#include "web/job.h"

namespace chutes::web {

/// Bytes, by their names.
using Gifts = std::map<std::string, std::string>;

/// Answers with the `status`, the `output` and the `messages`. Any files that the words name are among
/// `files`.
Json run_as_in_a_shell(const std::vector<std::string>& words, const Gifts& files);

}  // namespace chutes::web
