// The tree's first step pairs 64 slots, and the block filled only 48.
__device__ int total;

__global__ void sum() {
  __shared__ int sums[64];
  sums[threadIdx.x] = 1;
  for (int half = 32; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];  // error: unset-memory
  }
  if (threadIdx.x == 0) total = sums[0];
}

int main() {
  sum<<<1, 48>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
