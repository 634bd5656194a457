// A kernel's output appears when the host next waits for it.
#include <cassert>
#include <cstdio>

__global__ void speak(int n) {
  assert(n == 3 && blockDim.x == 3);
  printf("thread %d\n", threadIdx.x);
}

__global__ void formats(const char* text) {
  printf("%5d|%-5u|%05x|%lld|%c|%%\n", -12, 34u, 0xbeef, 1ll << 40, 'q');
  printf("%8.3f|%e|%g|%s|%s\n", 3.14159f, 1e-7, 2.5, "literal", text);
  printf("printf returned %d\n", printf("%d %d\n", 1, 2));
}

int main() {
  char* text;
  cudaMalloc(&text, 7);
  cudaMemcpy(text, "copied", 7, cudaMemcpyHostToDevice);
  speak<<<1, 3>>>(3);
  printf("launched\n");
  cudaDeviceSynchronize();
  printf("waited\n");
  formats<<<1, 1>>>(text);
  cudaDeviceSynchronize();
  cudaFree(text);
}

// Output:
//   launched
//   thread 0
//   thread 1
//   thread 2
//   waited
//     -12|34   |0beef|1099511627776|q|%
//      3.142|1.000000e-07|2.5|literal|copied
//   1 2
//   printf returned 2

// Sanitizer:
//   nothing
