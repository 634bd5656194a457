// A signed char makes a negative bin.
__global__ void count(int* bins, char letter) {
  atomicAdd(&bins[(signed char)letter], 1);  // error: out-of-bounds
}

int main() {
  int* bins;
  cudaMalloc(&bins, 256 * sizeof(int));
  cudaMemset(bins, 0, 256 * sizeof(int));
  count<<<1, 1>>>(bins, '\xe9');
  cudaFree(bins);
}

// Sanitizer:
//   memcheck
