// The last warp of a reduction needs only __syncwarp, between each read and the next write.
#include <cstdio>

__managed__ int total, swapped[32];

__global__ void sum() {
  __shared__ int values[64];
  int i = threadIdx.x;
  values[i] = i;
  __syncthreads();
  if (i >= 32) return;
  int mine = values[i];
  for (int offset = 32; offset > 0; offset /= 2) {
    mine += values[i + offset];
    __syncwarp();
    values[i] = mine;
    __syncwarp();
  }
  if (i == 0) total = mine;
}

__global__ void swap_in_pairs() {
  int lane = threadIdx.x;
  unsigned pair = 3u << (lane & ~1);
  swapped[lane] = lane;
  __syncwarp(pair);
  int other = swapped[lane ^ 1];
  __syncwarp(pair);
  swapped[lane] = other;
}

int main() {
  sum<<<1, 64>>>();
  swap_in_pairs<<<1, 32>>>();
  cudaDeviceSynchronize();
  printf("%d, %d %d\n", total, swapped[0], swapped[31]);
}

// Output:
//   2016, 1 30

// Sanitizer:
//   nothing
