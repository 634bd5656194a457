// For each number, how many are smaller? See notes/tiles.md.
#include <climits>
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

constexpr int threads = 4;

__global__ void count_smaller(const int* values, int n, int* ranks) {
  __shared__ int tile[threads];
  const int i = blockIdx.x * threads + threadIdx.x;
  const int mine = i < n ? values[i] : 0;
  int smaller = 0;
  for (int start = 0; start < n; start += threads) {
    const int j = start + threadIdx.x;
    tile[threadIdx.x] = j < n ? values[j] : INT_MAX;
    __syncthreads();  // the tile is full before anyone reads it
    for (int k = 0; k < threads; ++k) smaller += tile[k] < mine ? 1 : 0;
    __syncthreads();  // everyone has read it before it is filled again
  }
  if (i < n) ranks[i] = smaller;
}

int main() {
  const DeviceBuffer<int> values(std::vector<int>{30, 10, 60, 20, 50, 40});
  DeviceBuffer<int> ranks(values.size());
  count_smaller<<<2, threads>>>(values.data(), values.size(), ranks.data());
  CUDA_CHECK(cudaGetLastError());
  for (const int rank : ranks.to_host()) printf("%d ", rank);
  printf("\n");
}
