// The usual first transpose, which the benchmark measures the others against.
#include <cstddef>

#include "common/check.hpp"

namespace {

__global__ void one_each(const float* in, float* out, std::size_t rows, std::size_t columns) {
  const std::size_t x = blockIdx.x * blockDim.x + threadIdx.x;
  const std::size_t y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < columns && y < rows) out[x * rows + y] = in[y * columns + x];
}

}  // namespace

extern "C" void transpose_baseline(const float* in, float* out, int rows, int columns) {
  one_each<<<dim3((columns + 15) / 16, (rows + 15) / 16), dim3(16, 16)>>>(in, out, rows, columns);
  CUDA_CHECK(cudaGetLastError());
}
