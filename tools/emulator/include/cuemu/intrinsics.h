// CUDA's arithmetic intrinsics. tools/emulator/library defines those that are only declared here.
#pragma once

#include <cuemu/function_kinds.h>
#include <vector_types.h>

#define CUEMU_INTRINSIC CUEMU_COMPILED __device__

// ---- The hardware's approximations, which are about as inexact here as on a GPU

CUEMU_INTRINSIC float __sinf(float x) noexcept;
CUEMU_INTRINSIC float __cosf(float x) noexcept;
CUEMU_INTRINSIC float __tanf(float x) noexcept;
CUEMU_INTRINSIC void __sincosf(float x, float* sine, float* cosine) noexcept;
CUEMU_INTRINSIC float __tanhf(float x) noexcept;
CUEMU_INTRINSIC float __expf(float x) noexcept;
CUEMU_INTRINSIC float __exp10f(float x) noexcept;
CUEMU_INTRINSIC float __logf(float x) noexcept;
CUEMU_INTRINSIC float __log2f(float x) noexcept;
CUEMU_INTRINSIC float __log10f(float x) noexcept;
CUEMU_INTRINSIC float __powf(float x, float y) noexcept;
CUEMU_INTRINSIC float __fdividef(float x, float y) noexcept;
CUEMU_INTRINSIC float __saturatef(float x) noexcept;
CUEMU_INTRINSIC float __frsqrt_rn(float x) noexcept;

// ---- Operations with a stated rounding, which are never fused

