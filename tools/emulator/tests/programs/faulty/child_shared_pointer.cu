// A child cannot reach its parent's shared memory.
__global__ void child(int* tile) {
  tile[threadIdx.x] += 1;
}

__device__ __noinline__ void launch(int* tile) {
  child<<<1, 32>>>(tile);  // error: child-pointer
}

__global__ void parent() {
  __shared__ int tile[32];
  tile[threadIdx.x] = 0;
  __syncthreads();
  if (threadIdx.x == 0) launch(tile);
}

int main() {
  parent<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
