// The first thread waits for a message from the last, which is in another warp or another block.
#include <cstdio>

__device__ int message;
__device__ volatile int posted;

__global__ void pass_message(int round) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0) {
    while (posted != round) continue;
    __threadfence();
    printf("%d\n", message);
  } else if (i == gridDim.x * blockDim.x - 1) {
    message = 100 * round + i;
    __threadfence();
    posted = round;
  }
}

int main() {
  pass_message<<<1, 64>>>(1);
  pass_message<<<3, 32>>>(2);
  cudaDeviceSynchronize();
}

// Output:
//   163
//   295

// Sanitizer:
//   nothing
