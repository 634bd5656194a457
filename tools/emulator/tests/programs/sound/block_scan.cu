// A scan of many blocks in three kernels, each ordered after the one before.
#include <cstdio>

constexpr int block = 64, n = 300, blocks = (n + block - 1) / block;
__managed__ int values[n], totals[blocks];

__global__ void scan_blocks(int* data, int count, int* block_totals) {
  __shared__ int buffers[2][block];
  int t = threadIdx.x, i = blockIdx.x * block + t, in = 0;
  buffers[in][t] = i < count ? data[i] : 0;
  for (int offset = 1; offset < block; offset *= 2, in = 1 - in) {
    __syncthreads();
    buffers[1 - in][t] = buffers[in][t] + (t >= offset ? buffers[in][t - offset] : 0);
  }
  if (i < count) data[i] = buffers[in][t];
  if (block_totals && t == block - 1) block_totals[blockIdx.x] = buffers[in][t];
}

__global__ void add_totals() {
  int i = blockIdx.x * block + threadIdx.x;
  if (blockIdx.x > 0 && i < n) values[i] += totals[blockIdx.x - 1];
}

int main() {
  for (int i = 0; i < n; ++i) values[i] = i + 1;
  scan_blocks<<<blocks, block>>>(values, n, totals);
  scan_blocks<<<1, block>>>(totals, blocks, nullptr);
  add_totals<<<blocks, block>>>();
  cudaDeviceSynchronize();
  printf("%d %d %d\n", values[63], values[64], values[n - 1]);
}

// Output:
//   2080 2145 45150

// Sanitizer:
//   nothing
