// The library's results under the names that users' scripts rely on. docs/results.md lists them.
#pragma once

#include "options/option_table.h"

namespace chutes::cli {

Json fields_of(const Solution& solution, const Settings& settings);
Json fields_of(const Sample& sample, const Settings& settings);
Json fields_of(const Comparison& comparison, const Settings& settings);
Json fields_of(const Optimum& optimum, const Settings& settings);
Json fields_of(const Board& board);

/// On one line, in ASCII. What is infinite or undefined becomes null.
std::string compact(const Json& json);

/// A number, or NaN for null.
double number(const Json& json);

}  // namespace chutes::cli
