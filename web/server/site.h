// What each address of the workbench gives.
#pragma once

#include "web/server/http_server.h"

namespace chutes::web {

/// Returns at once: work goes on in a job. `own_name` is that given to --host.
void answer(Visit visit, const std::string& own_name, std::shared_ptr<Reply> reply);

}  // namespace chutes::web
