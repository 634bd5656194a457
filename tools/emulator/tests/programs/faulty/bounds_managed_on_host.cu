// Here it is the host that runs past the end of managed memory.
int main() {
  int* values;
  cudaMallocManaged(&values, 100 * sizeof(int));
  for (int i = 0; i <= 100; ++i) values[i] = i;  // error: out-of-bounds
  cudaFree(values);
}

// Sanitizer:
//   nothing
