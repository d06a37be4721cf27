// The options that the page has controls for, under labels of its own.
#pragma once

#include "app/options/option.h"
#include "web/job.h"

namespace chutes::web {

/// Empty for an option that a request may not give. The page sets those of "board" and "aims" without a form.
std::string_view form_of(const Option& option);
std::string label_of(const Option& option);
/// What the page calls one of an option's keywords.
std::string_view label_of(const Option& option, std::string_view keyword);

/// A figure that the page shows, and that a design can aim at.
struct PageFigure {
  std::string_view path;
  std::string_view label;
  std::string_view needs = {};  ///< a setting that must be in force, if any: "players" for a race
  bool is_a_share = false;
};
std::span<const PageFigure> page_figures();

/// Both lists, for the page.
Json describe_controls();
Json describe_figures();

}  // namespace chutes::web
