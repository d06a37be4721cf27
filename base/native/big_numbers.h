// big_numbers.h, by GMP.
#pragma once

#include <gmpxx.h>

#include <cstdint>

namespace chutes {

using Whole = mpz_class;
using Fraction = mpq_class;

/// The place of the highest bit.
inline unsigned msb(const Whole& whole) {
  return static_cast<unsigned>(mpz_sizeinbase(whole.get_mpz_t(), 2) - 1);
}

/// It is never negative.
inline std::uint32_t modulo(const Whole& whole, std::uint32_t divisor) {
  return static_cast<std::uint32_t>(mpz_fdiv_ui(whole.get_mpz_t(), divisor));
}

inline void add_product(Whole& sum, const Whole& whole, std::uint32_t factor) {
  mpz_addmul_ui(sum.get_mpz_t(), whole.get_mpz_t(), factor);
}

/// Leaves the remainder in `whole`.
inline void take_quotient(Whole& whole, const Whole& divisor, Whole& quotient) {
  mpz_tdiv_qr(quotient.get_mpz_t(), whole.get_mpz_t(), whole.get_mpz_t(), divisor.get_mpz_t());
}

inline const Whole& numerator(const Fraction& fraction) { return fraction.get_num(); }
inline const Whole& denominator(const Fraction& fraction) { return fraction.get_den(); }
/// Towards 0.
inline double rounded_down(const Fraction& fraction) { return fraction.get_d(); }
inline std::string digits_of(const Whole& whole) { return whole.get_str(); }
inline Whole whole_from(const std::string& digits) { return Whole(digits, 10); }

}  // namespace chutes
