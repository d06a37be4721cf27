// A document's fields, gathered without the GIL and then made into dicts, lists and arrays.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <deque>

#include "app/watched_job.h"
#include "report/result.h"

namespace chutes::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8 are replaced, as in JSON.
nb::object to_str(std::string_view text);

/// The array takes over the numbers.
template <class Number>
nb::object to_array(std::vector<Number>&& numbers) {
  auto* const held = new std::vector<Number>(std::move(numbers));
  const nb::capsule owner(held, [](void* data) noexcept { delete static_cast<std::vector<Number>*>(data); });
  return nb::ndarray<nb::numpy, Number>(held->data(), {held->size()}, owner).cast();
}

class FieldTree final : public DocumentVisitor {
 public:
  /// Visits throw Cancelled once `job` is, and Error past the limit on memory.
  FieldTree(const WatchedJob& job, Control control) : job_(&job), control_(std::move(control)) {}

  void setting(std::string_view name, const Setting& setting) override;

  /// Removes the first value or whole group. Needs the GIL.
  nb::object to_python();

 private:
  struct End {};
  using Content = std::variant<std::monostate, bool, std::uint64_t, std::int64_t, double, std::string,
                               std::vector<double>, std::vector<std::int64_t>, Group, End>;
  /// A value, or the start or the end of a group.
  struct Entry {
    std::string name;
    Content content;
  };
  struct Keep;

  void take(const Field& field, const FieldValue& value) override;
  bool open(const Field& field, Group group) override;
  void close() override { add("", End{}); }
  void add(std::string_view name, Content content);
  nb::object take_group(Group group);

  const WatchedJob* job_;
  Control control_;
  std::deque<Entry> entries_;
};

}  // namespace chutes::python
