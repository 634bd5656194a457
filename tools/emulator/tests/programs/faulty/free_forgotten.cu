// Each round allocates a buffer, and only the last is freed.
int main() {
  float* scratch;
  for (int round = 0; round < 3; ++round) cudaMalloc(&scratch, 1024);  // error: leak
  cudaFree(scratch);
}

// Sanitizer:
//   memcheck
