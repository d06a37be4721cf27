// Keeps out requests that another site makes through a user's browser.
#pragma once

#include "web/server/http_server.h"

namespace chutes::web {

/// Why the visit is refused, if it is. `own_name` is that given to --host.
std::optional<std::string> refusal_of(const Visit& visit, const std::string& own_name);

}  // namespace chutes::web
