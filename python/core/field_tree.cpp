#include "python/core/field_tree.h"

#include <cmath>

#include "base/memory.h"

namespace chutes::python {

nb::object to_str(std::string_view text) {
  PyObject* const made = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

/// Copies a value that is only lent.
struct FieldTree::Keep {
  Content operator()(std::monostate null) const { return null; }
  Content operator()(bool truth) const { return truth; }
  Content operator()(std::uint64_t count) const { return count; }
  Content operator()(std::int64_t whole) const { return whole; }
  Content operator()(double number) const { return std::isfinite(number) ? Content(number) : Content(); }
  Content operator()(std::string_view text) const { return std::string(text); }
  Content operator()(std::span<const double> numbers) const {
    return std::vector(numbers.begin(), numbers.end());
  }
  Content operator()(std::span<const int> counts) const {
    return std::vector<std::int64_t>(counts.begin(), counts.end());
  }
  Content operator()(LongList<double> list) const { return (*this)(list.numbers); }
  Content operator()(LongList<std::uint64_t> list) const {
    return std::vector<std::int64_t>(list.numbers.begin(), list.numbers.end());
  }
};

void FieldTree::add(std::string_view name, Content content) {
  constexpr double kBytesAnEntry = 160;  // here, and then as an object
  job_->throw_if_cancelled();
  entries_.push_back({std::string(name), std::move(content)});
  require_memory(control_, kBytesAnEntry * static_cast<double>(entries_.size()),
                 "a result of so many fields");
}

void FieldTree::take(const Field& field, const FieldValue& value) {
  add(field.name, std::visit(Keep(), value));
}

void FieldTree::setting(std::string_view name, const Setting& setting) {
  const auto add_setting = [&]<class Kind>(const Kind& content) {
    if constexpr (std::is_same_v<Kind, std::vector<std::string>>) {
      group({name}, Group::kShortList, [&] {
        for (const std::string& text : content) add("", text);
      });
    } else {
      add(name, Keep()(content));
    }
  };
  std::visit(add_setting, setting);
}

bool FieldTree::open(const Field& field, Group group) {
  add(field.name, group);
  return true;
}

nb::object FieldTree::to_python() {
  Content content = std::move(entries_.front().content);
  entries_.pop_front();
  const auto convert = [&]<class Kind>(Kind& held) -> nb::object {
    if constexpr (std::is_same_v<Kind, Group>) {
      return take_group(held);
    } else if constexpr (std::is_same_v<Kind, std::string>) {
      return to_str(held);
    } else if constexpr (std::ranges::range<Kind>) {
      return to_array(std::move(held));
    } else if constexpr (std::is_arithmetic_v<Kind>) {
      return nb::cast(held);
    } else {
      return nb::none();
    }
  };
  return std::visit(convert, content);
}

nb::object FieldTree::take_group(Group group) {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  const nb::object members = group == Group::kObject ? nb::object(nb::dict()) : nb::list();
  while (!std::holds_alternative<End>(entries_.front().content)) {
    if (group == Group::kObject) {
      const nb::object name = nb::steal(PyUnicode_InternFromString(entries_.front().name.c_str()));
      members[name] = to_python();
    } else {
      nb::borrow<nb::list>(members).append(to_python());
    }
  }
  entries_.pop_front();
  return members;
}

}  // namespace chutes::python
