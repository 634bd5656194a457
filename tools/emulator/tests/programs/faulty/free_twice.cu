// One buffer is freed twice.
int main() {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  cudaFree(values);
  cudaFree(values);  // error: invalid-free
}

// Sanitizer:
//   memcheck
