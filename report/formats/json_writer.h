// Fields as JSON, written as they are visited, so that no result is held twice.
#pragma once

#include "report/result.h"

namespace chutes {

/// An object has a member a line, and a list of lists or objects has an item a line.
class JsonWriter final : public DocumentVisitor {
 public:
  explicit JsonWriter(Sink& sink) : sink_(&sink) {}

  void setting(std::string_view name, const Setting& setting) override;
  void spread_items() override { levels_.back().spreads_items = true; }

 private:
  struct Level {
    bool is_object = true;
    bool on_one_line = false;
    bool spreads_items = false;
    bool is_empty = true;
  };

  void take(const Field& field, const FieldValue& value) override;
  bool open(const Field& field, Group group) override;
  void close() override;
  void begin_member(std::string_view name);
  void new_line();

  Sink* sink_;
  std::vector<Level> levels_;
};

/// As JSON has it.
std::string json_number(double number);

/// As JSON has it, but a word, a path or a list of squares is as it would be typed.
std::string setting_text(const Setting& setting);

}  // namespace chutes
