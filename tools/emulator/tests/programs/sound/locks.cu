// Plain updates under a lock: one in global memory for the grid, one in shared memory for a block.
#include <cstdio>

__device__ int grid_lock;
__managed__ int total;

__device__ void acquire(int* lock) {
  while (atomicCAS(lock, 0, 1) != 0) continue;
  __threadfence();
}

__device__ void release(int* lock) {
  __threadfence();
  atomicExch(lock, 0);
}

__global__ void count() {
  __shared__ int block_lock, block_total;
  if (threadIdx.x == 0) block_lock = block_total = 0;
  __syncthreads();
  acquire(&block_lock);
  block_total += threadIdx.x;
  release(&block_lock);
  __syncthreads();
  if (threadIdx.x != 0) return;
  acquire(&grid_lock);
  total += block_total;
  release(&grid_lock);
}

int main() {
  count<<<6, 40>>>();
  cudaDeviceSynchronize();
  printf("%d\n", total);
}

// Output:
//   4680

// Sanitizer:
//   racecheck
