// Sixteen bytes in one load. See notes/coalescing.md.
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

__global__ void add_fours(const float* in, float* sums) {
  const float4 four = reinterpret_cast<const float4*>(in)[threadIdx.x];
  sums[threadIdx.x] = four.x + four.y + four.z + four.w;
}

int main() {
  const DeviceBuffer<float> in(std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8});
  DeviceBuffer<float> sums(2);
  add_fours<<<1, 2>>>(in.data(), sums.data());
  CUDA_CHECK(cudaGetLastError());

  const std::vector<float> result = sums.to_host();
  printf("%g %g\n", result[0], result[1]);
}
