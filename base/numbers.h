// Numbers as people type them, read digit by digit so that nothing is rounded or guessed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chutes {

/// A decimal number as it was written, such as -12.50e3. Every number in any input is read through this.
struct Numeral {
  /// Nothing unless all of `text` is one. The numeral views `text`.
  static std::optional<Numeral> read(std::string_view text);

  /// Whether nothing but zeros follows its units digit.
  [[nodiscard]] bool is_whole() const;
  /// Its whole part without the sign; nothing if that does not fit.
  [[nodiscard]] std::optional<std::uint64_t> magnitude() const;
  /// 1.000 is a thousand in much of the world.
  [[nodiscard]] bool may_group_thousands() const {
    return !exponent && after_point == "000" && !before_point.empty() && before_point.size() <= 3;
  }
  /// 1.6e2 stops short of its units digit, so it may stand for 157.
  [[nodiscard]] bool may_be_rounded() const { return exponent > std::ssize(after_point); }

  bool negative = false;
  std::string_view before_point;
  std::string_view after_point;
  std::optional<std::int64_t> exponent;
};

/// The cause to give for a numeral that may group thousands.
std::string ambiguous_point(std::string_view text);

/// As in 1,000,000.
std::string grouped(std::uint64_t count);

/// 1000000, 1e6, 2.5e6, 1_000_000 or 1,000,000. Throws Error unless it is a whole number from `least`
/// to `most`.
std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);

/// A decimal or a fraction that is not negative.
struct ExactNumber {
  double value = 0;
  std::string fraction;  ///< "p/q" in base 10, without leading zeros
};

/// Throws Error unless the number is 0 or lies from 1e-300 to 1e300.
ExactNumber parse_number(std::string_view text);

}  // namespace chutes
