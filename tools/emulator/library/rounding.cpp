// Arithmetic and conversions with a stated rounding: __fadd_rz, __float2int_rd and the rest.
// This file is built without optimisation, which could move arithmetic past a change of mode.
#include <cfenv>
#include <cmath>
#include <limits>

#include <cuemu/intrinsics.h>

namespace {

// A whole number, clamped as a GPU does. NaN gives 0 from float to 32 bits, else the top bit alone.
template <typename Integer, typename Real>
Integer saturated(Real whole) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(whole)) {
    const bool narrow = sizeof(Integer) == 4 && sizeof(Real) == 4;
    return narrow ? 0 : static_cast<Integer>(1ULL << (8 * sizeof(Integer) - 1));
  }
  if (whole <= static_cast<long double>(Limits::min())) return Limits::min();
  if (whole >= static_cast<long double>(Limits::max())) return Limits::max();
  return static_cast<Integer>(whole);
}

class RoundingMode {
 public:
  explicit RoundingMode(int mode) { std::fesetround(mode); }
  ~RoundingMode() { std::fesetround(FE_TONEAREST); }
  RoundingMode(const RoundingMode&) = delete;
  RoundingMode& operator=(const RoundingMode&) = delete;
};

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and parameter lists
#define DEFINE_DIRECTED(name, Result, parameters, value, mode) \
  Result name parameters {                                     \
    const RoundingMode scope(mode);                            \
    return (value);                                            \
  }

#define DEFINE(name, Result, parameters, value)                        \
  Result name##_rn parameters {                                        \
    return (value);                                                    \
  }                                                                    \
  DEFINE_DIRECTED(name##_rz, Result, parameters, value, FE_TOWARDZERO) \
  DEFINE_DIRECTED(name##_ru, Result, parameters, value, FE_UPWARD)     \
  DEFINE_DIRECTED(name##_rd, Result, parameters, value, FE_DOWNWARD)
// NOLINTEND(bugprone-macro-parentheses)

CUEMU_ROUNDED_FUNCTIONS(DEFINE)
