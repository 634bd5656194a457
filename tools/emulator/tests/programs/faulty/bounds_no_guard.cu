// The last block has more threads than there are elements left.
__global__ void fill(float* values) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = i;  // error: out-of-bounds
}

int main() {
  const int n = 1000;
  float* values;
  cudaMalloc(&values, n * sizeof(float));
  fill<<<(n + 255) / 256, 256>>>(values);
  cudaFree(values);
}

// Sanitizer:
//   memcheck
