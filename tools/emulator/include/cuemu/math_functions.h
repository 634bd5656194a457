// The mathematical functions that CUDA adds to C's, and its min and max.
#pragma once

#include <math.h>

#include <cuemu/function_kinds.h>

// NAME for double, NAMEf for float, and NAME overloaded for float.
#define CUEMU_UNARY(name)                                             \
  CUEMU_COMPILED __host__ __device__ double name(double x) noexcept;  \
  CUEMU_COMPILED __host__ __device__ float name##f(float x) noexcept; \
  CUEMU_HOST_DEVICE float name(float x) {                             \
    return name##f(x);                                                \
  }

CUEMU_UNARY(rsqrt)
CUEMU_UNARY(rcbrt)
CUEMU_UNARY(sinpi)
CUEMU_UNARY(cospi)
CUEMU_UNARY(erfinv)
CUEMU_UNARY(erfcinv)
CUEMU_UNARY(erfcx)
CUEMU_UNARY(normcdf)
CUEMU_UNARY(normcdfinv)
CUEMU_UNARY(cyl_bessel_i0)
CUEMU_UNARY(cyl_bessel_i1)

CUEMU_COMPILED __host__ __device__ void sincospi(double x, double* sine, double* cosine) noexcept;
CUEMU_COMPILED __host__ __device__ void sincospif(float x, float* sine, float* cosine) noexcept;
CUEMU_HOST_DEVICE void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}
CUEMU_HOST_DEVICE void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
CUEMU_HOST_DEVICE float exp10(float x) {
  return exp10f(x);
}
CUEMU_DEVICE float fdividef(float x, float y) {
  return x / y;
}

// Lengths of vectors, and their reciprocals.
#define CUEMU_NORMS(T, f)                                                       \
  CUEMU_DEVICE T norm3d##f(T x, T y, T z) {                                     \
    return __builtin_hypot(__builtin_hypot(x, y), z);                           \
  }                                                                             \
  CUEMU_DEVICE T norm4d##f(T x, T y, T z, T w) {                                \
    return __builtin_hypot(norm3d(x, y, z), w);                                 \
  }                                                                             \
  CUEMU_DEVICE T norm##f(int count, const T* parts) {                           \
    double length = 0;                                                          \
    for (int i = 0; i < count; ++i) length = __builtin_hypot(length, parts[i]); \
    return length;                                                              \
  }                                                                             \
  CUEMU_DEVICE T rhypot##f(T x, T y) {                                          \
    return 1 / norm3d(x, y, 0);                                                 \
  }                                                                             \
  CUEMU_DEVICE T rnorm3d##f(T x, T y, T z) {                                    \
    return 1 / norm3d(x, y, z);                                                 \
  }                                                                             \
  CUEMU_DEVICE T rnorm4d##f(T x, T y, T z, T w) {                               \
    return 1 / norm4d(x, y, z, w);                                              \
  }                                                                             \
  CUEMU_DEVICE T rnorm##f(int count, const T* parts) {                          \
    return 1 / norm##f(count, parts);                                           \
  }

CUEMU_NORMS(double, )
CUEMU_NORMS(float, f)

// Mixed arguments are converted to the result's type first, so min(-1, 1u) is 1.
#define CUEMU_INTEGER_MIN_MAX(prefix, Result, A, B) \
  CUEMU_HOST_DEVICE Result prefix##min(A a, B b) {  \
    return (Result)a < (Result)b ? a : b;           \
  }                                                 \
  CUEMU_HOST_DEVICE Result prefix##max(A a, B b) {  \
    return (Result)a > (Result)b ? a : b;           \
  }

#define CUEMU_MIN_MAX_OF_WIDTH(Signed, Unsigned)        \
  CUEMU_INTEGER_MIN_MAX(, Signed, Signed, Signed)       \
  CUEMU_INTEGER_MIN_MAX(, Unsigned, Unsigned, Unsigned) \
  CUEMU_INTEGER_MIN_MAX(, Unsigned, Signed, Unsigned)   \
  CUEMU_INTEGER_MIN_MAX(, Unsigned, Unsigned, Signed)

#define CUEMU_REAL_MIN_MAX(Result, A, B, f) \
  CUEMU_HOST_DEVICE Result min(A a, B b) {  \
    return __builtin_fmin##f(a, b);         \
  }                                         \
  CUEMU_HOST_DEVICE Result max(A a, B b) {  \
    return __builtin_fmax##f(a, b);         \
  }

CUEMU_MIN_MAX_OF_WIDTH(int, unsigned)
CUEMU_MIN_MAX_OF_WIDTH(long, unsigned long)
CUEMU_MIN_MAX_OF_WIDTH(long long, unsigned long long)
CUEMU_INTEGER_MIN_MAX(u, unsigned, unsigned, unsigned)
CUEMU_INTEGER_MIN_MAX(ll, long long, long long, long long)
CUEMU_INTEGER_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
CUEMU_REAL_MIN_MAX(float, float, float, f)
CUEMU_REAL_MIN_MAX(double, double, double, )
CUEMU_REAL_MIN_MAX(double, float, double, )
CUEMU_REAL_MIN_MAX(double, double, float, )

#undef CUEMU_REAL_MIN_MAX
#undef CUEMU_MIN_MAX_OF_WIDTH
#undef CUEMU_INTEGER_MIN_MAX
#undef CUEMU_NORMS
#undef CUEMU_UNARY
