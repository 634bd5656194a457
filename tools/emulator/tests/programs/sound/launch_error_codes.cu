// A program may try a launch, read the error, and go on with one that fits.
#include <cstdio>

__global__ void plain() {}
__global__ void __launch_bounds__(128) bounded() {}

void show(const char* what) {
  cudaError_t status = cudaGetLastError();
  printf("%s: %d %s\n", what, status, cudaGetErrorString(status));
}

int main() {
  plain<<<1, 1025>>>();
  printf("waiting gives %d\n", cudaDeviceSynchronize());
  show("1025 threads");
  plain<<<1, dim3(33, 32)>>>();
  show("33 by 32 threads");
  plain<<<1, dim3(1, 1, 65)>>>();
  show("65 threads deep");
  plain<<<0, 32>>>();
  show("no blocks");
  plain<<<1, 0>>>();
  show("no threads");
  plain<<<dim3(1, 65536), 1>>>();
  show("65536 blocks high");
  plain<<<1, 1, (48 << 10) + 1>>>();
  show("too much shared memory");
  bounded<<<1, 256>>>();
  show("past the launch bounds");
  plain<<<65536, 1, 48 << 10>>>();
  show("65536 blocks wide");
  cudaDeviceSynchronize();
}

// Output:
//   waiting gives 0
//   1025 threads: 1 invalid argument
//   33 by 32 threads: 1 invalid argument
//   65 threads deep: 1 invalid argument
//   no blocks: 1 invalid argument
//   no threads: 1 invalid argument
//   65536 blocks high: 1 invalid argument
//   too much shared memory: 1 invalid argument
//   past the launch bounds: 1 invalid argument
//   65536 blocks wide: 0 no error

// Sanitizer:
//   memcheck
