// __syncwarp does not order one warp against another.
__device__ int out[64];

__global__ void read_first_warp() {
  __shared__ int slots[64];
  slots[threadIdx.x] = threadIdx.x;  // other access
  __syncwarp();
  out[threadIdx.x] = slots[threadIdx.x % 32];  // error: data-race
}

int main() {
  read_first_warp<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   racecheck
