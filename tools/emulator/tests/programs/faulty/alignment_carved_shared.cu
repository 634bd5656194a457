// Doubles placed after an odd number of ints are not aligned.
__device__ double out[5];

__global__ void stage() {
  extern __shared__ int keys[];
  double* values = (double*)&keys[blockDim.x];
  values[threadIdx.x] = threadIdx.x;  // error: misaligned
  __syncthreads();
  out[threadIdx.x] = values[4 - threadIdx.x];
}

int main() {
  stage<<<1, 5, 5 * (sizeof(int) + sizeof(double))>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
