// A barrier does not wait for threads that have returned.
#include <cstdio>

__managed__ int values[100];

__global__ void reverse_in_block(int n) {
  __shared__ int copy[64];
  int first = blockIdx.x * 64, count = min(64, n - first);
  if (threadIdx.x >= count) return;
  copy[threadIdx.x] = values[first + threadIdx.x];
  __syncthreads();
  values[first + threadIdx.x] = copy[count - 1 - threadIdx.x];
}

// Here threads leave after they have written, and the barrier still publishes what they wrote.
__global__ void sum_and_leave() {
  __shared__ int sums[64];
  sums[threadIdx.x] = values[threadIdx.x];
  for (int half = 32; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x >= half) return;
    sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  values[99] = sums[0];
}

int main() {
  for (int i = 0; i < 100; ++i) values[i] = i;
  reverse_in_block<<<2, 64>>>(100);
  sum_and_leave<<<1, 64>>>();
  cudaDeviceSynchronize();
  printf("%d %d %d\n", values[0], values[64], values[99]);
}

// Output:
//   63 99 2016

// Sanitizer:
//   nothing
