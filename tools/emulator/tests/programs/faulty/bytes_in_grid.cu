// The launch has a thread for each byte.
__global__ void fill(int* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = i;  // error: out-of-bounds
}

int main() {
  const int bytes = 100 * sizeof(int);
  int* values;
  cudaMalloc(&values, bytes);
  fill<<<(bytes + 63) / 64, 64>>>(values, bytes);
  cudaFree(values);
}

// Sanitizer:
//   memcheck
