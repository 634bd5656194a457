// The function allocates into its own copy of the pointer, so the caller's stays null.
__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: out-of-bounds
}

void allocate(int* values) {
  cudaMalloc(&values, 32 * sizeof(int));
}

int main() {
  int* values = nullptr;
  allocate(values);
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
