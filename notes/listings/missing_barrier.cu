// Wrong on purpose: a thread may overwrite what its neighbour has yet to read.
// See notes/shared-memory.md.
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

__global__ void rotate(int* values) {
  __shared__ int tile[4];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  const int next = tile[(threadIdx.x + 1) % 4];
  tile[threadIdx.x] = next;
  __syncthreads();
  values[threadIdx.x] = tile[threadIdx.x];
}

int main() {
  DeviceBuffer<int> values(std::vector<int>{1, 2, 3, 4});
  rotate<<<1, 4>>>(values.data());
  CUDA_CHECK(cudaGetLastError());
  for (const int value : values.to_host()) printf("%d ", value);
  printf("\n");
}
