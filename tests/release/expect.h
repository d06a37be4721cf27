// Checks for programs that link the library and nothing else.
#pragma once

#include <iostream>

inline int failures = 0;

inline void expect(bool holds, const char* claim, int line) {
  if (holds) return;
  std::cerr << "line " << line << " fails: " << claim << '\n';
  ++failures;
}

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

template <class Exception, class Work>
bool throws(Work work) {
  try {
    work();
  } catch (const Exception&) {
    return true;
  }
  return false;
}
