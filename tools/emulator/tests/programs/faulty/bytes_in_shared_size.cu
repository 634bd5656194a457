// The third launch argument counts bytes.
__device__ float out[64];

__global__ void reverse() {
  extern __shared__ float tile[];
  tile[threadIdx.x] = threadIdx.x;  // error: out-of-bounds
  __syncthreads();
  out[threadIdx.x] = tile[63 - threadIdx.x];
}

int main() {
  reverse<<<1, 64, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
