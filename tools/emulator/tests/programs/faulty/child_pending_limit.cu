// More children are pending than the default limit of 2048, and no thread checks its launch.
__device__ int ran;

__global__ void child() {
  atomicAdd(&ran, 1);
}

__global__ void parent() {
  child<<<1, 1>>>();  // error: launch-limit
}

int main() {
  parent<<<32, 128>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
