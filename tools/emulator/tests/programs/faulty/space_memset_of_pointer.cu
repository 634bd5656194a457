// The call is given the address of the pointer, which is on the host.
int main() {
  int* counts;
  cudaMalloc(&counts, 2 * sizeof(int));
  cudaMemset(&counts, 0, 2 * sizeof(int));  // error: host-pointer
  cudaFree(counts);
}

// Sanitizer:
//   memcheck
