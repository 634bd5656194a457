// Exercise 15: six functions, each with one bug. The lesson is README.md, and bugs.hpp says what
// each function must do. Check your work with ./workbook check 15
#include "bugs.hpp"

#include "common/check.hpp"

constexpr int block_size = 256;

unsigned blocks_to_cover(std::size_t n, std::size_t per_block) {
  return static_cast<unsigned>((n + per_block - 1) / per_block);
}

__device__ std::size_t global_index() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

// TODO (step 1): mend the mirror.

__global__ void mirror_pixels(const float* in, float* out, int width, int height) {
  const std::size_t pixel = global_index();
  const std::size_t y = pixel / width;
  const std::size_t x = pixel % width;
  if (y < height) out[y * width + (width - x)] = in[pixel];
}

void mirror(const float* in, float* out, int width, int height) {
  const std::size_t pixels = std::size_t(width) * height;
  if (pixels == 0) return;
  mirror_pixels<<<blocks_to_cover(pixels, block_size), block_size>>>(in, out, width, height);
  CUDA_CHECK(cudaGetLastError());
}

// TODO (step 2): mend the column totals.

__global__ void add_cells(const int* table, int* totals, int width, std::size_t cells) {
  const std::size_t cell = global_index();
  if (cell < cells) atomicAdd(&totals[cell % width], table[cell]);
}

void column_totals(const int* table, int* totals, int width, int height) {
  CUDA_CHECK(cudaMemset(totals, 0, width));
  const std::size_t cells = std::size_t(width) * height;
  if (cells == 0) return;
  add_cells<<<blocks_to_cover(cells, block_size), block_size>>>(table, totals, width, cells);
  CUDA_CHECK(cudaGetLastError());
}

// TODO (step 3): mend the sorted groups.

// An element's place is the number of elements that come before it. Equal ones keep their order.
__global__ void sort_group(const int* in, int* out, std::size_t n) {
  __shared__ int group[group_size];
  const std::size_t first = std::size_t{blockIdx.x} * group_size;
  const int size = n - first < group_size ? n - first : group_size;
  const int me = threadIdx.x;
  if (me < size) group[me] = in[first + me];
  __syncwarp();
  if (me >= size) return;

  const int mine = group[me];
  int place = 0;
  for (int other = 0; other < size; ++other) {
    const int value = group[other];
    if (value < mine || (value == mine && other < me)) ++place;
  }
  out[first + place] = mine;
}

void sort_groups(const int* in, int* out, std::size_t n) {
  if (n == 0) return;
  sort_group<<<blocks_to_cover(n, group_size), group_size>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}

// TODO (step 4): mend the negatives.

__global__ void append_negatives(const int* in, int* out, unsigned long long* count,
                                 std::size_t n) {
  const std::size_t i = global_index();
  if (i >= n || in[i] >= 0) return;
  out[*count] = in[i];
  atomicAdd(count, 1ull);
}

void collect_negatives(const int* in, int* out, unsigned long long* count, std::size_t n) {
  CUDA_CHECK(cudaMemset(count, 0, sizeof *count));
  if (n == 0) return;
  append_negatives<<<blocks_to_cover(n, block_size), block_size>>>(in, out, count, n);
  CUDA_CHECK(cudaGetLastError());
}

// TODO (step 5): mend the differences.

__global__ void subtract_previous(const int* in, int* out, std::size_t n) {
  const std::size_t i = global_index();
  const int mine = i < n ? in[i] : 0;
  int previous = __shfl_up_sync(0xffffffff, mine, 1);
  if (i >= n) return;
  if (i == 0) previous = 0;
  out[i] = mine - previous;
}

void differences(const int* in, int* out, std::size_t n) {
  if (n == 0) return;
  subtract_previous<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}

// TODO (step 6): mend the fading totals.

__global__ void halve(float* totals, std::size_t n) {
  const std::size_t i = global_index();
  if (i < n) totals[i] /= 2;
}

__global__ void add(const float* latest, float* totals, std::size_t n) {
  const std::size_t i = global_index();
  if (i < n) totals[i] += latest[i];
}

// The totals are halved while the readings are on their way.
void fade_and_add(const float* readings, float* latest, float* totals, std::size_t n) {
  if (n == 0) return;
  const unsigned blocks = blocks_to_cover(n, block_size);
  cudaStream_t upload, compute;
  cudaEvent_t arrived;
  CUDA_CHECK(cudaStreamCreate(&upload));
  CUDA_CHECK(cudaStreamCreate(&compute));
  CUDA_CHECK(cudaEventCreate(&arrived));

  CUDA_CHECK(cudaMemcpyAsync(latest, readings, n * sizeof(float), cudaMemcpyHostToDevice, upload));
  halve<<<blocks, block_size, 0, compute>>>(totals, n);
  CUDA_CHECK(cudaStreamWaitEvent(compute, arrived));
  CUDA_CHECK(cudaEventRecord(arrived, upload));
  add<<<blocks, block_size, 0, compute>>>(latest, totals, n);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());

  CUDA_CHECK(cudaEventDestroy(arrived));
  CUDA_CHECK(cudaStreamDestroy(upload));
  CUDA_CHECK(cudaStreamDestroy(compute));
}
