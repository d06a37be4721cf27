// Solves a game, simulates it, and tests that the two agree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chutes/simulate.h"
#include "chutes/solve.h"

namespace chutes {

struct CompareOptions {
  SimulateOptions simulation = {};
  double alpha = 0.001;           ///< the most chance of a false alarm in this call
  bool distribution = false;      ///< keep the exact distributions in the result
  std::optional<Die> sample_die;  ///< simulate the player with this die instead, to plant a bias
};

struct AgreementTest {
  std::string name;
  double p_value = 1;
};

struct Comparison {
  Solution exact;
  Sample sampled;
  std::vector<AgreementTest> tests;
  std::vector<std::string> left_out;  ///< tests that the cap on rolls makes meaningless
  double p_value = 1;                 ///< of all the tests together; undefined if none is left
  bool agree = true;                  ///< `p_value` is not below `alpha`
};

Comparison compare(const Game& game, const CompareOptions& options = {}, const Control& control = {});

}  // namespace chutes
