// The limit of code that reads each byte once and writes next to nothing.
#pragma once

#include "checks/support/bench/device_data.cuh"

namespace bench {
namespace detail {

constexpr unsigned reads_per_thread = 4;

// The compiler cannot know that the store as good as never happens, so it has to keep the loads.
template <typename Pack>
__global__ void read_packs(const Pack* packs, std::size_t count, double* sink) {
  const std::size_t first = std::size_t{blockIdx.x} * block_size * reads_per_thread + threadIdx.x;
  unsigned sum = 0;
  for (unsigned k = 0; k < reads_per_thread; ++k) {
    const std::size_t i = first + k * block_size;
    if (i < count) sum += packs[i].x + packs[i].y + packs[i].z + packs[i].w;
  }
  if (sum == 0x5eed5eed) *sink = 0;
}

}  // namespace detail

template <typename T>
RowName read_limit(const Table& table, const DeviceBuffer<T>& buffer) {
  return table.limit("reading the data once", bytes(buffer.bytes()), [&] {
    const std::size_t count = buffer.bytes() / sizeof(uint4);
    const unsigned blocks = count / (detail::block_size * detail::reads_per_thread) + 1;
    detail::read_packs<<<blocks, detail::block_size>>>(
        reinterpret_cast<const uint4*>(buffer.data()), count, detail::device_totals());
  });
}

}  // namespace bench
