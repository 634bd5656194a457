// The host waits for one stream and reads what another wrote.
#include <cstdio>

__managed__ int results[2];

__global__ void answer(int slot) {
  results[slot] = 42;  // other access
}

int main() {
  cudaStream_t streams[2];
  for (int i = 0; i < 2; ++i) {
    cudaStreamCreate(&streams[i]);
    answer<<<1, 1, 0, streams[i]>>>(i);
  }
  cudaStreamSynchronize(streams[0]);
  printf("%d\n", results[0]);
  printf("%d\n", results[1]);  // error: not-waited
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
