// cudaDeviceSynchronize does not return the error of a launch that never started.
__global__ void work() {}

int main() {
  work<<<32, 2000>>>();  // error: launch-failed
  return cudaDeviceSynchronize() != cudaSuccess;
}

// Sanitizer:
//   memcheck
