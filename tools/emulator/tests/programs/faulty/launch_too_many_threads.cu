// A block has at most 1024 threads, and nothing reads the error.
__device__ int image[64][64];

__global__ void fill() {
  image[threadIdx.y][threadIdx.x] = 1;
}

int main() {
  fill<<<1, dim3(64, 64)>>>();  // error: launch-failed
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
