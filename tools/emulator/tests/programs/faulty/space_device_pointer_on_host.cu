// The host reads the result without copying it back.
#include <cstdio>

__global__ void answer(int* result) {
  *result = 42;
}

int main() {
  int* result;
  cudaMalloc(&result, sizeof(int));
  answer<<<1, 1>>>(result);
  cudaDeviceSynchronize();
  printf("%d\n", *result);  // error: device-pointer
  cudaFree(result);
}

// Sanitizer:
//   nothing
