#include "base/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "base/sizes.h"
#include "base/text.h"
#include "chutes/control.h"

namespace chutes {
namespace {

/// digits x 10^exponent, with no zero at either end of the digits. Zero has no digits.
struct Decimal {
  std::string digits;
  std::int64_t exponent = 0;

  [[nodiscard]] std::int64_t magnitude() const { return std::ssize(digits) + exponent; }
  [[nodiscard]] std::string shifted(std::int64_t zeros) const {
    return digits + std::string(as_size(std::max<std::int64_t>(zeros, 0)), '0');
  }
};

bool all_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

/// Whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::string_view take_digits(std::string_view& text) {
  std::size_t size = 0;
  while (size < text.size() && is_digit(text[size])) ++size;
  const std::string_view digits = text.substr(0, size);
  text.remove_prefix(size);
  return digits;
}

bool take_one_of(std::string_view marks, std::string_view& text) {
  const bool found = !text.empty() && marks.find(text[0]) != std::string_view::npos;
  if (found) text.remove_prefix(1);
  return found;
}

/// Digits are counted from the first written; past the last written they are zeros.
int digit_at(const Numeral& numeral, std::int64_t place) {
  const std::int64_t after = place - std::ssize(numeral.before_point);
  if (after < 0) return numeral.before_point[as_size(place)] - '0';
  return after < std::ssize(numeral.after_point) ? numeral.after_point[as_size(after)] - '0' : 0;
}

std::int64_t digits_written(const Numeral& numeral) {
  return std::ssize(numeral.before_point) + std::ssize(numeral.after_point);
}

std::int64_t whole_digits(const Numeral& numeral) {
  return std::max<std::int64_t>(std::ssize(numeral.before_point) + numeral.exponent.value_or(0), 0);
}

/// Nothing for a negative number too.
std::optional<Decimal> read_decimal(std::string_view text) {
  const std::optional<Numeral> numeral = Numeral::read(text);
  if (!numeral || numeral->negative) return std::nullopt;
  Decimal number{std::string(numeral->before_point).append(numeral->after_point),
                 numeral->exponent.value_or(0) - std::ssize(numeral->after_point)};
  number.digits.erase(0, number.digits.find_first_not_of('0'));
  for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
  return number;
}

/// Drops the marks of 1,000,000 or 1_000_000; any other grouping is left to be refused.
std::string ungrouped(std::string_view text) {
  const auto groups = split(text, text.find('_') == std::string_view::npos ? ',' : '_');
  if (groups[0].empty() || groups[0].size() > 3 || groups[0].starts_with('0')) return std::string(text);
  std::string digits;
  for (const std::string_view group : groups) {
    if (!all_digits(group) || (!digits.empty() && group.size() != 3)) return std::string(text);
    digits += group;
  }
  return digits;
}

double to_double(const Decimal& number) {
  // It has no decimal mark, so the locale plays no part.
  return std::strtod(fmt::format("0{}e{}", number.digits, number.exponent).c_str(), nullptr);
}

}  // namespace

std::optional<Numeral> Numeral::read(std::string_view text) {
  constexpr std::size_t kMostExponentDigits = 9;
  Numeral numeral;
  numeral.negative = take_sign(text);
  numeral.before_point = take_digits(text);
  if (take_one_of(".", text)) numeral.after_point = take_digits(text);
  if (digits_written(numeral) == 0) return std::nullopt;
  if (take_one_of("eE", text)) {
    const int sign = take_sign(text) ? -1 : 1;
    const std::string_view digits = take_digits(text);
    if (digits.empty() || digits.size() > kMostExponentDigits) return std::nullopt;
    numeral.exponent = sign * std::stoll(std::string(digits));
  }
  return text.empty() ? std::optional(numeral) : std::nullopt;
}

bool Numeral::is_whole() const {
  for (std::int64_t place = whole_digits(*this); place < digits_written(*this); ++place) {
    if (digit_at(*this, place) != 0) return false;
  }
  return true;
}

std::optional<std::uint64_t> Numeral::magnitude() const {
  constexpr std::int64_t kZerosThatOverflow = 20;
  const std::int64_t places = std::min(whole_digits(*this), digits_written(*this) + kZerosThatOverflow);
  std::uint64_t value = 0;
  for (std::int64_t place = 0; place < places; ++place) {
    if (__builtin_mul_overflow(value, 10, &value)) return std::nullopt;
    if (__builtin_add_overflow(value, digit_at(*this, place), &value)) return std::nullopt;
  }
  return value;
}

std::string ambiguous_point(std::string_view text) {
  return quote(text) + " is ambiguous, as the point may group thousands; leave it out";
}

std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  text = trim(text);
  const std::string plain = text.starts_with('-') ? "-" + ungrouped(text.substr(1)) : ungrouped(text);
  const std::optional<Numeral> numeral = Numeral::read(plain);
  if (!numeral || !numeral->is_whole()) {
    throw Error(quote(text) + " is not a whole number; write it like 1000000, 1e6 or 1,000,000");
  }
  if (numeral->may_group_thousands()) throw Error(ambiguous_point(text));
  const std::optional<std::uint64_t> value = numeral->magnitude();
  if (numeral->negative || (value && *value < least)) {
    throw Error(fmt::format("{} is too small: the least is {}", quote(text), least));
  }
  if (!value || *value > most) {
    constexpr std::uint64_t kQuadrillion = 1'000'000'000'000'000;
    throw Error(fmt::format("{} is past the limit of {}", quote(text),
                            most == kQuadrillion ? "1e15" : grouped(most)));
  }
  return *value;
}

ExactNumber parse_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('-')) throw Error(quote(text) + " is negative");
  const auto parts = split(text, '/');
  const std::optional<Decimal> top = read_decimal(parts[0]);
  const std::optional<Decimal> bottom = read_decimal(parts.size() == 2 ? parts[1] : "1");
  if (!top || !bottom || parts.size() > 2) {
    throw Error(quote(text) + " is not a number; write it like 0.25, 1e-3 or 1/6");
  }
  if (bottom->digits.empty()) throw Error(quote(text) + " divides by zero");
  if (top->digits.empty()) return {0, "0/1"};
  constexpr std::int64_t kRange = 301;
  const double value = to_double(*top) / to_double(*bottom);
  if (std::abs(top->magnitude()) > kRange || std::abs(bottom->magnitude()) > kRange || value < 1e-300 ||
      value > 1e300) {
    throw Error(quote(text) + " is outside the limits of 1e-300 to 1e300");
  }
  const std::int64_t shift = top->exponent - bottom->exponent;
  return {value, top->shifted(shift) + "/" + bottom->shifted(-shift)};
}

}  // namespace chutes
