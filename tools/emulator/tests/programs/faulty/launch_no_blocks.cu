// Rounding down leaves a small input with no block at all.
__device__ int values[100];

__global__ void fill() {
  values[threadIdx.x] = 1;
}

int main() {
  const int n = 100;
  fill<<<n / 256, 256>>>();  // error: launch-failed
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
