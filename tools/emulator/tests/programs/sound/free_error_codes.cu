// A call that cannot free its argument returns an error, and this program reads it.
#include <cstdio>

int main() {
  int on_stack, *device, *pinned;
  cudaMalloc(&device, 32 * sizeof(int));
  cudaMallocHost(&pinned, 32 * sizeof(int));
  printf("%d\n", cudaFree(&on_stack));
  printf("%d\n", cudaFree(device + 1));
  printf("%d\n", cudaFreeHost(device));
  cudaFree(device);
  cudaFreeHost(pinned);
}

// Output:
//   1
//   1
//   1

// Sanitizer:
//   memcheck
