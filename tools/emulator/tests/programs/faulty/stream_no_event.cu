// Nothing makes the second stream wait for the first.
__device__ int values[32], out[32];

__global__ void produce() {
  values[threadIdx.x] = threadIdx.x;  // other access
}
__global__ void consume() {
  out[threadIdx.x] = values[threadIdx.x];  // error: stream-race
}

int main() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  produce<<<1, 32, 0, first>>>();
  consume<<<1, 32, 0, second>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
