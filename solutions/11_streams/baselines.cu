// The usual first version: copy, compute, copy back, one after the other.
#include <cstddef>

#include "common/check.hpp"

namespace {

__global__ void cube_all(double* values, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) values[i] = values[i] * values[i] * values[i];
}

}  // namespace

// `work` is device memory for n doubles.
extern "C" void cube_serial(const double* in, double* out, std::size_t n, double* work) {
  constexpr int threads = 256;
  CUDA_CHECK(cudaMemcpy(work, in, n * sizeof(double), cudaMemcpyHostToDevice));
  cube_all<<<(n + threads - 1) / threads, threads>>>(work, n);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(out, work, n * sizeof(double), cudaMemcpyDeviceToHost));
}
