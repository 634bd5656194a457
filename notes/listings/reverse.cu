// Threads of a block trade values through shared memory. See notes/shared-memory.md.
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

constexpr int threads = 4;

__global__ void reverse_each_block(int* values) {
  __shared__ int tile[threads];
  const int i = blockIdx.x * threads + threadIdx.x;
  tile[threadIdx.x] = values[i];
  __syncthreads();  // every slot is written before any is read
  values[i] = tile[threads - 1 - threadIdx.x];
}

int main() {
  DeviceBuffer<int> values(std::vector<int>{1, 2, 3, 4, 5, 6, 7, 8});
  reverse_each_block<<<2, threads>>>(values.data());
  CUDA_CHECK(cudaGetLastError());
  for (const int value : values.to_host()) printf("%d ", value);
  printf("\n");
}
