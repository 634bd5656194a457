// The host refills a pinned buffer that a queued copy has yet to read.
int main() {
  int *staging, *device;
  cudaMallocHost(&staging, sizeof(int));
  cudaMalloc(&device, 4 * sizeof(int));
  for (int i = 0; i < 4; ++i) {
    *staging = i;                                                               // error: not-waited
    cudaMemcpyAsync(device + i, staging, sizeof(int), cudaMemcpyHostToDevice);  // other access
  }
  cudaFree(device);
  cudaFreeHost(staging);
}

// Sanitizer:
//   nothing
