// Reads a request's boards, without the GIL and within reach of Ctrl-C.
#pragma once

#include "app/request.h"

namespace chutes::python {

BoardFile read_without_gil(const Request& request);

}  // namespace chutes::python
