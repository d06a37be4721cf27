// Counts and weights, read digit by digit so that nothing is rounded or guessed.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "chutes/control.h"
#include "text.h"

namespace chutes {
namespace {

/// digits x 10^exponent, with no zero at either end of the digits. Zero has no digits.
struct Decimal {
  std::string digits;
  std::int64_t exponent = 0;

  [[nodiscard]] std::int64_t magnitude() const { return std::ssize(digits) + exponent; }
  [[nodiscard]] std::string shifted(std::int64_t zeros) const {
    return digits + std::string(std::max<std::int64_t>(zeros, 0), '0');
  }
};

bool all_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

std::optional<Decimal> read_decimal(std::string_view text) {
  Decimal number;
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    std::string_view power = text.substr(mark + 1);
    const bool negative = power.starts_with('-');
    if (negative || power.starts_with('+')) power.remove_prefix(1);
    if (power.empty() || power.size() > 9 || !all_digits(power)) return std::nullopt;
    number.exponent = std::stoll(std::string(power)) * (negative ? -1 : 1);
    text = text.substr(0, mark);
  }
  number.digits = text;
  if (const std::size_t point = text.find('.'); point != std::string_view::npos) {
    number.digits.erase(point, 1);
    number.exponent -= static_cast<std::int64_t>(text.size() - point - 1);
  }
  if (number.digits.empty() || !all_digits(number.digits)) return std::nullopt;
  number.digits.erase(0, number.digits.find_first_not_of('0'));
  for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
  if (number.digits.empty()) number.exponent = 0;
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
  const std::string text = fmt::format("0{}e{}", number.digits, number.exponent);
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  const std::optional<Decimal> number = read_decimal(ungrouped(text.substr(negative ? 1 : 0)));
  if (!number || number->exponent < 0) {
    throw Error(quote(text) + " is not a whole number; write it like 1000000, 1e6 or 1,000,000");
  }
  if (text.size() > 4 && text.size() < 8 && text.ends_with(".000")) {
    throw Error(quote(text) + " is ambiguous, as the point may group thousands; leave it out");
  }
  constexpr std::int64_t kMostDigits = 20;
  std::uint64_t value = 0;
  const std::string digits = "0" + number->shifted(std::min(number->exponent, kMostDigits));
  const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc{};
  if (negative || (fits && value < least)) {
    throw Error(fmt::format("{} is too small: the least is {}", quote(text), least));
  }
  if (!fits || value > most) {
    constexpr std::uint64_t kQuadrillion = 1'000'000'000'000'000;
    throw Error(fmt::format("{} is past the limit of {}", quote(text),
                            most == kQuadrillion ? "1e15" : grouped(most)));
  }
  return value;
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
