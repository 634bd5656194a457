// Wrong on purpose: the guard lets one thread too many through. See notes/debugging.md.
#include "common/device_buffer.hpp"

__global__ void number(int* values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= n) values[i] = i;
}

int main() {
  DeviceBuffer<int> values(100);
  number<<<4, 32>>>(values.data(), values.size());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
