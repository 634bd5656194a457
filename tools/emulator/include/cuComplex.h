// CUDA's complex numbers, which are vectors of two reals.
#pragma once

#include <cuda_runtime.h>

using cuFloatComplex = float2;
using cuDoubleComplex = double2;
using cuComplex = cuFloatComplex;

#define CUEMU_COMPLEX(C, T, f)                                    \
  CUEMU_HOST_DEVICE C make_##C(T real, T imaginary) {             \
    return {real, imaginary};                                     \
  }                                                               \
  CUEMU_HOST_DEVICE T cuCreal##f(C z) {                           \
    return z.x;                                                   \
  }                                                               \
  CUEMU_HOST_DEVICE T cuCimag##f(C z) {                           \
    return z.y;                                                   \
  }                                                               \
  CUEMU_HOST_DEVICE T cuCabs##f(C z) {                            \
    return hypot##f(z.x, z.y);                                    \
  }                                                               \
  CUEMU_HOST_DEVICE C cuConj##f(C z) {                            \
    return {z.x, -z.y};                                           \
  }                                                               \
  CUEMU_HOST_DEVICE C cuCadd##f(C a, C b) {                       \
    return {a.x + b.x, a.y + b.y};                                \
  }                                                               \
  CUEMU_HOST_DEVICE C cuCsub##f(C a, C b) {                       \
    return {a.x - b.x, a.y - b.y};                                \
  }                                                               \
  CUEMU_HOST_DEVICE C cuCmul##f(C a, C b) {                       \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};        \
  }                                                               \
  CUEMU_HOST_DEVICE C cuCfma##f(C a, C b, C c) {                  \
    return cuCadd##f(cuCmul##f(a, b), c);                         \
  }                                                               \
  CUEMU_HOST_DEVICE C cuCdiv##f(C a, C b) {                       \
    const T length = cuCabs##f(b);                                \
    const C turned = cuCmul##f(a, {b.x / length, -b.y / length}); \
    return {turned.x / length, turned.y / length};                \
  }

CUEMU_COMPLEX(cuFloatComplex, float, f)
CUEMU_COMPLEX(cuDoubleComplex, double, )

#undef CUEMU_COMPLEX

CUEMU_HOST_DEVICE cuComplex make_cuComplex(float real, float imaginary) {
  return {real, imaginary};
}
CUEMU_HOST_DEVICE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) {
  return {z.x, z.y};
}
CUEMU_HOST_DEVICE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_cuComplex(z.x, z.y);
}
