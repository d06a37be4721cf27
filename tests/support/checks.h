// What every suite shares.
#pragma once

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <optional>
#include <string>

#include "chutes/control.h"

namespace chutes::testing {

/// The message of the Error that `work` throws, or "no error".
template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline boost::test_tools::assertion_result contains(const std::string& text, const std::string& part) {
  boost::test_tools::assertion_result result(text.find(part) != std::string::npos);
  result.message() << "looked for '" << part << "' in '" << text.substr(0, 2000) << "'";
  return result;
}

inline boost::test_tools::assertion_result within(double actual, double expected, double margin) {
  boost::test_tools::assertion_result result(std::abs(actual - expected) <= margin);
  result.message() << fmt::format("{} against {}, with a margin of {}", actual, expected, margin);
  return result;
}

inline boost::test_tools::assertion_result close_to(double actual, double expected, double share = 1e-9) {
  return within(actual, expected, share * std::abs(expected));
}

/// Fails the test if there is none.
template <class Value>
Value value_of(const std::optional<Value>& optional) {
  if (!optional) throw std::logic_error("a value is missing");
  return *optional;
}

/// Unless `has`, tells ctest that the whole suite is skipped.
inline bool needs(bool has, std::string_view what) {
  if (!has) fmt::print("SKIPPED: this suite needs {}\n", what);
  return has;
}

}  // namespace chutes::testing
