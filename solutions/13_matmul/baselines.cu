// The usual first matrix product, which the benchmark measures the others against.
#include "common/check.hpp"
#include "matmul.hpp"

namespace {

// x is the row, as in the mathematics. So a warp reads down a column of a, and is not coalesced.
__global__ void one_each(const float* a, const float* b, float* c, Sizes sizes) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int j = blockIdx.y * blockDim.y + threadIdx.y;
  if (i >= sizes.m || j >= sizes.n) return;
  float sum = 0;
  for (int p = 0; p < sizes.k; ++p) sum += a[i * sizes.k + p] * b[p * sizes.n + j];
  c[i * sizes.n + j] = sum;
}

}  // namespace

extern "C" void multiply_baseline(const float* a, const float* b, float* c, Sizes sizes) {
  one_each<<<dim3((sizes.m + 15) / 16, (sizes.n + 15) / 16), dim3(16, 16)>>>(a, b, c, sizes);
  CUDA_CHECK(cudaGetLastError());
}
