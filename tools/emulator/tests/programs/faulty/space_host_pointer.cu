// The kernel is given the host's array in place of its copy.
#include <cstdlib>

__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: host-pointer
}

int main() {
  int* values = (int*)malloc(32 * sizeof(int));
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  free(values);
}

// Sanitizer:
//   memcheck
