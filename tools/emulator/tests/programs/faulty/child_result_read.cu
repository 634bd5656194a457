// A parent cannot wait for its child: only a tail launch sees the result.
__device__ int result, out;

__global__ void child() {
  result = 42;  // other access
}

__global__ void parent() {
  child<<<1, 1>>>();
  __syncthreads();
  out = result;  // error: child-race
}

int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
