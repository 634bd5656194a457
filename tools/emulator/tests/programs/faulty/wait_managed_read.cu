// A launch returns at once, so the host reads before the kernel has written.
#include <cstdio>

__global__ void answer(int* result) {
  *result = 42;  // other access
}

int main() {
  int* result;
  cudaMallocManaged(&result, sizeof(int));
  *result = 0;
  answer<<<1, 1>>>(result);
  printf("%d\n", *result);  // error: not-waited
  cudaFree(result);
}

// Sanitizer:
//   nothing
