// libFuzzer's entry point. It is built once for each property, which CHUTES_PROPERTY names.
#include <cstdint>

#include "fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chutes::testing::CHUTES_PROPERTY({data, data + size});
  return 0;
}
