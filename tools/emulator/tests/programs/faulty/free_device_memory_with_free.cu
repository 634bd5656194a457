// Device memory goes back with cudaFree.
#include <cstdlib>

int main() {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  free(values);  // error: invalid-free
}

// Sanitizer:
//   nothing
