// A kernel overruns what it allocated itself.
#include <cstdlib>

__device__ int* list;

__global__ void build(int n) {
  list = (int*)malloc(n * sizeof(int));
  for (int i = 1; i <= n; ++i) list[i] = i;  // error: out-of-bounds
}

int main() {
  build<<<1, 1>>>(10);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
