// One-dimensional grids, and a tile with no padding: each row is shuffled by its own number.
#include <cstddef>

#include "transpose.hpp"

__global__ void gather(const float* in, float* out, size_t rows, size_t columns) {
  for (size_t i = blockIdx.x * 64 + threadIdx.x; i < rows * columns; i += gridDim.x * 64) {
    out[i] = in[i % rows * columns + i / rows];
  }
}

__global__ void swizzled(const float* in, float* out, size_t rows, size_t columns, int mask) {
  __shared__ float tile[32 * 32];
  const size_t across = (columns + 31) / 32;
  const size_t top = blockIdx.x / across * 32, left = blockIdx.x % across * 32;
  const int lane = threadIdx.x % 32;
  for (int r = threadIdx.x / 32; r < 32; r += blockDim.x / 32) {
    if (top + r >= rows || left + lane >= columns) continue;
    tile[32 * r + (lane ^ (r & mask))] = in[(top + r) * columns + left + lane];
  }
  __syncthreads();
  for (int c = threadIdx.x / 32; c < 32; c += blockDim.x / 32) {
    if (top + lane >= rows || left + c >= columns) continue;
    out[(left + c) * rows + top + lane] = tile[32 * lane + (c ^ (lane & mask))];
  }
}

void launch(const float* in, float* out, int rows, int columns, int threads, int mask) {
  const int tiles = ((rows + 31) / 32) * ((columns + 31) / 32);
  if (tiles > 0) swizzled<<<tiles, threads>>>(in, out, rows, columns, mask);
}

void transpose_plain(const float* in, float* out, int rows, int columns) {
  gather<<<20, 64>>>(in, out, rows, columns);
}

void transpose_tiled(const float* in, float* out, int rows, int columns) {
  launch(in, out, rows, columns, 256, 0);
}

void transpose_conflict_free(const float* in, float* out, int rows, int columns) {
  launch(in, out, rows, columns, 512, 31);
}

void transpose_fast(const float* in, float* out, int rows, int columns) {
  launch(in, out, rows, columns, 128, 31);
}
