// One warp whose lanes loop for different times. See notes/divergence.md.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

#include "common/device_buffer.hpp"

__global__ void count_steps(int* steps) {
  int count = 0;
  for (int value = threadIdx.x + 1; value != 1; ++count) {
    value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  }
  steps[threadIdx.x] = count;
}

int main() {
  DeviceBuffer<int> device(32);
  count_steps<<<1, 32>>>(device.data());
  CUDA_CHECK(cudaGetLastError());

  const std::vector<int> steps = device.to_host();
  printf("all lanes together: %d steps\n", std::accumulate(steps.begin(), steps.end(), 0));
  printf("the slowest lane: %d steps\n", *std::max_element(steps.begin(), steps.end()));
}
