// A loop that strides by the block and not by the grid visits elements more than once.
__device__ int values[500];

__global__ void increment(int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x)
    values[i] += 1;  // error: data-race
}

int main() {
  increment<<<2, 64>>>(500);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
