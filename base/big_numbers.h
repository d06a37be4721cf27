// Whole numbers and fractions of any size: GMP's, or in a browser Boost's. Both give the same functions.
#pragma once

#ifdef __EMSCRIPTEN__
#include "base/browser/big_numbers.h"
#else
#include "base/native/big_numbers.h"
#endif
