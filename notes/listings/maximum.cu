// One block finds the largest of a few numbers. See notes/reductions.md.
#include <climits>
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

constexpr int threads = 8;  // a power of two

__global__ void largest(const int* values, int n, int* result) {
  __shared__ int best[threads];
  const int t = threadIdx.x;
  best[t] = t < n ? values[t] : INT_MIN;
  for (int half = threads / 2; half > 0; half /= 2) {
    __syncthreads();  // the round before is complete
    if (t < half) best[t] = max(best[t], best[t + half]);
  }
  if (t == 0) *result = best[0];
}

int main() {
  const DeviceBuffer<int> values(std::vector<int>{3, 1, 4, 1, 5, 9, 2});
  DeviceBuffer<int> result(1);
  largest<<<1, threads>>>(values.data(), values.size(), result.data());
  CUDA_CHECK(cudaGetLastError());
  printf("%d\n", result.to_host()[0]);
}
