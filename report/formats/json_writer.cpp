#include "report/formats/json_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <utility>

namespace chutes {
namespace {

/// On one line, in ASCII. What is infinite or undefined becomes null.
template <class Content>
std::string as_json(const Content& content) {
  if constexpr (std::is_same_v<Content, std::monostate>) {
    return "null";
  } else {
    return nlohmann::json(content).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

struct ValueWriter {
  template <class Scalar>
  void operator()(const Scalar& scalar) const {
    sink->write(as_json(scalar));
  }

  void operator()(std::uint64_t count) const { sink->write(std::to_string(count)); }

  template <class Number>
  void operator()(LongList<Number> list) const {
    (*this)(list.numbers);
  }

  template <class Number>
  void operator()(std::span<const Number> numbers) const {
    constexpr std::size_t kAtOnce = 4096;
    sink->write("[");
    for (std::size_t first = 0; first < numbers.size(); first += kAtOnce) {
      const auto some = numbers.subspan(first, std::min(kAtOnce, numbers.size() - first));
      const std::string list = as_json(std::vector<Number>(some.begin(), some.end()));
      if (first > 0) sink->write(",");
      sink->write(std::string_view(list).substr(1, list.size() - 2));
    }
    sink->write("]");
  }

  Sink* sink;
};

std::string setting_json(const Setting& setting) {
  return std::visit([](const auto& content) { return as_json(content); }, setting);
}

}  // namespace

void JsonWriter::new_line() { sink_->write("\n" + std::string(2 * levels_.size(), ' ')); }

/// Names are the project's own, and need no escapes.
void JsonWriter::begin_member(std::string_view name) {
  if (levels_.empty()) return;
  Level& level = levels_.back();
  if (!std::exchange(level.is_empty, false)) sink_->write(",");
  if (!level.on_one_line) new_line();
  if (!level.is_object) return;
  sink_->write("\"");
  sink_->write(name);
  sink_->write(level.on_one_line ? "\":" : "\": ");
}

void JsonWriter::take(const Field& field, const FieldValue& value) {
  begin_member(field.name);
  std::visit(ValueWriter{sink_}, value);
}

void JsonWriter::setting(std::string_view name, const Setting& setting) {
  begin_member(name);
  sink_->write(setting_json(setting));
}

bool JsonWriter::open(const Field& field, Group group) {
  begin_member(field.name);
  const Level outer = levels_.empty() ? Level{} : levels_.back();
  const bool is_short_item = !outer.is_object && !outer.spreads_items;
  levels_.push_back(
      {.is_object = group == Group::kObject, .on_one_line = outer.on_one_line || is_short_item});
  sink_->write(group == Group::kObject ? "{" : "[");
  return true;
}

void JsonWriter::close() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (!level.on_one_line && !level.is_empty) new_line();
  sink_->write(level.is_object ? "}" : "]");
}

std::string json_number(double number) { return as_json(number); }

std::string setting_text(const Setting& setting) {
  if (const auto* numbers = std::get_if<std::vector<int>>(&setting))
    return fmt::format("{}", fmt::join(*numbers, ","));
  const auto* text = std::get_if<std::string>(&setting);
  return text != nullptr ? *text : setting_json(setting);
}

}  // namespace chutes
