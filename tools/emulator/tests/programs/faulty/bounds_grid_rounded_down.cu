// No thread writes the last 232 elements, and the host then uses one.
#include <cstdio>

__global__ void fill(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = i;
}

int main() {
  const int n = 1000;
  float values[n], *d_values;
  cudaMalloc(&d_values, sizeof values);
  fill<<<n / 256, 256>>>(d_values, n);
  cudaMemcpy(values, d_values, sizeof values, cudaMemcpyDeviceToHost);
  printf("%g\n", values[n - 1]);  // error: unset-memory
  cudaFree(d_values);
}

// Sanitizer:
//   initcheck
