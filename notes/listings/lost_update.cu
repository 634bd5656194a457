// Wrong on purpose: many threads add to one counter. See notes/atomics.md.
#include <cstdio>

#include "common/device_buffer.hpp"

__global__ void count_multiples(int* count, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && i % 3 == 0) *count += 1;
}

int main() {
  DeviceBuffer<int> count(1);
  count.set_to_zero();
  count_multiples<<<4, 256>>>(count.data(), 1000);
  CUDA_CHECK(cudaGetLastError());
  printf("%d\n", count.to_host()[0]);
}
