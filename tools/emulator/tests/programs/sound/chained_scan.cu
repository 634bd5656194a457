// Each block takes a ticket, waits for the running total of the one before, and passes it on.
#include <cstdio>

constexpr int blocks = 10;
__device__ int tickets, ready[blocks];
__managed__ int running[blocks];

__global__ void scan() {
  int ticket = atomicAdd(&tickets, 1), before = 0;
  if (ticket > 0) {
    while (atomicAdd(&ready[ticket - 1], 0) == 0) continue;
    __threadfence();
    before = running[ticket - 1];
  }
  running[ticket] = before + ticket + 1;
  __threadfence();
  atomicExch(&ready[ticket], 1);
}

int main() {
  scan<<<blocks, 1>>>();
  cudaDeviceSynchronize();
  printf("%d %d\n", running[4], running[blocks - 1]);
}

// Output:
//   15 55

// Sanitizer:
//   nothing
