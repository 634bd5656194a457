// The threads past the end skip the first barrier, and meet the others at the second.
__device__ int out[64];

__global__ void fill(int n) {
  if (threadIdx.x < n) {
    out[threadIdx.x] = 1;
    __syncthreads();  // error: barrier-divergence
  }
  __syncthreads();  // other access
}

int main() {
  fill<<<1, 64>>>(32);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   synccheck
