// Threads of one warp wait at different barriers.
__device__ int out[64];

__global__ void split() {
  if (threadIdx.x % 2 == 0) {
    out[threadIdx.x] = 1;
    __syncthreads();  // error: barrier-divergence
  } else {
    __syncthreads();  // other access
    out[threadIdx.x] = 2;
  }
}

int main() {
  split<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   synccheck
