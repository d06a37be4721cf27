// The extra figures behind histograms, drawings and advice. Any that would take long is left out.
#pragma once

#include "app/request.h"
#include "app/results/board_result.h"

namespace chutes {

/// Either result may be null.
Illustration illustrate(const Game& game, const Request& request, const Solution* exact,
                        const Sample* sampled, const Control& control);

}  // namespace chutes
