// The usual first kernel, which the benchmark measures the others against.
#include <cstddef>

#include "common/check.hpp"

namespace {

__global__ void square_one_each(const double* in, double* out, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i];
}

}  // namespace

extern "C" void square_baseline(const double* in, double* out, std::size_t n) {
  constexpr int threads = 256;
  square_one_each<<<(n + threads - 1) / threads, threads>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}
