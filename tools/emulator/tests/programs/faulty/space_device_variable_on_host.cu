// The host's name for a device variable is not the variable.
#include <cstdio>

__device__ int result;

__global__ void answer() {
  result = 42;
}

int main() {
  answer<<<1, 1>>>();
  cudaDeviceSynchronize();
  printf("%d\n", result);  // error: device-pointer
}

// Sanitizer:
//   nothing
