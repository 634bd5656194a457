// Thread 0 launches without waiting for the other threads to write the child's input.
__device__ int values[64], out[64];

__global__ void child() {
  out[threadIdx.x] = values[threadIdx.x];  // error: child-race
}

__global__ void parent() {
  values[threadIdx.x] = threadIdx.x + 1;  // other access
  if (threadIdx.x == 0) child<<<1, 64>>>();
}

int main() {
  parent<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
