// Lets a benchmark measure narrower vectors than the processor has.
#pragma once

namespace chutes {

/// If the environment's CHUTES_VECTORS names one of Highway's targets, such as AVX2, nothing better is used
/// from then on. Throws Error if this processor lacks it.
void limit_vectors_by_the_environment();

}  // namespace chutes
