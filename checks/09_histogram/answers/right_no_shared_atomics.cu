// Blocks of one warp, whose lanes own their counters and so need no atomics to count.
#include "histogram.hpp"

namespace {

struct alignas(16) Sixteen {
  uint8_t bytes[16];
};

__global__ void clear(Count* bins) {
  bins[threadIdx.x] = 0;
}

__global__ void count(const uint8_t* first, const Sixteen* body, size_t packs, const uint8_t* last,
                      Count* bins) {
  extern __shared__ unsigned counters[];
  unsigned* column = counters + threadIdx.x;
  for (int bin = 0; bin < bin_count; ++bin) column[32 * bin] = 0;
  for (size_t i = blockIdx.x * 32 + threadIdx.x; i < packs; i += gridDim.x * 32) {
    const Sixteen pack = body[i];
    for (const uint8_t byte : pack.bytes) ++column[32 * byte];
  }
  if (blockIdx.x == 0 && threadIdx.x == 0) {
    for (auto* at = first; at != reinterpret_cast<const uint8_t*>(body); ++at) ++column[32 * *at];
    for (auto* at = reinterpret_cast<const uint8_t*>(body + packs); at != last; ++at) {
      ++column[32 * *at];
    }
  }
  __syncwarp();
  for (int bin = threadIdx.x; bin < bin_count; bin += 32) {
    Count total = 0;
    for (int lane = 0; lane < 32; ++lane) total += counters[32 * bin + lane];
    atomicAdd(bins + bin, total);
  }
}

}  // namespace

void histogram_fast(const uint8_t* bytes, size_t n, Count* bins) {
  size_t head = 0;
  while (head < n && reinterpret_cast<uintptr_t>(bytes + head) % 16 != 0) ++head;
  clear<<<1, bin_count>>>(bins);
  count<<<2, 32, bin_count * 32 * sizeof(unsigned)>>>(
      bytes, reinterpret_cast<const Sixteen*>(bytes + head), (n - head) / 16, bytes + n, bins);
}

void histogram_global(const uint8_t* bytes, size_t n, Count* bins) {
  histogram_fast(bytes, n, bins);
}

void histogram_private(const uint8_t* bytes, size_t n, Count* bins) {
  histogram_fast(bytes, n, bins);
}

void histogram_wide(const uint8_t* bytes, size_t n, Count* bins) {
  histogram_fast(bytes, n, bins);
}
