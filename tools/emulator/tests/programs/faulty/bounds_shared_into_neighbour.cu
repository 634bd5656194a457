// The overrun of one shared array lands in the next, where the hardware sees nothing wrong.
__device__ int out[32];

__device__ void fill(int* slots, int first) {
  slots[first + threadIdx.x] = threadIdx.x;  // error: out-of-bounds
}

__global__ void stage(int first) {
  __shared__ int left[32], right[32];
  fill(right, 0);
  __syncthreads();
  fill(left, first);
  __syncthreads();
  out[threadIdx.x] = left[31] + right[threadIdx.x];
}

int main() {
  stage<<<1, 32>>>(1);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
