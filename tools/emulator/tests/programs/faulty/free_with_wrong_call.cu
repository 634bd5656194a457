// Each kind of memory has its own call to free it, which takes the start of the allocation.
int main() {
  int on_stack, *device, *pinned;
  cudaMalloc(&device, 32 * sizeof(int));
  cudaMallocHost(&pinned, 32 * sizeof(int));
  cudaFree(&on_stack);   // error: invalid-free
  cudaFree(device + 1);  // error: invalid-free
  cudaFreeHost(device);  // error: invalid-free
  cudaFree(device);
  cudaFreeHost(pinned);
}

// Sanitizer:
//   memcheck
