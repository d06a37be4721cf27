// What must hold for any input to each parser: it is refused with an Error, or read into something sound.
// Each returns whether the input was accepted, and throws std::logic_error on a violation.
#pragma once

#include <string>

namespace chutes::testing {

bool check_board(const std::string& input);
bool check_checkpoint(const std::string& input);
bool check_count(const std::string& input);
bool check_experiment(const std::string& input);
bool check_weights(const std::string& input);

}  // namespace chutes::testing
