// cudaMalloc counts bytes, and not elements.
__global__ void fill(float* values) {
  values[threadIdx.x] = 1;  // error: out-of-bounds
}

int main() {
  const int n = 100;
  float* values;
  cudaMalloc(&values, n);
  fill<<<1, n>>>(values);
  cudaFree(values);
}

// Sanitizer:
//   memcheck
