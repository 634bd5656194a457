// cudaMemcpy counts bytes, so only a quarter of the input arrives.
__global__ void twice(float* values) {
  values[threadIdx.x] *= 2;  // error: unset-memory
}

int main() {
  const int n = 100;
  float values[n] = {}, *d_values;
  cudaMalloc(&d_values, sizeof values);
  cudaMemcpy(d_values, values, n, cudaMemcpyHostToDevice);
  twice<<<1, n>>>(d_values);
  cudaFree(d_values);
}

// Sanitizer:
//   initcheck
