// The recursion steps over its base case, and runs out of stack.
__device__ int out;

__device__ int ways(int n) {  // error: crash
  return n == 0 ? 1 : ways(n - 2) * n + ways(n - 4);
}

__global__ void count(int n) {
  out = ways(n);
}

int main() {
  count<<<1, 1>>>(7);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
