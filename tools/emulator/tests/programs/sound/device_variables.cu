// Device variables start as zero or as initialised, keep their values, and have an address.
#include <cstdio>

__device__ int calls, table[4] = {10, 20, 30, 40};
__device__ float* buffer;
namespace settings {
static __device__ double step(0.25);
__device__ const char greeting[] = "hello";
}  // namespace settings
__device__ __managed__ int visible = 3;
const int host_constant = 1000;

__device__ int next_ticket() {
  static int ticket = 50;
  return ++ticket;
}

__global__ void update(const int* alias) {
  calls += 1;
  table[1] += alias[3] + next_ticket() + host_constant;
  buffer[0] = settings::step * settings::greeting[1];
  visible *= 2;
}

int main() {
  float *allocated, value;
  cudaMalloc(&allocated, sizeof(float));
  cudaMemcpyToSymbol(buffer, &allocated, sizeof allocated);
  int *alias, count, copy[4];
  size_t bytes;
  cudaGetSymbolAddress((void**)&alias, table);
  cudaGetSymbolSize(&bytes, table);
  cudaMemset(alias, 0, sizeof(int));
  update<<<1, 1>>>(alias);
  update<<<1, 1>>>(alias);
  cudaMemcpyFromSymbol(&count, calls, sizeof count);
  cudaMemcpy(copy, alias, bytes, cudaMemcpyDeviceToHost);
  cudaMemcpy(&value, allocated, sizeof value, cudaMemcpyDeviceToHost);
  printf("%d calls, %zu bytes, %d %d, %g, %d\n", count, bytes, copy[0], copy[1], value, visible);
  cudaFree(allocated);
}

// Output:
//   2 calls, 16 bytes, 0 2203, 25.25, 12

// Sanitizer:
//   nothing
