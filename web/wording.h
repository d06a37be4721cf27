// The program's messages in the page's words: with its labels for flags and fields, and without advice that
// it has no control for.
#pragma once

#include "report/document.h"

namespace chutes::web {

/// What messages call the board on the page.
inline constexpr const char* kBoardOnThePage = "the board";

/// With a capital and a full stop.
std::string sentence_of(std::string_view message);
std::vector<std::string> sentences_of(const std::vector<std::string>& messages);
std::string html_of(Document document);

}  // namespace chutes::web
