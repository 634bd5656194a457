// Blocks draw a ticket before they first use shared memory, so others may use it in between.
// Not for the GPU: it tests the order in which the emulator runs blocks. 32 * (0 + ... + 9) = 1440.
#include <cstdio>

__device__ int next_ticket;
__managed__ int total;

__global__ void add_tickets() {
  __shared__ int ticket;
  if (threadIdx.x == 0) ticket = atomicAdd(&next_ticket, 1);
  __syncthreads();
  atomicAdd(&total, ticket);
}

int main() {
  add_tickets<<<10, 32>>>();
  cudaDeviceSynchronize();
  printf("%d\n", total);
}

// Output:
//   1440
