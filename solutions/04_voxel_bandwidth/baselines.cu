// The usual first kernel, and the kernels of the experiments on width and stride.
#include <stdexcept>

#include "common/check.hpp"
#include "exercises/04_voxel_bandwidth/voxels.hpp"

namespace {

constexpr unsigned threads = 512;

unsigned blocks_for(std::size_t count, std::size_t per_thread) {
  return (count + threads * per_thread - 1) / (threads * per_thread);
}

constexpr int baseline_parts = 64;

// For 512³ voxels this is 8192 blocks.
__global__ void add_parts(std::uint16_t* parts, std::size_t count, std::uint16_t amount) {
  const std::size_t first = std::size_t{blockIdx.x} * blockDim.x * baseline_parts + threadIdx.x;
  for (int k = 0; k < baseline_parts; ++k) {
    const std::size_t i = first + k * blockDim.x;
    if (i < count) parts[i] += amount;
  }
}

// Its alignment lets the compiler move it in one access.
template <int bytes>
struct alignas(bytes) Pack {
  std::uint16_t parts[bytes / sizeof(std::uint16_t)];

  __device__ Pack plus(std::uint16_t amount) const {
    Pack sum = *this;
    for (std::uint16_t& part : sum.parts) part += amount;
    return sum;
  }
};

// A thread starts all its loads before it needs the first, so they are all in flight together.
template <int loads, typename Pack>
__global__ void add_packs(Pack* packs, std::uint16_t amount) {
  Pack* first = packs + std::size_t{blockIdx.x} * threads * loads + threadIdx.x;
  Pack held[loads];
  for (int k = 0; k < loads; ++k) held[k] = first[k * threads];
  for (int k = 0; k < loads; ++k) first[k * threads] = held[k].plus(amount);
}

// Neighbouring threads are gridDim.y packs apart. The other rows of the grid fill the gaps later.
template <typename Pack>
__global__ void add_strided(Pack* packs, std::uint16_t amount) {
  const std::size_t i = (std::size_t{blockIdx.x} * threads + threadIdx.x) * gridDim.y + blockIdx.y;
  const Pack pack = packs[i];
  packs[i] = pack.plus(amount);
}

// Calls launch(packs, count) with the volume as an array of packs of `width` bytes.
template <int bytes = 2, typename Launch>
void as_packs(Voxel* voxels, std::size_t n, int width, Launch launch) {
  if (width == bytes) {
    launch(reinterpret_cast<Pack<bytes>*>(voxels), n * sizeof(Voxel) / bytes);
    CUDA_CHECK(cudaGetLastError());
  } else if constexpr (bytes < 16) {
    as_packs<2 * bytes>(voxels, n, width, launch);
  } else {
    throw std::invalid_argument("the width must be 2, 4, 8 or 16");
  }
}

template <int loads = 1, typename Pack>
void launch_with_loads(Pack* packs, std::size_t count, int wanted, std::uint16_t amount) {
  if (wanted == loads) {
    add_packs<loads><<<blocks_for(count, loads), threads>>>(packs, amount);
  } else if constexpr (loads < 8) {
    launch_with_loads<2 * loads>(packs, count, wanted, amount);
  } else {
    throw std::invalid_argument("the number of loads must be 1, 2, 4 or 8");
  }
}

}  // namespace

extern "C" {

void sweep_baseline(Voxel* voxels, std::size_t n, std::uint16_t amount) {
  auto* parts = reinterpret_cast<std::uint16_t*>(voxels);
  add_parts<<<blocks_for(2 * n, baseline_parts), threads>>>(parts, 2 * n, amount);
  CUDA_CHECK(cudaGetLastError());
}

// The two experiments need an aligned volume that fills its last block: n is a large power of two.
void sweep_with_loads(Voxel* voxels, std::size_t n, std::uint16_t amount, int width, int loads) {
  as_packs(voxels, n, width,
           [=](auto* packs, std::size_t count) { launch_with_loads(packs, count, loads, amount); });
}

void sweep_with_stride(Voxel* voxels, std::size_t n, std::uint16_t amount, int width, int stride) {
  as_packs(voxels, n, width, [=](auto* packs, std::size_t count) {
    add_strided<<<dim3(blocks_for(count, stride), stride), threads>>>(packs, amount);
  });
}
}
