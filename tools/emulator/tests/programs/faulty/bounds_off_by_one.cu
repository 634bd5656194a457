// The guard lets one thread too many through.
__global__ void clear(char* text, int n) {
  if (threadIdx.x <= n) text[threadIdx.x] = ' ';  // error: out-of-bounds
}

int main() {
  char* text;
  cudaMalloc(&text, 13);
  clear<<<1, 32>>>(text, 13);
  cudaFree(text);
}

// Sanitizer:
//   memcheck
