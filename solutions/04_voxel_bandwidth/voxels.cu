// Exercise 04: how fast can memory go?
#include "voxels.hpp"

#include <algorithm>

#include "common/check.hpp"
#include "common/device_info.hpp"

constexpr int threads_per_block = 512;

// The number of blocks that hold this many threads.
unsigned blocks_for(std::size_t threads) {
  return (threads + threads_per_block - 1) / threads_per_block;
}

// This thread's place in the grid.
__device__ std::size_t thread_index() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

// Step 1: 2 bytes at a time.

// Neighbouring threads take neighbouring parts, so a warp uses every byte that it is sent.
__global__ void narrow_kernel(std::uint16_t* parts, std::size_t count, std::uint16_t amount) {
  const std::size_t i = thread_index();
  if (i < count) parts[i] += amount;
}

void sweep_narrow(Voxel* voxels, std::size_t n, std::uint16_t amount) {
  if (n == 0) return;  // a grid of no blocks is an error
  // Both parts get the same treatment, so the volume is just an array of 2n numbers.
  auto* parts = reinterpret_cast<std::uint16_t*>(voxels);
  const std::size_t count = 2 * n;
  narrow_kernel<<<blocks_for(count), threads_per_block>>>(parts, count, amount);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: 16 bytes at a time.

constexpr std::size_t voxels_per_pack = sizeof(uint4) / sizeof(Voxel);

// A plain + would carry an overflow of the low half into the high half. __vadd2 keeps them apart.
__device__ uint4 add_to_pack(uint4 pack, std::uint16_t amount) {
  const unsigned both = amount * 0x10001u;  // the amount in each half
  return make_uint4(__vadd2(pack.x, both), __vadd2(pack.y, both), __vadd2(pack.z, both),
                    __vadd2(pack.w, both));
}

__device__ void add_to_voxel(Voxel& voxel, std::uint16_t amount) {
  voxel.distance += amount;
  voxel.weight += amount;
}

// The volume is a head of up to 3 voxels, then whole packs, then a tail of up to 3 voxels.
__global__ void wide_kernel(Voxel* voxels, std::size_t n, std::size_t head, std::uint16_t amount) {
  const std::size_t i = thread_index();
  const std::size_t pack_count = (n - head) / voxels_per_pack;
  if (i < pack_count) {
    auto* packs = reinterpret_cast<uint4*>(voxels + head);
    packs[i] = add_to_pack(packs[i], amount);  // one load and one store, because it is copied whole
  }

  // The first few threads do the two ends as well, which is cheaper than launching again.
  const std::size_t tail_start = head + pack_count * voxels_per_pack;
  if (i < head) add_to_voxel(voxels[i], amount);
  if (tail_start + i < n) add_to_voxel(voxels[tail_start + i], amount);
}

void sweep_wide(Voxel* voxels, std::size_t n, std::uint16_t amount) {
  if (n == 0) return;
  // A 16-byte access must start at a multiple of 16. The head is what lies before the first one.
  const std::size_t past_boundary = reinterpret_cast<std::uintptr_t>(voxels) % sizeof(uint4);
  const std::size_t to_boundary = (sizeof(uint4) - past_boundary) % sizeof(uint4);
  const std::size_t head = std::min(n, to_boundary / sizeof(Voxel));
  // Rounded up, so that a volume too small for one pack still gets a block.
  const std::size_t threads = (n + voxels_per_pack - 1) / voxels_per_pack;
  wide_kernel<<<blocks_for(threads), threads_per_block>>>(voxels, n, head, amount);
  CUDA_CHECK(cudaGetLastError());
}

// Step 3: the bandwidth reached.

double achieved_bandwidth(std::size_t n, int sweeps, double milliseconds) {
  // Every voxel crosses the bus twice in a sweep: once to be read, and once to be written.
  const double bytes = 2.0 * sizeof(Voxel) * n * sweeps;
  const double seconds = milliseconds / 1e3;
  return bytes / seconds / 1e9;
}

// Step 4: the most that the card can do.

double peak_bandwidth() {
  const double ticks_per_second = device_attribute(cudaDevAttrMemoryClockRate) * 1e3;  // from kHz
  const double bus_bytes = device_attribute(cudaDevAttrGlobalMemoryBusWidth) / 8.0;    // from bits
  // The memory has a double data rate: it fills the bus twice in every tick.
  return 2 * ticks_per_second * bus_bytes / 1e9;
}
