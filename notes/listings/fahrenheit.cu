// Data goes to the device and comes back. See notes/memory.md.
#include <cstddef>
#include <cstdio>
#include <vector>

#include "common/check.hpp"
#include "common/device_buffer.hpp"

__global__ void to_fahrenheit(float* degrees, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) degrees[i] = degrees[i] * 9 / 5 + 32;
}

std::vector<float> by_hand(std::vector<float> host) {
  const std::size_t bytes = host.size() * sizeof(float);
  float* device = nullptr;
  CUDA_CHECK(cudaMalloc(&device, bytes));
  CUDA_CHECK(cudaMemcpy(device, host.data(), bytes, cudaMemcpyHostToDevice));
  to_fahrenheit<<<1, 32>>>(device, host.size());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(host.data(), device, bytes, cudaMemcpyDeviceToHost));
  CUDA_CHECK(cudaFree(device));
  return host;
}

std::vector<float> with_a_buffer(const std::vector<float>& host) {
  DeviceBuffer<float> device(host);
  to_fahrenheit<<<1, 32>>>(device.data(), device.size());
  CUDA_CHECK(cudaGetLastError());
  return device.to_host();
}

int main() {
  const std::vector<float> celsius{-40, 0, 100};
  for (const std::vector<float>& result : {by_hand(celsius), with_a_buffer(celsius)}) {
    printf("%g %g %g\n", result[0], result[1], result[2]);
  }
}
