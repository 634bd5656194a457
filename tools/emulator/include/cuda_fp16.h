// Half precision: the types, conversions, arithmetic, comparisons and common functions.
#pragma once

#include <type_traits>

#include <cuda_runtime.h>
#include <cuemu/half_bits.h>

struct alignas(2) __half_raw {
  unsigned short x;
};

// Arithmetic is exact in double, and then rounded once.
struct alignas(2) __half {
  __half() = default;
  CUEMU_HOST_DEVICE constexpr __half(__half_raw raw) : bits_(raw.x) {}
  template <typename T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
  CUEMU_HOST_DEVICE __half(T value) : bits_(cuemu_to_half(value, cuemu::Rounding::nearest)) {}

  CUEMU_HOST_DEVICE operator float() const { return cuemu_from_half(bits_); }
  CUEMU_HOST_DEVICE operator __half_raw() const { return {bits_}; }

 private:
  unsigned short bits_;
};

struct alignas(4) __half2 {
  __half2() = default;
  CUEMU_HOST_DEVICE constexpr __half2(__half x, __half y) : x(x), y(y) {}

  __half x, y;
};

using half = __half;
using half2 = __half2;

// ---- Conversions

#define CUEMU_HALF_INTEGER(T, name, suffix, rounding)               \
  CUEMU_HOST_DEVICE half __##name##2half_##suffix(T x) {            \
    return __half_raw{cuemu_to_half(x, cuemu::Rounding::rounding)}; \
  }                                                                 \
  CUEMU_DEVICE T __half2##name##_##suffix(half x) {                 \
    return __float2##name##_##suffix(x);                            \
  }

#define CUEMU_HALF_ROUNDED(suffix, rounding)                        \
  CUEMU_HOST_DEVICE half __float2half_##suffix(float x) {           \
    return __half_raw{cuemu_to_half(x, cuemu::Rounding::rounding)}; \
  }                                                                 \
  CUEMU_HALF_INTEGER(int, int, suffix, rounding)                    \
  CUEMU_HALF_INTEGER(unsigned, uint, suffix, rounding)

CUEMU_HALF_ROUNDED(rn, nearest)
CUEMU_HALF_ROUNDED(rz, towards_zero)
CUEMU_HALF_ROUNDED(ru, up)
CUEMU_HALF_ROUNDED(rd, down)

CUEMU_HOST_DEVICE half __float2half(float x) {
  return x;
}
CUEMU_HOST_DEVICE half __double2half(double x) {
  return x;
}
CUEMU_HOST_DEVICE float __half2float(half x) {
  return x;
}
CUEMU_HOST_DEVICE unsigned short __half_as_ushort(half x) {
  return __half_raw(x).x;
}
CUEMU_HOST_DEVICE short __half_as_short(half x) {
  return __half_as_ushort(x);
}
CUEMU_HOST_DEVICE half __ushort_as_half(unsigned short x) {
  return __half_raw{x};
}
CUEMU_HOST_DEVICE half __short_as_half(short x) {
  return __ushort_as_half(x);
}

CUEMU_HOST_DEVICE half2 make_half2(half low, half high) {
  return {low, high};
}
CUEMU_HOST_DEVICE half2 __halves2half2(half low, half high) {
  return {low, high};
}
CUEMU_HOST_DEVICE half2 __half2half2(half x) {
  return {x, x};
}
CUEMU_HOST_DEVICE half2 __float2half2_rn(float x) {
  return {x, x};
}
CUEMU_HOST_DEVICE half2 __floats2half2_rn(float low, float high) {
  return {low, high};
}
CUEMU_HOST_DEVICE half2 __float22half2_rn(float2 v) {
  return {v.x, v.y};
}
CUEMU_HOST_DEVICE float2 __half22float2(half2 v) {
  return {v.x, v.y};
}
CUEMU_HOST_DEVICE float __low2float(half2 v) {
  return v.x;
}
CUEMU_HOST_DEVICE float __high2float(half2 v) {
  return v.y;
}
CUEMU_HOST_DEVICE half __low2half(half2 v) {
  return v.x;
}
CUEMU_HOST_DEVICE half __high2half(half2 v) {
  return v.y;
}
CUEMU_HOST_DEVICE half2 __low2half2(half2 v) {
  return {v.x, v.x};
}
CUEMU_HOST_DEVICE half2 __high2half2(half2 v) {
  return {v.y, v.y};
}
CUEMU_HOST_DEVICE half2 __lowhigh2highlow(half2 v) {
  return {v.y, v.x};
}

// ---- Arithmetic and comparisons

#define CUEMU_HALF_UNARY(name, name2, result) \
  CUEMU_HOST_DEVICE half name(half value) {   \
    const float x = value;                    \
    return result;                            \
  }                                           \
  CUEMU_HOST_DEVICE half2 name2(half2 v) {    \
    return {name(v.x), name(v.y)};            \
  }

#define CUEMU_HALF_BINARY(name, name2, result)         \
  CUEMU_HOST_DEVICE half name(half left, half right) { \
    const double a = float(left), b = float(right);    \
    return result;                                     \
  }                                                    \
  CUEMU_HOST_DEVICE half2 name2(half2 a, half2 b) {    \
    return {name(a.x, b.x), name(a.y, b.y)};           \
  }

#define CUEMU_HALF_OPERATOR(T, symbol, name)                     \
  CUEMU_HOST_DEVICE T operator symbol(const T& a, const T& b) {  \
    return name(a, b);                                           \
  }                                                              \
  CUEMU_HOST_DEVICE T& operator symbol## = (T & a, const T& b) { \
    return a = name(a, b);                                       \
  }

