// The buffer is on the device that was current when it was allocated.
// Not for the GPU: it needs two of them.
// Environment: CUEMU_DEVICES=2
__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: wrong-device
}

int main() {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  cudaSetDevice(1);
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
