// The time is asked for before the second event has happened.
__device__ float values[256];

__global__ void work() {
  for (int i = 0; i < 1000; ++i) atomicAdd(&values[threadIdx.x % 2], 1);
}

int main() {
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventRecord(start);
  work<<<1, 256>>>();
  cudaEventRecord(stop);
  float milliseconds;
  cudaEventElapsedTime(&milliseconds, start, stop);  // error: api-error
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
