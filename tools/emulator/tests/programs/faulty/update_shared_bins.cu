// Shared memory needs atomics too.
__device__ int totals[8];

__global__ void count() {
  __shared__ int bins[8];
  if (threadIdx.x < 8) bins[threadIdx.x] = 0;
  __syncthreads();
  bins[threadIdx.x % 8]++;  // error: data-race
  __syncthreads();
  if (threadIdx.x < 8) totals[threadIdx.x] = bins[threadIdx.x];
}

int main() {
  count<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   racecheck
