// Many threads may raise one flag: whichever is last, the value is the same.
#include <cstdio>

__managed__ bool found;

__global__ void search(int divisor) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i % divisor == 3) found = true;  // remark: data-race
}

int main() {
  search<<<4, 64>>>(10);
  cudaDeviceSynchronize();
  printf("%d\n", found);
}

// Output:
//   1

// Sanitizer:
//   nothing
