// IEEE 754's binary16: a sign, 5 bits of exponent and 10 of fraction.
#include <algorithm>
#include <cmath>

#include <cuemu/half_bits.h>

namespace {

constexpr unsigned sign_bit = 0x8000, infinity = 0x7c00, not_a_number = 0x7fff;
constexpr int fraction_bits = 10, least_exponent = -14;

}  // namespace

unsigned short cuemu_to_half(double value, cuemu::Rounding rounding) {
  using cuemu::Rounding;
  if (std::isnan(value)) return not_a_number;
  const unsigned sign = std::signbit(value) ? sign_bit : 0;
  if (std::isinf(value)) return sign | infinity;

  const int exponent = std::max(std::ilogb(value), least_exponent);
  const double units = std::ldexp(std::fabs(value), fraction_bits - exponent);
  const bool away = rounding == (sign != 0 ? Rounding::down : Rounding::up);
  const bool nearest = rounding == Rounding::nearest;
  const double whole = nearest ? std::nearbyint(units)
                       : away  ? std::ceil(units)
                               : std::floor(units);
  // The leading 1 of a normal number, and any carry, add themselves to the exponent.
  const unsigned size =
      ((exponent - least_exponent) << fraction_bits) + static_cast<unsigned>(whole);
  return sign | std::min(size, nearest || away ? infinity : infinity - 1);
}

float cuemu_from_half(unsigned short bits) {
  const unsigned size = bits & ~sign_bit;
  const float sign = (bits & sign_bit) != 0 ? -1 : 1;
  if (size >= infinity) return size == infinity ? sign * INFINITY : NAN;
  const int above_least = std::max(static_cast<int>(size >> fraction_bits) - 1, 0);
  const auto units = static_cast<float>(size - (above_least << fraction_bits));
  return sign * std::ldexp(units, above_least + least_exponent - fraction_bits);
}
