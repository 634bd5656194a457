// Timing with events, and with a host clock after waiting.
#include <chrono>
#include <cstdio>

__device__ float values[256];

__global__ void work() {
  for (int i = 0; i < 100; ++i) values[threadIdx.x] += i;
}

int main() {
  work<<<1, 256>>>();
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventRecord(start);
  work<<<1, 256>>>();
  cudaEventRecord(stop);
  cudaEventSynchronize(stop);
  float milliseconds = -1;
  cudaEventElapsedTime(&milliseconds, start, stop);

  auto before = std::chrono::steady_clock::now();
  work<<<1, 256>>>();
  cudaDeviceSynchronize();
  auto after = std::chrono::steady_clock::now();
  printf("time passed: %d %d\n", milliseconds > 0, after > before);
  cudaEventDestroy(start);
  cudaEventDestroy(stop);
}

// Output:
//   time passed: 1 1

// Sanitizer:
//   nothing
