// Reads a call's boards, without the GIL and within reach of Ctrl-C.
#pragma once

#include "app/input.h"

namespace chutes::python {

Input read_without_gil(Command command, Values values, std::vector<GivenSource> sources);

}  // namespace chutes::python
