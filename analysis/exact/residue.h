// Arithmetic modulo a prime below 2^32.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace chutes {

/// A number that is not zero may still be a multiple of the prime.
struct UnluckyPrime : std::exception {};

/// For work that goes through many primes. As a template's argument, kThreadsPrime stands for this one.
inline thread_local std::uint32_t threads_prime = 2;
inline constexpr std::uint32_t kThreadsPrime = 0;

template <std::uint32_t kPrime>
class Residue {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): the solver writes 0 and 1 for any type of number
  Residue(std::uint64_t whole = 0) : value_(static_cast<std::uint32_t>(whole % prime())) {}

  static std::uint32_t prime() { return kPrime == kThreadsPrime ? threads_prime : kPrime; }

  [[nodiscard]] std::uint32_t value() const { return value_; }

  friend bool operator==(Residue, Residue) = default;
  friend Residue operator+(Residue a, Residue b) { return std::uint64_t{a.value_} + b.value_; }
  friend Residue operator-(Residue a, Residue b) { return std::uint64_t{a.value_} + prime() - b.value_; }
  friend Residue operator*(Residue a, Residue b) { return std::uint64_t{a.value_} * b.value_; }
  /// By Fermat's little theorem.
  friend Residue operator/(Residue a, Residue b) {
    if (b.value_ == 0) throw UnluckyPrime();
    for (std::uint32_t power = prime() - 2; power > 0; power /= 2, b = b * b) {
      if (power % 2 == 1) a = a * b;
    }
    return a;
  }
  Residue& operator+=(Residue other) { return *this = *this + other; }
  Residue& operator/=(Residue other) { return *this = *this / other; }

 private:
  std::uint32_t value_;
};

}  // namespace chutes
