// The usual first stencil, which the benchmark measures the others against.
#include "common/check.hpp"
#include "stencil.hpp"

namespace {

__global__ void one_each(const float* in, float* out, int n, const float* weights) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < taps; ++k) sum += weights[k] * in[min(max(i + k - radius, 0), n - 1)];
  out[i] = sum;
}

}  // namespace

// Its indices are ints, which is enough for the benchmark and quicker than 64 bits.
extern "C" void stencil_baseline(const float* in, float* out, std::size_t n, const float* weights) {
  constexpr int threads = 256;
  one_each<<<(n + threads - 1) / threads, threads>>>(in, out, n, weights);
  CUDA_CHECK(cudaGetLastError());
}
