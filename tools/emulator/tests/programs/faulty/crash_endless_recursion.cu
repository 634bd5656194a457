// The recursion steps over its base case, and runs out of stack.
__device__ int out;

struct Ways {
  __device__ int of(int n) { return n == 0 ? 1 : of(n - 2) * n + of(n - 4); }  // error: crash
};

__global__ void count(int n) {
  out = Ways().of(n);
}

int main() {
  count<<<1, 1>>>(7);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
