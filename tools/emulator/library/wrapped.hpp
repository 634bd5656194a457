// The functions of C's math library whose calls the emulator must see.
#pragma once

#include <array>
#include <string_view>

// The transcendental functions, which are counted. Each also has a float version.
// clang-format off
#define CUEMU_UNARY_MATH(X) \
  X(sin) X(cos) X(tan) X(asin) X(acos) X(atan) X(sinh) X(cosh) X(tanh) X(asinh) X(acosh) \
  X(atanh) X(exp) X(exp2) X(exp10) X(expm1) X(log) X(log2) X(log10) X(log1p) X(cbrt) X(erf) \
  X(erfc) X(lgamma) X(tgamma)
// clang-format on
#define CUEMU_BINARY_MATH(X) X(pow) X(atan2)

// These store through a pointer, which must be checked.
#define CUEMU_STORING_MATH(X) X(sincos) X(frexp) X(modf) X(remquo)

namespace emu {

#define CUEMU_NAMES(name) #name, #name "f",

// User code is linked with -Wl,--wrap=NAME for each.
inline constexpr auto wrapped_math_functions = std::to_array<std::string_view>(
    {CUEMU_UNARY_MATH(CUEMU_NAMES) CUEMU_BINARY_MATH(CUEMU_NAMES) CUEMU_STORING_MATH(CUEMU_NAMES)});

#undef CUEMU_NAMES

}  // namespace emu
