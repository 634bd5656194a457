// A long loop is not an endless one, even while other threads wait for it at a barrier.
#include <cstdio>

__global__ void iterate() {
  __shared__ unsigned state;
  if (threadIdx.x == 0) {
    unsigned x = 1;
    for (int i = 0; i < 3000000; ++i) x = x * 1664525 + 1013904223;
    state = x;
  }
  __syncthreads();
  if (threadIdx.x == 63) printf("%u\n", state);
}

int main() {
  iterate<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Output:
//   3644761281

// Sanitizer:
//   nothing
