// Exercise 13, solved: a matrix product. Each step gets more multiplications out of every load.
#include "matmul.hpp"

#include <cstddef>

#include "common/check.hpp"

// A matrix that reads as 0 outside its edges. Zeros add nothing to a sum, so tiles that hang over
// an edge need no other care.
struct Matrix {
  const float* elements;
  int rows, columns;

  __device__ const float* address(int row, int column) const {
    return elements + static_cast<std::size_t>(row) * columns + column;
  }

  __device__ float one(int row, int column) const {
    return row < rows && column < columns ? *address(row, column) : 0;
  }

  // For step 4. `column` is a multiple of 4. If the row length is too, the four are aligned, and
  // are all inside or all outside.
  __device__ float4 four(int row, int column) const {
    if (columns % 4 == 0 && row < rows && column < columns) {
      return *reinterpret_cast<const float4*>(address(row, column));
    }
    return {one(row, column), one(row, column + 1), one(row, column + 2), one(row, column + 3)};
  }
};

struct Product {
  Matrix a, b;
  float* c;

  __device__ void store(int row, int column, float sum) const {
    if (row < a.rows && column < b.columns) {
      c[static_cast<std::size_t>(row) * b.columns + column] = sum;
    }
  }
};

// A block for each square of c with this side.
void launch(void (*kernel)(Product), int side, dim3 block, const float* a, const float* b, float* c,
            Sizes sizes) {
  if (sizes.m == 0 || sizes.n == 0) return;  // but with k = 0 there are zeros to write
  const dim3 grid((sizes.n + side - 1) / side, (sizes.m + side - 1) / side);
  kernel<<<grid, block>>>(Product{{a, sizes.m, sizes.k}, {b, sizes.k, sizes.n}, c});
  CUDA_CHECK(cudaGetLastError());
}

// Step 1: two global loads for each multiplication

// x runs along a row of c. So a warp reads one element of a, and a piece of a row of b.
__global__ void plain_kernel(Product product) {
  const Matrix a = product.a, b = product.b;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= a.rows || column >= b.columns) return;
  float sum = 0;
  for (int p = 0; p < a.columns; ++p) sum += *a.address(row, p) * *b.address(p, column);
  product.store(row, column, sum);
}

void multiply_plain(const float* a, const float* b, float* c, Sizes sizes) {
  launch(plain_kernel, 32, dim3(32, 32), a, b, c, sizes);
}

// Step 2: two shared loads for each multiplication

constexpr int tile_side = 32;

__global__ void tiled_kernel(Product product) {
  __shared__ float a_tile[tile_side][tile_side];
  __shared__ float b_tile[tile_side][tile_side];
  const int x = threadIdx.x, y = threadIdx.y;
  const int column = blockIdx.x * tile_side + x;
  const int row = blockIdx.y * tile_side + y;

  // A thread outside c stays, because it loads elements that others need.
  float sum = 0;
  for (int start = 0; start < product.a.columns; start += tile_side) {
    a_tile[y][x] = product.a.one(row, start + x);
    b_tile[y][x] = product.b.one(start + y, column);
    __syncthreads();  // the tiles are whole before anyone reads them
#pragma unroll
    for (int p = 0; p < tile_side; ++p) sum += a_tile[y][p] * b_tile[p][x];
    __syncthreads();  // and everyone has finished with them before the next are loaded
  }
  product.store(row, column, sum);
}

void multiply_tiled(const float* a, const float* b, float* c, Sizes sizes) {
  launch(tiled_kernel, tile_side, dim3(tile_side, tile_side), a, b, c, sizes);
}

// Step 3: 16 shared loads for 64 multiplications

constexpr int patch_side = 8;     // a thread sums 8 by 8 elements of c
constexpr int threads_side = 16;  // a block has 16 by 16 threads
constexpr int block_size = threads_side * threads_side;
constexpr int large_side = patch_side * threads_side;  // and so sums 128 by 128
constexpr int depth = 8;  // the columns of a, and rows of b, that are in shared memory at a time

// With the loops unrolled every index is a constant, so all three arrays stay in registers.
__device__ void add_products(float (&sums)[patch_side][patch_side], const float* from_a,
                             const float* from_b) {
#pragma unroll
  for (int i = 0; i < patch_side; ++i) {
#pragma unroll
    for (int j = 0; j < patch_side; ++j) sums[i][j] += from_a[i] * from_b[j];
  }
}

