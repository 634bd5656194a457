// The mathematical functions that CUDA adds to C's. Each is computed in long double and rounded.
#include <cmath>
#include <limits>
#include <numbers>

#include <cuemu/math_functions.h>

#include "tools/emulator/library/store.hpp"

namespace {

using Real = long double;

constexpr Real pi = std::numbers::pi_v<Real>;
constexpr Real root_two = std::numbers::sqrt2_v<Real>;
constexpr Real inverse_root_pi = std::numbers::inv_sqrtpi_v<Real>;
constexpr Real infinity = std::numeric_limits<Real>::infinity();
constexpr Real not_a_number = std::numeric_limits<Real>::quiet_NaN();

// The argument is reduced before it meets pi, so whole and half turns are exact.
Real sine_of_half_turns(Real x) {
  const Real size = std::fabs(std::remainder(x, 2.0L));
  if (size == 0 || size == 1) return std::copysign(0.0L, x);
  return std::copysign(std::sin(pi * std::fmin(size, 1 - size)), std::remainder(x, 2.0L));
}

Real cosine_of_half_turns(Real x) {
  return std::sin(pi * (0.5L - std::fabs(std::remainder(x, 2.0L))));
}

// exp(x²) erfc(x). Where exp would overflow, the asymptotic series has converged.
Real scaled_erfc(Real x) {
  if (x < 100) return std::exp(x * x) * std::erfc(x);
  Real sum = 1, term = 1;
  for (int k = 1; k <= 6; ++k) {
    term *= -(2 * k - 1) / (2 * x * x);
    sum += term;
  }
  return sum * inverse_root_pi / x;
}

constexpr int newton_steps = 8;

Real inverse_erf_near_zero(Real y) {
  Real x = y;
  for (int step = 0; step < newton_steps; ++step) {
    x -= (std::erf(x) - y) * std::exp(x * x) / (2 * inverse_root_pi);
  }
  return x;
}

// Newton's method on log erfc, which is concave, from a start to the right of the root.
Real inverse_erfc_tail(Real y) {
  if (y <= 0) return y == 0 ? infinity : not_a_number;
  Real x = std::sqrt(-std::log(y));
  for (int step = 0; step < newton_steps; ++step) {
    x += std::log(std::erfc(x) / y) * scaled_erfc(x) / (2 * inverse_root_pi);
  }
  return x;
}

Real inverse_erf(Real y) {
  if (std::fabs(y) <= 0.5L) return inverse_erf_near_zero(y);
  return std::copysign(inverse_erfc_tail(1 - std::fabs(y)), y);
}

Real inverse_erfc(Real y) {
  return y < 0.5L ? inverse_erfc_tail(y) : inverse_erf(1 - y);
}

// The modified Bessel function of order 0 or 1, by its power series, whose terms have one sign.
Real bessel_i(int order, Real x) {
  Real term = order == 0 ? 1 : x / 2;
  Real sum = term;
  for (int k = 1; std::isfinite(sum) && sum + term != sum; ++k) {
    term *= x * x / (4.0L * k * (k + order));
    sum += term;
  }
  return sum;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define DEFINE_FOR(T, name, value) \
  T name(T argument) noexcept {    \
    cuemu::count_math(#name);      \
    const Real x = argument;       \
    return static_cast<T>(value);  \
  }
#define DEFINE(name, value) DEFINE_FOR(double, name, value) DEFINE_FOR(float, name##f, value)

#define DEFINE_SINCOSPI(T, name)                                         \
  void name(T x, T* sine, T* cosine) noexcept {                          \
    cuemu::count_math(#name);                                            \
    emu::checked_store(sine, static_cast<T>(sine_of_half_turns(x)));     \
    emu::checked_store(cosine, static_cast<T>(cosine_of_half_turns(x))); \
  }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE(rsqrt, 1 / std::sqrt(x))
DEFINE(rcbrt, 1 / std::cbrt(x))
DEFINE(sinpi, sine_of_half_turns(x))
DEFINE(cospi, cosine_of_half_turns(x))
DEFINE(erfinv, inverse_erf(x))
DEFINE(erfcinv, inverse_erfc(x))
DEFINE(erfcx, scaled_erfc(x))
DEFINE(normcdf, std::erfc(-x / root_two) / 2)
DEFINE(normcdfinv, 0 - root_two * inverse_erfc(2 * x))
DEFINE(cyl_bessel_i0, bessel_i(0, x))
DEFINE(cyl_bessel_i1, bessel_i(1, x))
DEFINE_SINCOSPI(double, sincospi)
DEFINE_SINCOSPI(float, sincospif)
