// A polynomial's coefficients in constant memory. See notes/constant-memory.md.
#include <cstdio>

#include "common/device_buffer.hpp"

constexpr int terms = 3;
__constant__ int coefficients[terms];

__global__ void evaluate(int* out) {
  const int x = threadIdx.x;
  int y = 0;
  for (int k = 0; k < terms; ++k) y = y * x + coefficients[k];
  out[x] = y;
}

int main() {
  const int host[terms] = {2, 3, 1};  // 2x^2 + 3x + 1
  CUDA_CHECK(cudaMemcpyToSymbol(coefficients, host, sizeof host));

  DeviceBuffer<int> out(4);
  evaluate<<<1, 4>>>(out.data());
  CUDA_CHECK(cudaGetLastError());
  for (const int y : out.to_host()) printf("%d ", y);
  printf("\n");
}
