// Calls into Python that are safe on a daemon thread while the interpreter exits.
#pragma once

#include <nanobind/nanobind.h>

#include <functional>

namespace chutes::python {

/// Python before 3.14 ends a thread that asks for the GIL during exit by unwinding it, which C++ frames do
/// not survive. Such a thread sleeps here for good instead, as it does from 3.14. So whatever takes the GIL
/// or may run Python code belongs in `call`, which must use only the C API, and not throw.
void call_python(const std::function<void()>& call);

/// In place of nanobind's gil_scoped_release.
class WithoutGil {
 public:
  WithoutGil() : thread_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* thread_;
};

/// Runs Python's signal handlers, and throws what they raise.
void check_signals();

}  // namespace chutes::python
