#include "python/core/own_states.h"

#include <fmt/format.h>
#include <nanobind/stl/string.h>

#include "app/progress_line.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "python/core/field_tree.h"
#include "python/core/interpreter.h"

namespace chutes::python {
namespace {

/// What `make` returns, which may run Python code. Throws what that raises.
nb::object made_by(const std::function<PyObject*()>& make) {
  PyObject* made = nullptr;
  call_python([&] { made = make(); });
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

/// A string as it is, and anything else by its repr.
std::string label_of(nb::handle value) try {
  const nb::object text = made_by(
      [&] { return PyUnicode_Check(value.ptr()) ? PyObject_Str(value.ptr()) : PyObject_Repr(value.ptr()); });
  const auto bytes = nb::borrow<nb::bytes>(
      made_by([&] { return PyUnicode_AsEncodedString(text.ptr(), "utf-8", "replace"); }));
  return {bytes.c_str(), bytes.size()};
} catch (nb::python_error& error) {
  if (!error.matches(PyExc_Exception)) throw;
  return fmt::format("<{}>", Py_TYPE(value.ptr())->tp_name);
}

class OwnStates final : public StateSpace {
 public:
  explicit OwnStates(nb::handle game) : step_(game.attr("step")), outcomes_(game.attr("outcomes")) {
    const nb::module_ kinds = nb::module_::import_("chutes.game");
    finish_ = kinds.attr("FINISH");
    move_ = kinds.attr("Move");
    choice_ = kinds.attr("Choice");
  }

  [[nodiscard]] State size() const override { return static_cast<State>(states_.size()); }
  [[nodiscard]] std::string label(State state) const override { return label_of(states_[state]); }

  /// It has been checked that a start can be hashed.
  State number_of(nb::handle state) {
    if (!next_number_.is_valid()) next_number_ = nb::int_(size());
    PyObject* number = nullptr;
    call_python([&] { number = PyDict_SetDefault(numbers_.ptr(), state.ptr(), next_number_.ptr()); });
    if (number == nullptr) throw nb::python_error();
    if (number == next_number_.ptr()) {
      states_.append(state);
      next_number_.reset();
    }
    return static_cast<State>(PyLong_AsLong(number));
  }

  void step(State from, int roll, std::vector<Successor>& options) override {
    const nb::object shown = outcomes_.size() == 0 ? nb::int_(roll) : nb::object(outcomes_[roll - 1]);
    const std::array<PyObject*, 2> arguments{PyList_GET_ITEM(states_.ptr(), from), shown.ptr()};
    const nb::object next =
        made_by([&] { return PyObject_Vectorcall(step_.ptr(), arguments.data(), 2, nullptr); });
    if (!next.type().is(choice_)) return options.push_back(successor(next, arguments));
    for (const nb::handle option : next.attr("options")) options.push_back(successor(option, arguments));
  }

 private:
  Successor successor(nb::handle next, const std::array<PyObject*, 2>& arguments) {
    if (next.type().is(move_))
      return {successor(next.attr("state"), arguments).to, nb::cast<std::int64_t>(next.attr("turns"))};
    if (next.is(finish_)) return {};
    const auto refusal = [&](const std::string& what) {
      constexpr std::size_t kMostColumns = 60;
      const auto brief = [](nb::handle value) {
        return std::string(trim(fitted(printable(label_of(value)), kMostColumns)));
      };
      return Error(fmt::format(fmt::runtime("step({}, {}) gave " + what), brief(arguments[0]),
                               brief(arguments[1]), brief(next)));
    };
    if (next.is_none())
      throw refusal("None, so a return may be missing; it must give a state, FINISH, a Move or a Choice");
    try {
      return {number_of(next)};
    } catch (nb::python_error& error) {
      if (!error.matches(PyExc_TypeError)) throw;
      throw refusal(
          "{}, which cannot be hashed; a state is a value such as a number, a string, a tuple or a "
          "frozenset");
    }
  }

  nb::object step_;
  nb::tuple outcomes_;
  nb::object finish_;
  nb::object move_;
  nb::object choice_;
  nb::list states_;
  nb::dict numbers_;
  nb::object next_number_;
};

/// For work on the thread that has the GIL.
class ShownProgress final : public Observer {
 public:
  explicit ShownProgress(nb::handle show) : show_(show) {}

  bool on_progress(const Progress& progress) override {
    constexpr std::chrono::milliseconds kBetweenLines(250);
    constexpr std::size_t kColumns = 80;
    check_signals();
    line_.show_within_item(progress);
    if (Clock::now() < next_line_) return true;
    next_line_ = Clock::now() + kBetweenLines;
    has_shown_ = true;
    show(to_str(line_.line(kColumns)));
    return true;
  }

  void erase() const {
    if (has_shown_) show(nb::none());
  }

 private:
  using Clock = std::chrono::steady_clock;

  void show(nb::handle line) const {
    made_by([&] { return PyObject_CallOneArg(show_.ptr(), line.ptr()); });
  }

  nb::handle show_;
  ProgressLine line_;
  Clock::time_point next_line_ = Clock::now() + std::chrono::milliseconds(500);
  bool has_shown_ = false;
};

}  // namespace

Input explore_game(const Usage& usage, Values values, nb::handle game, nb::handle show) {
  OwnStates states(game);
  OwnSource source{
      nb::cast<std::string>(game.attr("name")), &states, {}, nb::cast<bool>(game.attr("has_a_start_a_seat"))};
  for (const nb::handle start : game.attr("starts")) source.starts.push_back(states.number_of(start));
  for (const nb::handle outcome : game.attr("outcomes")) source.outcomes.push_back(label_of(outcome));
  ShownProgress progress(show);
  try {
    Input input = own_input(usage, std::move(values), source, progress);
    progress.erase();
    return input;
  } catch (const std::exception&) {
    progress.erase();
    throw;
  }
}

}  // namespace chutes::python
