// The smallest CUDA program. See notes/compiling.md.
#include <cstdio>

__global__ void greet() {
  printf("Hello from thread %u\n", threadIdx.x);
}

int main() {
  greet<<<1, 4>>>();
  cudaDeviceSynchronize();
  printf("Hello from the host\n");
}
