// Wrong on purpose: a block is too large. See notes/errors.md.
#include <cstdio>

__global__ void greet() {
  printf("Hello\n");
}

int main() {
  greet<<<1, 2000>>>();
  printf("waiting: %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
  printf("last error: %s\n", cudaGetErrorName(cudaGetLastError()));
  printf("once more: %s\n", cudaGetErrorName(cudaGetLastError()));
}
