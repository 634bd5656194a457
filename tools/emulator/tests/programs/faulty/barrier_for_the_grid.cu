// __syncthreads orders the threads of one block, and not the blocks of a grid.
__device__ int partial[4], total;

__global__ void sum() {
  if (threadIdx.x == 0) partial[blockIdx.x] = blockIdx.x + 1;  // other access
  __syncthreads();
  if (blockIdx.x == 3 && threadIdx.x == 0)
    total = partial[0] + partial[1] + partial[2] + partial[3];  // error: data-race
}

int main() {
  sum<<<4, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
