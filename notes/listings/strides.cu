// One warp reads 32 floats in three patterns. See notes/coalescing.md.
#include <cstdio>
#include <numeric>
#include <vector>

#include "common/device_buffer.hpp"

__global__ void neighbours(const float* in, float* out) {
  out[threadIdx.x] = in[threadIdx.x];
}

__global__ void shifted(const float* in, float* out) {
  out[threadIdx.x] = in[threadIdx.x + 1];
}

__global__ void strided(const float* in, float* out) {
  out[threadIdx.x] = in[threadIdx.x * 8];
}

int main() {
  std::vector<float> numbers(256);
  std::iota(numbers.begin(), numbers.end(), 0.0f);
  const DeviceBuffer<float> in(numbers);
  DeviceBuffer<float> out(32);

  for (const auto kernel : {neighbours, shifted, strided}) {
    kernel<<<1, 32>>>(in.data(), out.data());
    CUDA_CHECK(cudaGetLastError());
    printf("lane 31 read element %g\n", out.to_host()[31]);
  }
}
