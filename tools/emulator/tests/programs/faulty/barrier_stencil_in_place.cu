// A stencil writes its result over the values that its neighbours still need.
__global__ void smooth(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0 || i >= n - 1) return;
  float mean = (values[i - 1] + values[i + 1]) / 2;  // other access
  values[i] = mean + 1;                              // error: data-race
}

int main() {
  float* values;
  cudaMalloc(&values, 100 * sizeof(float));
  cudaMemset(values, 0, 100 * sizeof(float));
  smooth<<<2, 64>>>(values, 100);
  cudaFree(values);
}

// Sanitizer:
//   nothing
