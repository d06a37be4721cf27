// Results under the names that users' scripts rely on; docs/results.md lists them. Each name is given once,
// here, and every format for programs is a visitor of these fields.
#pragma once

#include <span>
#include <variant>

#include "app/results/report.h"
#include "game/distribution.h"

namespace chutes {

/// A list that grows with the game, such as a distribution. A row of CSV leaves it out.
template <class Number>
struct LongList {
  std::span<const Number> numbers;
};

/// The first kind is null, and so is a double that is not finite. Rolls and seats are lists of int.
using FieldValue =
    std::variant<std::monostate, bool, std::uint64_t, double, std::string_view, std::span<const double>,
                 std::span<const int>, LongList<double>, LongList<std::uint64_t>>;

enum class Group : std::uint8_t { kObject, kShortList, kLongList };

/// The items of a list have empty names. What a call is given lives as long as the thing visited.
class FieldVisitor {
 public:
  FieldVisitor() = default;
  FieldVisitor(const FieldVisitor&) = delete;
  FieldVisitor& operator=(const FieldVisitor&) = delete;
  virtual ~FieldVisitor() = default;

  virtual void value(std::string_view name, const FieldValue& value) = 0;
  /// Returns false to pass over the group, which is then not closed.
  virtual bool open(std::string_view name, Group group) = 0;
  virtual void close() = 0;

  template <class VisitMembers>
  void group(std::string_view name, Group kind, VisitMembers visit_members) {
    if (!open(name, kind)) return;
    visit_members();
    close();
  }
  template <class Whole>
  void count(std::string_view name, Whole number) {
    value(name, static_cast<std::uint64_t>(number));
  }
};

/// Each visits the members of one object.
void visit_fields(const BoardResult& result, const Request& request, FieldVisitor& visitor);
void visit_summary(const Report& report, FieldVisitor& visitor);
void visit_fields(const SquareDetail& square, FieldVisitor& visitor);
void visit_fields(const JumpDetail& jump, FieldVisitor& visitor);
void visit_fields(const Board& board, FieldVisitor& visitor);
void visit_specials(const Board& board, FieldVisitor& visitor);
void visit_fields(const Move& move, const Lineup& lineup, FieldVisitor& visitor);

}  // namespace chutes
