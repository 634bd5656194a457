// A fence and an atomic counter let the last block to finish read every block's result.
#include <cstdio>

constexpr int blocks = 12;
__device__ int partial[blocks];
__device__ unsigned finished;
__managed__ int total;

__global__ void sum() {
  __shared__ bool is_last;
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = blockIdx.x * blockIdx.x;
    __threadfence();
    is_last = atomicInc(&finished, blocks) == blocks - 1;
    __threadfence();
  }
  __syncthreads();
  if (!is_last) return;
  if (threadIdx.x < blocks) atomicAdd(&total, partial[threadIdx.x]);
  if (threadIdx.x == 0) finished = 0;
}

int main() {
  sum<<<blocks, 32>>>();
  sum<<<blocks, 32>>>();
  cudaDeviceSynchronize();
  printf("%d\n", total);
}

// Output:
//   1012

// Sanitizer:
//   nothing
