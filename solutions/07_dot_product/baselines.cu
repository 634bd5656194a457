// The usual first kernel, which the benchmark measures the others against.
#include <cstddef>

#include "common/check.hpp"

namespace {

__global__ void add_each_product(const double* a, const double* b, std::size_t n, double* result) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(result, a[i] * b[i]);
}

}  // namespace

extern "C" void dot_baseline(const double* a, const double* b, std::size_t n, double* result) {
  constexpr int threads = 256;
  CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
  add_each_product<<<(n + threads - 1) / threads, threads>>>(a, b, n, result);
  CUDA_CHECK(cudaGetLastError());
}
