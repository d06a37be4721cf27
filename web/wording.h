// The program's messages as data, so that the page can put its own labels for the flags in them.
#pragma once

#include "web/job.h"

namespace chutes::web {

/// What messages call the board on the page.
inline constexpr const char* kBoardOnThePage = "the board";

/// A sentence: its `parts`, each a text or an `option`, and the option that it is `about`, if it begins so.
Json sentence_of(std::string_view message);
Json sentences_of(const std::vector<std::string>& messages);

}  // namespace chutes::web
