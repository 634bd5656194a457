// Shared memory starts with whatever was there before.
__device__ int totals[8];

__global__ void count() {
  __shared__ int bins[8];
  atomicAdd(&bins[threadIdx.x % 8], 1);  // error: unset-memory
  __syncthreads();
  if (threadIdx.x < 8) totals[threadIdx.x] = bins[threadIdx.x];
}

int main() {
  count<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
