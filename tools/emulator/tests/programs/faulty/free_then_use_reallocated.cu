// On a GPU the new buffer takes the old one's address, so the stale pointer seems to work.
__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: use-after-free
}

int main() {
  int *old, *fresh;
  cudaMalloc(&old, 32 * sizeof(int));
  cudaFree(old);
  cudaMalloc(&fresh, 32 * sizeof(int));
  fill<<<1, 32>>>(old);
  cudaFree(fresh);
}

// Sanitizer:
//   nothing
