// Two halves of a sum, each on its own device where there are two, joined by a peer copy.
// Environment: CUEMU_DEVICES=2
#include <cstdio>

__constant__ int first;

__global__ void add_up(int* total) {
  atomicAdd(total, first + threadIdx.x);
}

int main() {
  int devices, *totals[2];
  cudaGetDeviceCount(&devices);
  for (int half = 0; half < 2; ++half) {
    cudaSetDevice(half % devices);
    int start = 64 * half;
    cudaMemcpyToSymbol(first, &start, sizeof start);
    cudaMalloc(&totals[half], 2 * sizeof(int));
    cudaMemset(totals[half], 0, 2 * sizeof(int));
    add_up<<<1, 64>>>(totals[half]);
  }
  cudaMemcpyPeer(totals[0] + 1, 0, totals[1], 1 % devices, sizeof(int));
  cudaSetDevice(0);
  int halves[2], kept_first;
  cudaMemcpy(halves, totals[0], sizeof halves, cudaMemcpyDeviceToHost);
  cudaMemcpyFromSymbol(&kept_first, first, sizeof kept_first);
  printf("%d + %d\n", halves[0], halves[1]);
  printf("each device has its own constants: %d\n", kept_first == (devices > 1 ? 0 : 64));
  cudaFree(totals[0]);
  cudaFree(totals[1]);
}

// Output:
//   2016 + 6112
//   each device has its own constants: 1

// Sanitizer:
//   nothing
