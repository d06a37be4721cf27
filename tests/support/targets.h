// Runs a check once for each of Highway's targets that this processor has.
#pragma once

#include <hwy/targets.h>

#include "support/checks.h"

namespace chutes::testing {

template <class Check>
void on_every_target(Check check) {
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    const std::int64_t target = left & -left;
    BOOST_TEST_INFO_SCOPE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace chutes::testing
