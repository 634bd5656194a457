// CUDA's vector types, with the sizes and alignments that they have on a GPU, and make_float4 and
// its kin. Being constexpr makes a function callable on both sides in clang's CUDA mode.
#pragma once

#ifdef __clang__
#define CUEMU_CONSTEXPR [[gnu::always_inline, gnu::nodebug]] constexpr
#else
#define CUEMU_CONSTEXPR constexpr
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define CUEMU_VECTOR4(Name, T, alignment)                \
  struct alignas(alignment) Name {                       \
    T x, y, z, w;                                        \
  };                                                     \
  CUEMU_CONSTEXPR Name make_##Name(T x, T y, T z, T w) { \
    return {x, y, z, w};                                 \
  }

#define CUEMU_VECTORS(name, T)                            \
  struct name##1 {                                        \
    T x;                                                  \
  };                                                      \
  struct alignas(2 * sizeof(T)) name##2 {                 \
    T x, y;                                               \
  };                                                      \
  struct name##3 {                                        \
    T x, y, z;                                            \
  };                                                      \
  CUEMU_CONSTEXPR name##1 make_##name##1(T x) {           \
    return {x};                                           \
  }                                                       \
  CUEMU_CONSTEXPR name##2 make_##name##2(T x, T y) {      \
    return {x, y};                                        \
  }                                                       \
  CUEMU_CONSTEXPR name##3 make_##name##3(T x, T y, T z) { \
    return {x, y, z};                                     \
  }                                                       \
  CUEMU_VECTOR4(name##4, T, sizeof(T) < 8 ? 4 * sizeof(T) : 16)

// Four 8-byte elements also come with the alignment in their name.
#define CUEMU_WIDE_VECTORS(name, T) \
  CUEMU_VECTORS(name, T)            \
  CUEMU_VECTOR4(name##4_16a, T, 16) \
  CUEMU_VECTOR4(name##4_32a, T, 32)
// NOLINTEND(bugprone-macro-parentheses)

CUEMU_VECTORS(char, signed char)
CUEMU_VECTORS(uchar, unsigned char)
CUEMU_VECTORS(short, short)
CUEMU_VECTORS(ushort, unsigned short)
CUEMU_VECTORS(int, int)
CUEMU_VECTORS(uint, unsigned)
CUEMU_VECTORS(float, float)
CUEMU_WIDE_VECTORS(long, long)
CUEMU_WIDE_VECTORS(ulong, unsigned long)
CUEMU_WIDE_VECTORS(longlong, long long)
CUEMU_WIDE_VECTORS(ulonglong, unsigned long long)
CUEMU_WIDE_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;

  CUEMU_CONSTEXPR dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  CUEMU_CONSTEXPR dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  CUEMU_CONSTEXPR operator uint3() const { return {x, y, z}; }
};

#undef CUEMU_WIDE_VECTORS
#undef CUEMU_VECTORS
#undef CUEMU_VECTOR4
#undef CUEMU_CONSTEXPR
