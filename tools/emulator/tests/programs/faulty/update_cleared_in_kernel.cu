// Block 0 clears the total while other blocks may already have added to it.
__device__ int total;

__global__ void count() {
  if (blockIdx.x == 0 && threadIdx.x == 0) total = 0;  // other access
  __syncthreads();
  atomicAdd(&total, 1);  // error: data-race
}

int main() {
  count<<<4, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
