// Cooperative groups, dynamic shared memory, and a second kernel in place of atomics.
#include <cooperative_groups.h>

#include "common/device_buffer.hpp"
#include "dot.hpp"

namespace {

// Without b, it adds up a.
__global__ void partial_sums(const double* a, const double* b, size_t n, double* sums) {
  extern __shared__ double of_warps[];
  const auto block = cooperative_groups::this_thread_block();
  const auto warp = cooperative_groups::tiled_partition<32>(block);
  double sum = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    sum = fma(a[i], b != nullptr ? b[i] : 1.0, sum);
  }
  for (int offset = 1; offset < 32; offset *= 2) sum += warp.shfl_xor(sum, offset);
  if (warp.thread_rank() == 31) of_warps[threadIdx.x / 32] = sum;
  block.sync();
  if (threadIdx.x != 0) return;
  for (unsigned other = 1; other < blockDim.x / 32; ++other) sum += of_warps[other];
  sums[blockIdx.x] = sum;
}

void launch(size_t blocks, const double* a, const double* b, size_t n, double* sums) {
  partial_sums<<<blocks, tile_size, tile_size / 32 * sizeof(double)>>>(a, b, n, sums);
}

}  // namespace

void dot_tiles(const double* a, const double* b, size_t n, double* sums) {
  if (n != 0) launch((n - 1) / tile_size + 1, a, b, n, sums);
}

void dot_atomic(const double* a, const double* b, size_t n, double* result) {
  DeviceBuffer<double> sums(n / 1024 + 1);
  launch(sums.size(), a, b, n, sums.data());
  launch(1, sums.data(), nullptr, sums.size(), result);
}

void dot_shuffled(const double* a, const double* b, size_t n, double* result) {
  dot_atomic(a, b, n, result);
}

void dot_fast(const double* a, const double* b, size_t n, double* result) {
  dot_atomic(a, b, n, result);
}