#define CUEMU_HALF_ARITHMETIC(symbol, name, name2) \
  CUEMU_HALF_BINARY(name, name2, a symbol b)       \
  CUEMU_HALF_OPERATOR(half, symbol, name)          \
  CUEMU_HALF_OPERATOR(half2, symbol, name2)

#define CUEMU_HALF_COMPARISON(symbol, name, ordered)                     \
  CUEMU_HOST_DEVICE bool operator symbol(const half& a, const half& b) { \
    return float(a) symbol float(b);                                     \
  }                                                                      \
  CUEMU_HOST_DEVICE bool __h##name(half a, half b) {                     \
    return ordered;                                                      \
  }                                                                      \
  CUEMU_HOST_DEVICE half2 __h##name##2(half2 a, half2 b) {               \
    return {__h##name(a.x, b.x), __h##name(a.y, b.y)};                   \
  }                                                                      \
  CUEMU_HOST_DEVICE bool __hb##name##2(half2 a, half2 b) {               \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                   \
  }

CUEMU_HALF_ARITHMETIC(+, __hadd, __hadd2)
CUEMU_HALF_ARITHMETIC(-, __hsub, __hsub2)
CUEMU_HALF_ARITHMETIC(*, __hmul, __hmul2)
CUEMU_HALF_ARITHMETIC(/, __hdiv, __h2div)
CUEMU_HALF_BINARY(__hmin, __hmin2, fmin(a, b))
CUEMU_HALF_BINARY(__hmax, __hmax2, fmax(a, b))
CUEMU_HALF_COMPARISON(<, lt, a < b)
CUEMU_HALF_COMPARISON(>, gt, a > b)
CUEMU_HALF_COMPARISON(<=, le, a <= b)
CUEMU_HALF_COMPARISON(>=, ge, a >= b)
CUEMU_HALF_COMPARISON(==, eq, a == b)
CUEMU_HALF_COMPARISON(!=, ne, a<b || a> b)
CUEMU_HALF_UNARY(__hneg, __hneg2, -x)
CUEMU_HALF_UNARY(__habs, __habs2, fabsf(x))
CUEMU_HALF_UNARY(hsqrt, h2sqrt, sqrtf(x))
CUEMU_HALF_UNARY(hrsqrt, h2rsqrt, rsqrtf(x))
CUEMU_HALF_UNARY(hrcp, h2rcp, 1 / x)
CUEMU_HALF_UNARY(hexp, h2exp, expf(x))
CUEMU_HALF_UNARY(hexp2, h2exp2, exp2f(x))
CUEMU_HALF_UNARY(hlog, h2log, logf(x))
CUEMU_HALF_UNARY(hlog2, h2log2, log2f(x))
CUEMU_HALF_UNARY(hsin, h2sin, sinf(x))
CUEMU_HALF_UNARY(hcos, h2cos, cosf(x))
CUEMU_HALF_UNARY(hfloor, h2floor, floorf(x))
CUEMU_HALF_UNARY(hceil, h2ceil, ceilf(x))
CUEMU_HALF_UNARY(htrunc, h2trunc, truncf(x))
CUEMU_HALF_UNARY(hrint, h2rint, rintf(x))

CUEMU_HOST_DEVICE half operator-(const half& x) {
  return __hneg(x);
}
CUEMU_HOST_DEVICE half2 operator-(const half2& v) {
  return __hneg2(v);
}
CUEMU_HOST_DEVICE bool __hisnan(half x) {
  return x != x;
}
CUEMU_HOST_DEVICE int __hisinf(half x) {
  return __builtin_isinf_sign(float(x));
}
CUEMU_DEVICE half __hfma(half a, half b, half c) {
  return double{float(a)} * float(b) + float(c);
}
CUEMU_DEVICE half2 __hfma2(half2 a, half2 b, half2 c) {
  return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)};
}

// ---- Between threads

#define CUEMU_HALF_SHUFFLE(name, Operand, T, Bits)                                           \
  CUEMU_DEVICE T name(unsigned mask, T value, Operand operand, int width = 32) {             \
    const Bits bits = name(mask, unsigned{__builtin_bit_cast(Bits, value)}, operand, width); \
    return __builtin_bit_cast(T, bits);                                                      \
  }

#define CUEMU_HALF_SHARING(T, Bits)                                                     \
  template <>                                                                           \
  struct cuemu::Word<T> {                                                               \
    using Type = T;                                                                     \
  };                                                                                    \
  CUEMU_HALF_SHUFFLE(__shfl_sync, int, T, Bits)                                         \
  CUEMU_HALF_SHUFFLE(__shfl_up_sync, unsigned, T, Bits)                                 \
  CUEMU_HALF_SHUFFLE(__shfl_down_sync, unsigned, T, Bits)                               \
  CUEMU_HALF_SHUFFLE(__shfl_xor_sync, int, T, Bits)                                     \
  CUEMU_DEVICE T atomicAdd(T* address, T value) {                                       \
    for (Bits seen = 0, assumed;;) {                                                    \
      assumed = seen;                                                                   \
      const T old = __builtin_bit_cast(T, assumed);                                     \
      seen = atomicCAS((Bits*)address, assumed, __builtin_bit_cast(Bits, old + value)); \
      if (seen == assumed) return old;                                                  \
    }                                                                                   \
  }

CUEMU_HALF_SHARING(half, unsigned short)
CUEMU_HALF_SHARING(half2, unsigned)
