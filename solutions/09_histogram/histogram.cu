// Exercise 09: histogram.
#include "histogram.hpp"

#include <algorithm>

#include "common/check.hpp"
#include "common/device_info.hpp"

constexpr int block_size = 512;
constexpr int pack_bytes = sizeof(uint4);

__device__ std::size_t thread_index() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ std::size_t thread_count() {
  return std::size_t{gridDim.x} * blockDim.x;
}

using Kernel = void(const std::uint8_t* bytes, std::size_t n, Count* bins);

void count_with(Kernel* kernel, const std::uint8_t* bytes, std::size_t n, Count* bins) {
  CUDA_CHECK(cudaMemset(bins, 0, bin_count * sizeof(Count)));
  // Every block pays to clear its bins and to hand them in, so launch just enough to fill the card.
  const std::size_t enough = 4 * multiprocessor_count();
  const unsigned blocks = std::min(enough, n / (block_size * pack_bytes) + 1);
  kernel<<<blocks, block_size>>>(bytes, n, bins);
  CUDA_CHECK(cudaGetLastError());
}

// Step 1: global atomics.

__global__ void global_kernel(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  for (std::size_t i = thread_index(); i < n; i += thread_count()) atomicAdd(&bins[bytes[i]], 1);
}

void histogram_global(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  count_with(global_kernel, bytes, n, bins);
}

// Step 2: private bins.

__global__ void private_kernel(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // 32 bits are much faster, and enough: no block's share of a card's memory has 2^32 bytes.
  __shared__ unsigned own[bin_count];
  for (int bin = threadIdx.x; bin < bin_count; bin += block_size) own[bin] = 0;
  __syncthreads();  // cleared before anyone counts

  for (std::size_t i = thread_index(); i < n; i += thread_count()) atomicAdd(&own[bytes[i]], 1);
  __syncthreads();  // complete before it is handed in

  for (int bin = threadIdx.x; bin < bin_count; bin += block_size) atomicAdd(&bins[bin], own[bin]);
}

void histogram_private(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  count_with(private_kernel, bytes, n, bins);
}

// Step 3: 16 bytes at a time.

// Calls count(value) for each byte of this thread's share.
template <typename Action>
__device__ void for_my_bytes(const std::uint8_t* bytes, std::size_t n, Action count) {
  const std::size_t past_boundary = reinterpret_cast<std::uintptr_t>(bytes) % pack_bytes;
  const std::size_t to_boundary = (pack_bytes - past_boundary) % pack_bytes;
  const std::size_t head = to_boundary < n ? to_boundary : n;
  const std::size_t pack_count = (n - head) / pack_bytes;
  const std::size_t tail_start = head + pack_count * pack_bytes;

  const std::size_t me = thread_index();
  if (me < head) count(bytes[me]);
  if (tail_start + me < n) count(bytes[tail_start + me]);

  const auto* packs = reinterpret_cast<const uint4*>(bytes + head);
  for (std::size_t i = me; i < pack_count; i += thread_count()) {
    const uint4 pack = packs[i];
    const unsigned words[] = {pack.x, pack.y, pack.z, pack.w};
    for (const unsigned word : words) {
      for (int shift = 0; shift < 32; shift += 8) count((word >> shift) & 0xff);
    }
  }
}

__global__ void wide_kernel(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  __shared__ unsigned own[bin_count];
  for (int bin = threadIdx.x; bin < bin_count; bin += block_size) own[bin] = 0;
  __syncthreads();  // cleared before anyone counts

  for_my_bytes(bytes, n, [&](unsigned value) { atomicAdd(&own[value], 1); });
  __syncthreads();  // complete before it is handed in

  for (int bin = threadIdx.x; bin < bin_count; bin += block_size) atomicAdd(&bins[bin], own[bin]);
}

void histogram_wide(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  count_with(wide_kernel, bytes, n, bins);
}

// Step 4: a column for each lane.

constexpr int lanes = 32;

__global__ void columns_kernel(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // A row is as long as there are banks, so all of column c lies in bank c. A lane keeps to its
  // own column, and so never meets another lane of its warp, whatever the bytes are.
  __shared__ unsigned table[bin_count][lanes];
  const int lane = threadIdx.x % lanes;
  for (int bin = threadIdx.x / lanes; bin < bin_count; bin += block_size / lanes) {
    table[bin][lane] = 0;
  }
  __syncthreads();  // cleared before anyone counts

  // Still atomic: lane c of every warp of the block uses column c.
  for_my_bytes(bytes, n, [&](unsigned value) { atomicAdd(&table[value][lane], 1); });
  __syncthreads();  // complete before the rows are added up

  for (int bin = threadIdx.x; bin < bin_count; bin += block_size) {
    unsigned total = 0;
    // Each lane starts in its own column, to keep to separate banks here too. Unrolled in full,
    // this loop would take so many registers that only half as many blocks could run at once.
#pragma unroll 4
    for (int k = 0; k < lanes; ++k) total += table[bin][(lane + k) % lanes];
    atomicAdd(&bins[bin], total);
  }
}

void histogram_fast(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  count_with(columns_kernel, bytes, n, bins);
}
