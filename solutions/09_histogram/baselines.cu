// The usual first try at private bins, which the benchmark measures the others against.
#include "common/check.hpp"
#include "exercises/09_histogram/histogram.hpp"

namespace {

// One thread for each byte, and one for each bin.
__global__ void count_one_each(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  __shared__ unsigned own[bin_count];
  own[threadIdx.x] = 0;
  __syncthreads();
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&own[bytes[i]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

}  // namespace

extern "C" void histogram_baseline(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  CUDA_CHECK(cudaMemset(bins, 0, bin_count * sizeof(Count)));
  count_one_each<<<(n + bin_count - 1) / bin_count, bin_count>>>(bytes, n, bins);
  CUDA_CHECK(cudaGetLastError());
}
