// Atomics in the kernel do not make the host wait for their total.
__global__ void count(int* total) {
  atomicAdd_system(total, 1);
}

int main() {
  int* total;
  cudaMallocManaged(&total, sizeof(int));
  *total = 0;
  count<<<2, 32>>>(total);
  const int seen = *total;  // error: not-waited
  cudaFree(total);
  return seen > 64;
}

// Sanitizer:
//   nothing
