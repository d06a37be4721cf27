// What a field of a result is, and how fields are visited. Every format for programs is such a visitor.
#pragma once

#include <span>
#include <variant>

#include "base/bytes.h"

namespace chutes {

/// What must be asked for, or worked out, for a field to be there: a bit for each.
using Needs = unsigned;
inline constexpr Needs kNeedsSd = 1U << 0U;
inline constexpr Needs kNeedsDistribution = 1U << 1U;
inline constexpr Needs kNeedsFraction = 1U << 2U;
inline constexpr Needs kNeedsDetail = 1U << 3U;
inline constexpr Needs kNeedsRace = 1U << 4U;
inline constexpr Needs kNeedsRaceDistribution = 1U << 5U;
inline constexpr Needs kNeedsLaterPlaces = 1U << 6U;
inline constexpr Needs kNeedsLeads = 1U << 7U;
inline constexpr Needs kNeedsCaptures = 1U << 8U;
inline constexpr Needs kNeedsAdvice = 1U << 9U;
inline constexpr Needs kNeedsSkill = 1U << 10U;
inline constexpr Needs kNeedsRivals = 1U << 11U;  ///< but not the race itself

inline bool has_any(Needs needs, Needs these) { return (needs & these) != 0; }

enum class Unit : std::uint8_t { kPlain, kChance };

/// A row of the table of fields, less its value. The items of a list have no names.
struct Field {
  std::string_view name;
  /// For people. "{}" stands for the label of the nearest group around it that has one.
  std::string_view label = {};
  Unit unit = Unit::kPlain;
  Needs needs = 0;

  [[nodiscard]] Field needing(Needs more) const { return {name, label, unit, needs | more}; }
};

/// A list that grows with the game, such as a distribution. A row of CSV leaves it out.
template <class Number>
struct LongList {
  std::span<const Number> numbers;
};

/// The first kind is null, and so is a double that is not finite. Rolls and seats are lists of int.
using FieldValue =
    std::variant<std::monostate, bool, std::uint64_t, std::int64_t, double, std::string_view,
                 std::span<const double>, std::span<const int>, LongList<double>, LongList<std::uint64_t>>;

/// Undefined for null; nothing if the value is not a number.
std::optional<double> number_in(const FieldValue& value);

enum class Group : std::uint8_t { kObject, kShortList, kLongList };

/// What a call is given lives as long as the thing visited.
class FieldVisitor {
 public:
  FieldVisitor() = default;
  FieldVisitor(const FieldVisitor&) = delete;
  FieldVisitor& operator=(const FieldVisitor&) = delete;
  virtual ~FieldVisitor() = default;

  /// From now on, fields that have any of these needs are passed over.
  void leave_out(Needs unmet) { unmet_ = unmet; }

  /// What a game of the user's own calls its states, and its rolls from 1. A board has no such names.
  std::span<const std::string> state_names;
  std::span<const std::string> roll_names;

  void roll(const Field& field, int number) {
    value(field,
          roll_names.empty() ? FieldValue(std::int64_t{number}) : std::string_view(roll_names[number - 1]));
  }
  void value(const Field& field, const FieldValue& value) {
    if (!has_any(field.needs, unmet_)) take(field, value);
  }
  template <class Whole>
  void count(const Field& field, Whole number) {
    value(field, static_cast<std::uint64_t>(number));
  }
  void count(const Field& field, std::optional<std::uint64_t> number) {
    value(field, number ? FieldValue(*number) : FieldValue());
  }

  template <class VisitMembers>
  void group(const Field& field, Group kind, VisitMembers visit_members) {
    if (has_any(field.needs, unmet_) || !open(field, kind)) return;
    visit_members();
    close();
  }
  template <class Part>
  void object(const Field& field, const Part& part) {
    group(field, Group::kObject, [&] { visit_fields(part, *this); });
  }
  template <class Part>
  void object(const Field& field, const std::optional<Part>& part) {
    part ? object(field, *part) : value(field, {});
  }
  template <class Parts>
  void objects(const Field& field, Group kind, const Parts& parts) {
    group(field, kind, [&] {
      for (const auto& part : parts) object({}, part);
    });
  }

 private:
  virtual void take(const Field& field, const FieldValue& value) = 0;
  /// Returns false to pass over the group, which is then not closed.
  virtual bool open(const Field& field, Group group) = 0;
  virtual void close() = 0;

  Needs unmet_ = 0;
};

/// Lists a type's members, in order, for checkpoints. It does not compile until it has every one, so none can
/// be lost in silence. Members may be added at the end, and never moved or removed.
#define CHUTES_STORED(Type, ...)                \
  auto growing_members(Is<Type> auto& stored) { \
    auto& [__VA_ARGS__] = stored;               \
    return std::tie(__VA_ARGS__);               \
  }

/// The same, and then the start of a function that gives the fields of `it` to `out`.
#define CHUTES_FIELDS(Type, ...)   \
  CHUTES_STORED(Type, __VA_ARGS__) \
  inline void visit_fields(const Type& it, FieldVisitor& out)

}  // namespace chutes
