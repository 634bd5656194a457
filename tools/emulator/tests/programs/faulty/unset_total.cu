// cudaMalloc does not clear what it returns.
__global__ void count(int* total) {
  atomicAdd(total, 1);  // error: unset-memory
}

int main() {
  int* total;
  cudaMalloc(&total, sizeof(int));
  count<<<2, 32>>>(total);
  cudaFree(total);
}

// Sanitizer:
//   initcheck
