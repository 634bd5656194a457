// What user code reaches when it calls one of the wrapped functions of C's math library.
#include <cmath>

#include <cuemu/function_kinds.h>

#include "tools/emulator/library/store.hpp"
#include "tools/emulator/library/wrapped.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define UNARY_OF(T, name)               \
  CUEMU_COMPILED T __wrap_##name(T x) { \
    cuemu::count_math(#name);           \
    return name(x);                     \
  }
#define BINARY_OF(T, name)                   \
  CUEMU_COMPILED T __wrap_##name(T x, T y) { \
    cuemu::count_math(#name);                \
    return name(x, y);                       \
  }
#define UNARY(name) UNARY_OF(double, name) UNARY_OF(float, name##f)
#define BINARY(name) BINARY_OF(double, name) BINARY_OF(float, name##f)

CUEMU_UNARY_MATH(UNARY)
CUEMU_BINARY_MATH(BINARY)

#define STORING(T, f)                                             \
  CUEMU_COMPILED void __wrap_sincos##f(T x, T* sine, T* cosine) { \
    cuemu::count_math("sincos" #f);                               \
    emu::checked_store(sine, std::sin(x));                        \
    emu::checked_store(cosine, std::cos(x));                      \
  }                                                               \
  CUEMU_COMPILED T __wrap_frexp##f(T x, int* exponent) {          \
    int power = 0;                                                \
    const T fraction = std::frexp(x, &power);                     \
    emu::checked_store(exponent, power);                          \
    return fraction;                                              \
  }                                                               \
  CUEMU_COMPILED T __wrap_modf##f(T x, T* whole) {                \
    T integer = 0;                                                \
    const T fraction = std::modf(x, &integer);                    \
    emu::checked_store(whole, integer);                           \
    return fraction;                                              \
  }                                                               \
  CUEMU_COMPILED T __wrap_remquo##f(T x, T y, int* quotient) {    \
    int low_bits = 0;                                             \
    const T remainder = std::remquo(x, y, &low_bits);             \
    emu::checked_store(quotient, low_bits);                       \
    return remainder;                                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

STORING(double, )
STORING(float, f)
