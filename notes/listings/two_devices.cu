// Data is made on the first device and changed on the last. See notes/multi-gpu.md.
#include <cstdio>

#include "common/device_buffer.hpp"

__global__ void number(int* values) {
  values[threadIdx.x] = threadIdx.x + 1;
}

__global__ void negate(int* values) {
  values[threadIdx.x] = -values[threadIdx.x];
}

int main() {
  int count = 0;
  CUDA_CHECK(cudaGetDeviceCount(&count));
  const int last = count - 1;

  CUDA_CHECK(cudaSetDevice(0));
  DeviceBuffer<int> here(4);
  number<<<1, 4>>>(here.data());
  CUDA_CHECK(cudaGetLastError());

  CUDA_CHECK(cudaSetDevice(last));
  DeviceBuffer<int> there(4);
  CUDA_CHECK(cudaMemcpyPeer(there.data(), last, here.data(), 0, here.bytes()));
  negate<<<1, 4>>>(there.data());
  CUDA_CHECK(cudaGetLastError());

  for (const int value : there.to_host()) printf("%d ", value);
  printf("\n");
}
