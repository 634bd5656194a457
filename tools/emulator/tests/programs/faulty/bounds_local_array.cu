// A thread's own array is one element too short.
__device__ int out[32];

__global__ void window(int radius) {
  int near[4];
  for (int k = 0; k <= 2 * radius; ++k) near[k] = threadIdx.x + k;  // error: out-of-bounds
  out[threadIdx.x] = near[threadIdx.x % 4];
}

int main() {
  window<<<1, 32>>>(2);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
