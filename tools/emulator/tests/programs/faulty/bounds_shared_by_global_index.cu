// A shared array has a slot for each thread of the block, and is indexed by the grid.
__device__ int out[128];

__global__ void stage(int n) {
  __shared__ int tile[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) tile[i] = i;  // error: out-of-bounds
  __syncthreads();
  out[i] = tile[63 - threadIdx.x];
}

int main() {
  stage<<<2, 64>>>(128);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