// Each X is given the function's name, its result, its parameters and the value to round.
#define CUEMU_ROUNDED_ARITHMETIC(X, T, prefix, fma_name) \
  X(__##prefix##add, T, (T x, T y), x + y)               \
  X(__##prefix##sub, T, (T x, T y), x - y)               \
  X(__##prefix##mul, T, (T x, T y), (x) * (y))           \
  X(__##prefix##div, T, (T x, T y), x / y)               \
  X(__##prefix##rcp, T, (T x), 1 / x)                    \
  X(__##prefix##sqrt, T, (T x), std::sqrt(x))            \
  X(fma_name, T, (T x, T y, T z), std::fma(x, y, z))

#define CUEMU_ROUNDED_CONVERSIONS(X, Real, Integer, short_name)                        \
  X(__##Real##2##short_name, Integer, (Real x), saturated<Integer>(std::nearbyint(x))) \
  X(__##short_name##2##Real, Real, (Integer x), static_cast<Real>(x))

#define CUEMU_ROUNDED_FOR(X, Real, prefix, fma_name)  \
  CUEMU_ROUNDED_ARITHMETIC(X, Real, prefix, fma_name) \
  CUEMU_ROUNDED_CONVERSIONS(X, Real, int, int)        \
  CUEMU_ROUNDED_CONVERSIONS(X, Real, unsigned, uint)  \
  CUEMU_ROUNDED_CONVERSIONS(X, Real, long long, ll)   \
  CUEMU_ROUNDED_CONVERSIONS(X, Real, unsigned long long, ull)

#define CUEMU_ROUNDED_FUNCTIONS(X)       \
  CUEMU_ROUNDED_FOR(X, float, f, __fmaf) \
  CUEMU_ROUNDED_FOR(X, double, d, __fma) \
  X(__double2float, float, (double x), static_cast<float>(x))

#define CUEMU_DECLARE_ROUNDED(name, Result, parameters, value) \
  CUEMU_INTRINSIC Result name##_rn parameters;                 \
  CUEMU_INTRINSIC Result name##_rz parameters;                 \
  CUEMU_INTRINSIC Result name##_ru parameters;                 \
  CUEMU_INTRINSIC Result name##_rd parameters;

CUEMU_ROUNDED_FUNCTIONS(CUEMU_DECLARE_ROUNDED)

// ---- The same bits as another type

CUEMU_DEVICE int __float_as_int(float x) {
  return __builtin_bit_cast(int, x);
}
CUEMU_DEVICE unsigned __float_as_uint(float x) {
  return __builtin_bit_cast(unsigned, x);
}
CUEMU_DEVICE float __int_as_float(int x) {
  return __builtin_bit_cast(float, x);
}
CUEMU_DEVICE float __uint_as_float(unsigned x) {
  return __builtin_bit_cast(float, x);
}
CUEMU_DEVICE long long __double_as_longlong(double x) {
  return __builtin_bit_cast(long long, x);
}
CUEMU_DEVICE double __longlong_as_double(long long x) {
  return __builtin_bit_cast(double, x);
}
CUEMU_INTRINSIC int __double2hiint(double x);
CUEMU_INTRINSIC int __double2loint(double x);
CUEMU_INTRINSIC double __hiloint2double(int high, int low);

// ---- Integers

CUEMU_INTRINSIC int __popc(unsigned x);
CUEMU_INTRINSIC int __popcll(unsigned long long x);
CUEMU_INTRINSIC int __clz(int x);
CUEMU_INTRINSIC int __clzll(long long x);
CUEMU_INTRINSIC int __ffs(int x);
CUEMU_INTRINSIC int __ffsll(long long x);
CUEMU_INTRINSIC unsigned __fns(unsigned mask, unsigned base, int offset);
CUEMU_INTRINSIC unsigned __brev(unsigned x);
CUEMU_INTRINSIC unsigned long long __brevll(unsigned long long x);
CUEMU_INTRINSIC unsigned __byte_perm(unsigned low, unsigned high, unsigned selector);
CUEMU_INTRINSIC unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift);
CUEMU_INTRINSIC unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift);
CUEMU_INTRINSIC unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift);
CUEMU_INTRINSIC unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift);
CUEMU_INTRINSIC int __mul24(int x, int y);
CUEMU_INTRINSIC unsigned __umul24(unsigned x, unsigned y);
CUEMU_INTRINSIC int __mulhi(int x, int y);
CUEMU_INTRINSIC unsigned __umulhi(unsigned x, unsigned y);
CUEMU_INTRINSIC long long __mul64hi(long long x, long long y);
CUEMU_INTRINSIC unsigned long long __umul64hi(unsigned long long x, unsigned long long y);
CUEMU_INTRINSIC int __hadd(int x, int y);
CUEMU_INTRINSIC int __rhadd(int x, int y);
CUEMU_INTRINSIC unsigned __uhadd(unsigned x, unsigned y);
CUEMU_INTRINSIC unsigned __urhadd(unsigned x, unsigned y);
CUEMU_INTRINSIC unsigned __sad(int x, int y, unsigned sum);
CUEMU_INTRINSIC unsigned __usad(unsigned x, unsigned y, unsigned sum);

// ---- Two halves or four bytes of a word at once

// Each X is given the name without its 2 or 4, the parts' sign, and a part of the result.
#define CUEMU_SIMD_COMPARISON(X, name, sign, test) \
  X(__vcmp##name, sign, -(test))                   \
  X(__vset##name, sign, (test))

#define CUEMU_SIMD_OF_SIGN(X, letter, sign)            \
  X(__vadd##letter##s, sign, saturate(a + b))          \
  X(__vsub##letter##s, sign, saturate(a - b))          \
  X(__vabsdiff##letter, sign, std::abs(a - b))         \
  X(__vavg##letter, sign, (a + b + (a + b >= 0)) >> 1) \
  X(__vmin##letter, sign, std::min(a, b))              \
  X(__vmax##letter, sign, std::max(a, b))              \
  CUEMU_SIMD_COMPARISON(X, lt##letter, sign, a < b)    \
  CUEMU_SIMD_COMPARISON(X, le##letter, sign, a <= b)   \
  CUEMU_SIMD_COMPARISON(X, gt##letter, sign, a > b)    \
  CUEMU_SIMD_COMPARISON(X, ge##letter, sign, a >= b)

#define CUEMU_SIMD_FUNCTIONS(X)                  \
  CUEMU_SIMD_OF_SIGN(X, s, signed)               \
  CUEMU_SIMD_OF_SIGN(X, u, unsigned)             \
  X(__vadd, unsigned, a + b)                     \
  X(__vsub, unsigned, a - b)                     \
  X(__vhaddu, unsigned, (a + b) >> 1)            \
  CUEMU_SIMD_COMPARISON(X, eq, unsigned, a == b) \
  CUEMU_SIMD_COMPARISON(X, ne, unsigned, a != b)

#define CUEMU_DECLARE_SIMD(name, sign, part)                \
  CUEMU_INTRINSIC unsigned name##2(unsigned x, unsigned y); \
  CUEMU_INTRINSIC unsigned name##4(unsigned x, unsigned y);

CUEMU_SIMD_FUNCTIONS(CUEMU_DECLARE_SIMD)
CUEMU_DECLARE_SIMD(__vsads, , )
CUEMU_DECLARE_SIMD(__vsadu, , )

#define CUEMU_SIMD_UNARY(parts)                       \
  CUEMU_DEVICE unsigned __vneg##parts(unsigned x) {   \
    return __vsub##parts(0, x);                       \
  }                                                   \
  CUEMU_DEVICE unsigned __vnegss##parts(unsigned x) { \
    return __vsubss##parts(0, x);                     \
  }                                                   \
  CUEMU_DEVICE unsigned __vabs##parts(unsigned x) {   \
    return __vabsdiffs##parts(0, x);                  \
  }                                                   \
  CUEMU_DEVICE unsigned __vabsss##parts(unsigned x) { \
    return __vmaxs##parts(x, __vnegss##parts(x));     \
  }

CUEMU_SIMD_UNARY(2)
CUEMU_SIMD_UNARY(4)

// Dot products. Sums wrap, as the emulator compiles without optimisation.
#define CUEMU_DOT_PRODUCTS(T, Bytes, Halves)                    \
  CUEMU_DEVICE T __dp4a(Bytes a, Bytes b, T sum) {              \
    return sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; \
  }                                                             \
  CUEMU_DEVICE T __dp2a_lo(Halves a, Bytes b, T sum) {          \
    return sum + a.x * b.x + a.y * b.y;                         \
  }                                                             \
  CUEMU_DEVICE T __dp2a_hi(Halves a, Bytes b, T sum) {          \
    return sum + a.x * b.z + a.y * b.w;                         \
  }                                                             \
  CUEMU_PACKED_DOT_PRODUCT(__dp4a, T, Bytes, Bytes)             \
  CUEMU_PACKED_DOT_PRODUCT(__dp2a_lo, T, Halves, Bytes)         \
  CUEMU_PACKED_DOT_PRODUCT(__dp2a_hi, T, Halves, Bytes)

#define CUEMU_PACKED_DOT_PRODUCT(name, T, A, B)                           \
  CUEMU_DEVICE T name(T a, T b, T sum) {                                  \
    return name(__builtin_bit_cast(A, a), __builtin_bit_cast(B, b), sum); \
  }

CUEMU_DOT_PRODUCTS(int, char4, short2)
CUEMU_DOT_PRODUCTS(unsigned, uchar4, ushort2)

#undef CUEMU_PACKED_DOT_PRODUCT
#undef CUEMU_DOT_PRODUCTS
#undef CUEMU_SIMD_UNARY
#undef CUEMU_DECLARE_SIMD
#undef CUEMU_DECLARE_ROUNDED
#undef CUEMU_INTRINSIC