// A thread's rows and columns are 16 apart, so that neighbouring threads touch neighbouring floats.
// The launch bounds ask the compiler to leave registers for two blocks on each multiprocessor.
__global__ void __launch_bounds__(block_size, 2) register_kernel(Product product) {
  __shared__ float a_tile[large_side][depth];
  __shared__ float b_tile[depth][large_side];
  const int x = threadIdx.x % threads_side, y = threadIdx.x / threads_side;
  const int left = blockIdx.x * large_side, top = blockIdx.y * large_side;

  float sums[patch_side][patch_side] = {};
  for (int start = 0; start < product.a.columns; start += depth) {
#pragma unroll
    for (int first = 0; first < large_side * depth; first += block_size) {
      const unsigned i = first + threadIdx.x;
      a_tile[i / depth][i % depth] = product.a.one(top + i / depth, start + i % depth);
      b_tile[i / large_side][i % large_side] =
          product.b.one(start + i / large_side, left + i % large_side);
    }
    __syncthreads();  // the tiles are whole
#pragma unroll
    for (int p = 0; p < depth; ++p) {
      float from_a[patch_side], from_b[patch_side];
#pragma unroll
      for (int i = 0; i < patch_side; ++i) {
        from_a[i] = a_tile[y + i * threads_side][p];
        from_b[i] = b_tile[p][x + i * threads_side];
      }
      add_products(sums, from_a, from_b);
    }
    __syncthreads();  // everyone has finished with the tiles
  }

#pragma unroll
  for (int i = 0; i < patch_side; ++i) {
#pragma unroll
    for (int j = 0; j < patch_side; ++j) {
      product.store(top + y + i * threads_side, left + x + j * threads_side, sums[i][j]);
    }
  }
}

void multiply_registers(const float* a, const float* b, float* c, Sizes sizes) {
  launch(register_kernel, large_side, block_size, a, b, c, sizes);
}

// Step 4: 4 shared loads for 64 multiplications, and no waiting for global memory

// A thread's 8 rows or columns are now two runs of 4, half a tile apart. Each run is one float4,
// and the runs of neighbouring threads lie side by side, in different banks.
__device__ int place_in_tile(int thread, int i) {
  return i / 4 * (large_side / 2) + 4 * thread + i % 4;
}

__device__ void read_runs(float (&values)[patch_side], const float* tile_row, int thread) {
#pragma unroll
  for (int i = 0; i < patch_side; i += 4) {
    const float4 run = *reinterpret_cast<const float4*>(tile_row + place_in_tile(thread, i));
    values[i] = run.x;
    values[i + 1] = run.y;
    values[i + 2] = run.z;
    values[i + 3] = run.w;
  }
}

__global__ void __launch_bounds__(block_size, 2) fast_kernel(Product product) {
  // The tile of a is stored transposed, so that a run of rows is side by side too. Padding by 4
  // spreads its stores over the banks, and keeps each row aligned.
  __shared__ __align__(16) float a_turned[depth][large_side + 4];
  __shared__ __align__(16) float b_rows[depth][large_side];
  const int x = threadIdx.x % threads_side, y = threadIdx.x / threads_side;
  const int left = blockIdx.x * large_side, top = blockIdx.y * large_side;

  // Each thread loads one float4 of each tile, from here.
  static_assert(4 * block_size == large_side * depth);
  const int a_row = 4 * threadIdx.x / depth, a_column = 4 * threadIdx.x % depth;
  const int b_row = 4 * threadIdx.x / large_side, b_column = 4 * threadIdx.x % large_side;
  float4 next_a = product.a.four(top + a_row, a_column);
  float4 next_b = product.b.four(b_row, left + b_column);

  float sums[patch_side][patch_side] = {};
  for (int start = 0; start < product.a.columns; start += depth) {
    a_turned[a_column][a_row] = next_a.x;
    a_turned[a_column + 1][a_row] = next_a.y;
    a_turned[a_column + 2][a_row] = next_a.z;
    a_turned[a_column + 3][a_row] = next_a.w;
    *reinterpret_cast<float4*>(&b_rows[b_row][b_column]) = next_b;
    __syncthreads();  // both tiles are stored

    // Nothing needs these until the next turn, so they arrive while the thread multiplies.
    next_a = product.a.four(top + a_row, start + depth + a_column);
    next_b = product.b.four(start + depth + b_row, left + b_column);
#pragma unroll
    for (int p = 0; p < depth; ++p) {
      float from_a[patch_side], from_b[patch_side];
      read_runs(from_a, a_turned[p], y);
      read_runs(from_b, b_rows[p], x);
      add_products(sums, from_a, from_b);
    }
    __syncthreads();  // both tiles are used up
  }

#pragma unroll
  for (int i = 0; i < patch_side; ++i) {
#pragma unroll
    for (int j = 0; j < patch_side; ++j) {
      product.store(top + place_in_tile(y, i), left + place_in_tile(x, j), sums[i][j]);
    }
  }
}

void multiply_fast(const float* a, const float* b, float* c, Sizes sizes) {
  launch(fast_kernel, large_side, block_size, a, b, c, sizes);
}
