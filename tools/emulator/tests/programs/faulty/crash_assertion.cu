// An assertion fails in a kernel.
#include <cassert>

__global__ void check(int n) {
  assert(threadIdx.x < n);  // error: assertion
}

int main() {
  check<<<1, 32>>>(30);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
