// Copying memory that was never written does not make it written.
__global__ void twice(float* values) {
  values[threadIdx.x] *= 2;  // error: unset-memory
}

int main() {
  float *first, *second;
  cudaMalloc(&first, 32 * sizeof(float));
  cudaMalloc(&second, 32 * sizeof(float));
  cudaMemcpy(second, first, 32 * sizeof(float), cudaMemcpyDeviceToDevice);
  twice<<<1, 32>>>(second);
  cudaFree(first);
  cudaFree(second);
}

// Sanitizer:
//   initcheck
