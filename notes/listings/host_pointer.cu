// Wrong on purpose: a kernel is given host memory. See notes/memory.md.
#include <vector>

#include "common/check.hpp"

__global__ void clear(float* values) {
  values[threadIdx.x] = 0;
}

int main() {
  std::vector<float> host(32);
  clear<<<1, 32>>>(host.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
