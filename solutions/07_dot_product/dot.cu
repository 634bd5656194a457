// Exercise 07: dot product.
#include "dot.hpp"

#include "common/check.hpp"

constexpr int block_size = tile_size;

unsigned blocks_to_cover(std::size_t n, std::size_t per_block) {
  return static_cast<unsigned>((n + per_block - 1) / per_block);
}

// A spare thread must not leave, because others read its slot. It brings 0, which changes no sum.
__device__ double own_product(const double* a, const double* b, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  return i < n ? a[i] * b[i] : 0.0;
}

// Step 1: a tree in shared memory.

// Every thread of the block calls this, and gets the sum of all their values.
__device__ double tree_sum(double value) {
  static_assert((block_size & (block_size - 1)) == 0, "halving needs a power of two");
  __shared__ double slots[block_size];
  const int t = threadIdx.x;
  slots[t] = value;
  __syncthreads();  // every slot is filled before any is read
  for (int half = block_size / 2; half > 0; half /= 2) {
    // The threads still at work are the first ones, so whole warps drop out together.
    if (t < half) slots[t] += slots[t + half];
    __syncthreads();  // this round is complete before the next reads it
  }
  return slots[0];
}

__global__ void tiles_kernel(const double* a, const double* b, std::size_t n, double* sums) {
  const double sum = tree_sum(own_product(a, b, n));
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

void dot_tiles(const double* a, const double* b, std::size_t n, double* sums) {
  if (n == 0) return;  // a grid of no blocks is an error
  tiles_kernel<<<blocks_to_cover(n, block_size), block_size>>>(a, b, n, sums);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: one atomic a block.

using Kernel = void(const double* a, const double* b, std::size_t n, double* result);

// The total is cleared before the launch. Inside the kernel, some block might get there first.
void add_up(Kernel* kernel, int per_block, const double* a, const double* b, std::size_t n,
            double* result) {
  CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
  if (n == 0) return;
  kernel<<<blocks_to_cover(n, per_block), block_size>>>(a, b, n, result);
  CUDA_CHECK(cudaGetLastError());
}

__global__ void atomic_kernel(const double* a, const double* b, std::size_t n, double* result) {
  const double sum = tree_sum(own_product(a, b, n));
  if (threadIdx.x == 0) atomicAdd(result, sum);
}

void dot_atomic(const double* a, const double* b, std::size_t n, double* result) {
  add_up(atomic_kernel, block_size, a, b, n, result);
}

// Step 3: shuffles.

constexpr int warp_size = 32;
constexpr int warps_per_block = block_size / warp_size;
constexpr unsigned all_lanes = 0xffffffff;

// The same tree, in registers. Only lane 0 ends with the whole sum.
__device__ double warp_sum(double value) {
  for (int half = warp_size / 2; half > 0; half /= 2) {
    value += __shfl_down_sync(all_lanes, value, half);
  }
  return value;
}

// Every thread of the block calls this. It adds all their values to *result.
__device__ void add_block_sum(double value, double* result) {
  __shared__ double warp_sums[warps_per_block];
  const int lane = threadIdx.x % warp_size;
  const int warp = threadIdx.x / warp_size;
  value = warp_sum(value);
  if (lane == 0) warp_sums[warp] = value;
  __syncthreads();  // all warps have written before the first one reads
  if (warp != 0) return;
  value = warp_sum(lane < warps_per_block ? warp_sums[lane] : 0.0);
  if (lane == 0) atomicAdd(result, value);
}

__global__ void shuffled_kernel(const double* a, const double* b, std::size_t n, double* result) {
  add_block_sum(own_product(a, b, n), result);
}

void dot_shuffled(const double* a, const double* b, std::size_t n, double* result) {
  add_up(shuffled_kernel, block_size, a, b, n, result);
}

// Step 4: more work for each thread.

constexpr int elements_per_thread = 8;

// Adding in a register needs no other thread, so it is nearly free beside the loads.
__global__ void fast_kernel(const double* a, const double* b, std::size_t n, double* result) {
  const std::size_t first = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
  double sum = 0.0;
  for (std::size_t i = first; i < n; i += stride) sum += a[i] * b[i];
  add_block_sum(sum, result);
}

void dot_fast(const double* a, const double* b, std::size_t n, double* result) {
  add_up(fast_kernel, elements_per_thread * block_size, a, b, n, result);
}
