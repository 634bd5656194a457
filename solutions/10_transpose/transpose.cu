// Exercise 10, solved: a transpose, which is all about the order of accesses.
#include "transpose.hpp"

#include <cstddef>

#include "common/check.hpp"

unsigned blocks_to_cover(int count, int per_block) {
  return (count + per_block - 1) / per_block;
}

// Where an element is, in a matrix whose rows have this length.
__device__ std::size_t at(unsigned row, unsigned column, unsigned length) {
  return std::size_t{row} * length + column;
}

// Step 1: coalesced loads, scattered stores

__global__ void plain_kernel(const float* in, float* out, int rows, int columns) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && column < columns) out[at(column, row, rows)] = in[at(row, column, columns)];
}

void transpose_plain(const float* in, float* out, int rows, int columns) {
  if (rows == 0 || columns == 0) return;  // a grid of no blocks is an error
  const dim3 block(32, 8);
  const dim3 grid(blocks_to_cover(columns, block.x), blocks_to_cover(rows, block.y));
  plain_kernel<<<grid, block>>>(in, out, rows, columns);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: turn a tile round in shared memory

constexpr int tile_side = 32;

// With no padding, a column of the tile is 32 floats that are 32 apart: all in one bank. With one
// spare float in each row they are 33 apart, and so each is in the next bank.
template <int padding>
__global__ void tiled_kernel(const float* in, float* out, int rows, int columns) {
  __shared__ float tile[tile_side][tile_side + padding];
  const int left = blockIdx.x * tile_side;
  const int top = blockIdx.y * tile_side;
  const int x = threadIdx.x;
  const int y = threadIdx.y;

  // x runs along a row of `in`.
  if (top + y < rows && left + x < columns) tile[y][x] = in[at(top + y, left + x, columns)];
  __syncthreads();  // each thread stores an element that another loaded
  // Now x runs along a row of `out`. This is another element, so it has another guard.
  if (top + x < rows && left + y < columns) out[at(left + y, top + x, rows)] = tile[x][y];
}

template <int padding>
void launch_tiled(const float* in, float* out, int rows, int columns) {
  if (rows == 0 || columns == 0) return;
  const dim3 grid(blocks_to_cover(columns, tile_side), blocks_to_cover(rows, tile_side));
  tiled_kernel<padding><<<grid, dim3(tile_side, tile_side)>>>(in, out, rows, columns);
  CUDA_CHECK(cudaGetLastError());
}

void transpose_tiled(const float* in, float* out, int rows, int columns) {
  launch_tiled<0>(in, out, rows, columns);
}

// Step 3: one spare float in each row

void transpose_conflict_free(const float* in, float* out, int rows, int columns) {
  launch_tiled<1>(in, out, rows, columns);
}

// Step 4: eight loads in flight for each thread

constexpr int large_side = 64;  // 256 bytes in a row, where 128 would leave the memory hopping more
constexpr int block_rows = 8;

__global__ void fast_kernel(const float* in, float* out, int rows, int columns) {
  __shared__ float large_tile[large_side][large_side + 1];
  // Blocks start roughly in order of x. With x going down `in`, those that run together write
  // neighbouring pieces of `out`, and memory minds scattered stores more than scattered loads.
  const int top = blockIdx.x * large_side;
  const int left = blockIdx.y * large_side;
  const int x = threadIdx.x;

  // Unrolled, the loop starts all its loads before it waits for the first.
#pragma unroll
  for (int first = 0; first < large_side; first += block_rows) {
    const int y = first + threadIdx.y;
    if (top + y < rows && left + x < columns) large_tile[y][x] = in[at(top + y, left + x, columns)];
  }
  __syncthreads();  // the whole tile is loaded before any of it is stored
#pragma unroll
  for (int first = 0; first < large_side; first += block_rows) {
    const int y = first + threadIdx.y;
    if (top + x < rows && left + y < columns) out[at(left + y, top + x, rows)] = large_tile[x][y];
  }
}

void transpose_fast(const float* in, float* out, int rows, int columns) {
  if (rows == 0 || columns == 0) return;
  const dim3 grid(blocks_to_cover(rows, large_side), blocks_to_cover(columns, large_side));
  fast_kernel<<<grid, dim3(large_side, block_rows)>>>(in, out, rows, columns);
  CUDA_CHECK(cudaGetLastError());
}
