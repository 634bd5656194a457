// A GPU does not trap on an integer division by zero: it gives a meaningless value.
__device__ int sums[4], counts[4], means[4];

__global__ void average() {
  means[threadIdx.x] = sums[threadIdx.x] / counts[threadIdx.x];  // error: arithmetic
}

int main() {
  average<<<1, 4>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
