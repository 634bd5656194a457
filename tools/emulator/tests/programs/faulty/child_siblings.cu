// Fire-and-forget children run in no order.
__device__ int total;

__global__ void child() {
  total += 1;  // error: child-race
}

__global__ void parent() {
  child<<<1, 1, 0, cudaStreamFireAndForget>>>();
  child<<<1, 1, 0, cudaStreamFireAndForget>>>();
}

int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
