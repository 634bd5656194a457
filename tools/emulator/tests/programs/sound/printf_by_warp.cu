// A warp prints call by call, which books rely on to lay out a line. A reset flushes the output.
#include <cstdio>

__global__ void table() {
  for (int row = 1; row <= 2; ++row) {
    if (threadIdx.x == 0) printf("row %d:", row);
    printf(" %d", row * threadIdx.x);
    if (threadIdx.x == 0) printf("\n");
  }
}

int main() {
  table<<<1, 6>>>();
  cudaDeviceReset();
}

// Output:
//   row 1: 0 1 2 3 4 5
//   row 2: 0 2 4 6 8 10

// Sanitizer:
//   nothing
