// One buffer is freed twice.
#include <cstdio>

int main() {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  cudaFree(values);
  printf("%d\n", cudaFree(values));  // error: invalid-free
}

// Output:
//   1

// Sanitizer:
//   memcheck
