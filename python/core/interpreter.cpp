#include "python/core/interpreter.h"

#include <unistd.h>

namespace chutes::python {
namespace {

struct SleepsIfUnwound {
  bool has_returned = false;
  ~SleepsIfUnwound() {
    if (has_returned) return;
    while (true) pause();
  }
};

}  // namespace

void call_python(const std::function<void()>& call) {
  SleepsIfUnwound guard;
  call();
  guard.has_returned = true;
}

WithoutGil::~WithoutGil() {
  call_python([&] { PyEval_RestoreThread(thread_); });
}

void check_signals() {
  int status = 0;
  call_python([&] { status = PyErr_CheckSignals(); });
  if (status != 0) throw nanobind::python_error();
}

}  // namespace chutes::python
