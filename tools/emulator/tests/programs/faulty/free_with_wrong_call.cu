// Each kind of memory has its own call to free it, which takes the start of the allocation.
#include <cstdio>

int main() {
  int on_stack, *device, *pinned;
  cudaMalloc(&device, 32 * sizeof(int));
  cudaMallocHost(&pinned, 32 * sizeof(int));
  printf("%d\n", cudaFree(&on_stack));   // error: invalid-free
  printf("%d\n", cudaFree(device + 1));  // error: invalid-free
  printf("%d\n", cudaFreeHost(device));  // error: invalid-free
  cudaFree(device);
  cudaFreeHost(pinned);
}

// Output:
//   1
//   1
//   1

// Sanitizer:
//   memcheck
