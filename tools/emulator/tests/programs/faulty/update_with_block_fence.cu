// A block's fence orders nothing for the other blocks.
__device__ int lock, total;

__global__ void count() {
  while (atomicCAS(&lock, 0, 1) != 0) continue;
  __threadfence_block();
  total += 1;  // error: data-race
  __threadfence_block();
  atomicExch(&lock, 0);
}

int main() {
  count<<<4, 1>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
