// How far a sample's figures may be from the truth.
#pragma once

#include <string_view>

#include "chutes/simulate.h"

namespace chutes {

/// The standard error of the field with this path. Undefined if the sample gives none, as for a quantile.
double standard_error(const Sample& sample, std::string_view path);

}  // namespace chutes
