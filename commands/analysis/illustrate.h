// The extra figures behind histograms, drawings and advice. Any that would take long is left out.
#pragma once

#include "commands/analysis/board_result.h"

namespace chutes {

/// Either result may be null.
Illustration illustrate(const Game& game, const Request& request, const Solution* exact,
                        const Sample* sampled, const Control& control);

/// The board under the die that a search found, or as it is if `weights` is empty.
Illustration illustrate_die(const Game& game, const std::vector<double>& weights, const Control& control);

}  // namespace chutes
