// The clock stops when the launch returns, and not when the kernel ends.
#include <chrono>
#include <cstdio>

__device__ float values[256];

__global__ void work() {
  values[threadIdx.x] += 1;
}

int main() {
  auto start = std::chrono::steady_clock::now();
  work<<<1, 256>>>();
  auto stop = std::chrono::steady_clock::now();  // error: timing
  printf("%g s\n", std::chrono::duration<double>(stop - start).count());
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
