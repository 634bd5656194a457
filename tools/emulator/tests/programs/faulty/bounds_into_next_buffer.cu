// On a GPU the next allocation starts where this one ends, so the overrun lands in valid memory.
__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: out-of-bounds
}

int main() {
  int *first, *second;
  cudaMalloc(&first, 128 * sizeof(int));
  cudaMalloc(&second, 128 * sizeof(int));
  fill<<<1, 256>>>(first);
  cudaFree(first);
  cudaFree(second);
}

// Sanitizer:
//   nothing
