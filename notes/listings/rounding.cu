// Where floats surprise. See notes/floating-point.md.
#include <cmath>
#include <cstdio>

#include "common/check.hpp"

__global__ void order(float big) {
  printf("(big - big) + 1 = %g\n", (big - big) + 1);  // NOLINT(misc-redundant-expression)
  printf("(big + 1) - big = %g\n", (big + 1) - big);
}

__global__ void cancel(float a, float b, float c) {
  printf("rounded twice: %g\n", __fmul_rn(a, a) - __fmul_rn(b, c));
  printf("fused: %g\n", fmaf(a, a, -__fmul_rn(b, c)));
}

__global__ void convert(float x) {
  printf("cast: %d, floor: %d\n", int(x), int(floorf(x)));
}

int main() {
  order<<<1, 1>>>(1e8f);
  cancel<<<1, 1>>>(10001, 10000, 10002);
  convert<<<1, 1>>>(-0.5f);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
