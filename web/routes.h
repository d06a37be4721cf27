// What the page can ask, however the question travels.
#pragma once

#include "web/query.h"

namespace chutes::web {

struct Route {
  std::string_view name;
  const Lane* lane;
  Json (*work)(Query, Job&);
};

/// Null if there is none.
const Route* route_named(std::string_view name);

/// All that the page needs before its first question.
Json page_setup();

}  // namespace chutes::web
