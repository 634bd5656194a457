// The host reads the destination of a copy that it has only queued.
#include <cstdio>

int main() {
  int *host, *device;
  cudaMallocHost(&host, sizeof(int));
  cudaMalloc(&device, sizeof(int));
  cudaMemset(device, 1, sizeof(int));
  cudaMemcpyAsync(host, device, sizeof(int), cudaMemcpyDeviceToHost);  // other access
  printf("%x\n", *host);                                               // error: not-waited
  cudaFree(device);
  cudaFreeHost(host);
}

// Sanitizer:
//   nothing
