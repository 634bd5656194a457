// Only the launching thread can see that a child's launch failed.
__global__ void child() {}

__global__ void parent(int n) {
  child<<<1, n>>>();  // error: launch-failed
}

int main() {
  parent<<<1, 1>>>(5000);
  cudaDeviceSynchronize();
  return cudaGetLastError() != cudaSuccess;
}

// Sanitizer:
//   nothing
