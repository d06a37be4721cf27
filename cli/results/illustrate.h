// The extra figures behind histograms, drawings and advice. Any that would take long is left out.
#pragma once

#include "options/settings.h"
#include "results/record.h"

namespace chutes::cli {

/// Either result may be null.
Illustration illustrate(const Game& game, const Settings& settings, const Solution* exact,
                        const Sample* sampled, const Control& control);

}  // namespace chutes::cli
