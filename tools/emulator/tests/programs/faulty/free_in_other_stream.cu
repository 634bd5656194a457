// The buffer is freed in one stream while a kernel in another may still use it.
__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // other access
}

int main() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  int* values;
  cudaMallocAsync(&values, 32 * sizeof(int), first);
  fill<<<1, 32, 0, first>>>(values);
  cudaFreeAsync(values, second);  // error: stream-race
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
